import { useEffect } from 'react'
import { useMedia } from '../shared/ui/use-media'
import { buildReplay } from './session/store'
import { ONE_PAGE } from './stack/lane-height'

// A frame later, the timeline has the height of the new run.
const scrollTo = (selector: string, block: ScrollLogicalPosition) =>
  requestAnimationFrame(() => document.querySelector(selector)?.scrollIntoView({ block }))

/** Where the screen is one long page, brings a new run's timeline, or a clicked thing's details, into view. */
export function useFollow(): void {
  const isOnePage = useMedia(ONE_PAGE)
  useEffect(() => {
    if (!isOnePage) return
    return buildReplay.subscribe(({ recording, selected, cursor }, previous) => {
      if (recording && recording.trace.runId !== previous.recording?.trace.runId)
        scrollTo('.build > .strip', 'end')
      else if (selected && selected !== previous.selected && cursor === previous.cursor)
        scrollTo('.build .inspector-head', 'nearest')
    })
  }, [isOnePage])
}
