import { LANE_HEIGHT } from '@stockpilot/devtools/viewer'
import { useLayoutEffect, useRef, useState } from 'react'
import { create } from 'zustand'
import { useMedia } from '../../shared/ui/use-media'

/** Where the Build screen is one long page, as in build.css. */
export const ONE_PAGE = '(width < 1100px) or (height < 560px)'

/** A lane has to hold its mark. A stack that needs lower lanes scrolls. */
const MIN_LANE_HEIGHT = 20

/** The height of the stack's rows and of the timeline's lanes, in pixels. */
export const useLaneHeight = create(() => ({ laneHeight: LANE_HEIGHT }))

/**
 * Lowers the lanes until all of them, and the model's, fit. Spread the result on an element that the layout may
 * shrink, whose one child holds the lanes. During a drag nothing changes size under the pointer. On a page that
 * scrolls, lanes keep their full height.
 */
export function useFittedLanes({ count, isDragging }: { count: number; isDragging: boolean }) {
  const ref = useRef<HTMLDivElement>(null)
  const { laneHeight } = useLaneHeight()
  const isOnePage = useMedia(ONE_PAGE)
  /** The height of all that is not a lane: the ruler, the model's bars, a scroll bar. */
  const [rest, setRest] = useState(0)
  useLayoutEffect(() => {
    const frame = ref.current
    const content = frame?.firstElementChild
    if (isOnePage) return useLaneHeight.setState({ laneHeight: LANE_HEIGHT })
    if (!frame || !content || isDragging) return
    const fit = () => {
      const others = content.clientHeight - count * laneHeight
      const fitting = count ? Math.floor((frame.clientHeight - others) / count) : LANE_HEIGHT
      setRest(others)
      useLaneHeight.setState({ laneHeight: Math.max(MIN_LANE_HEIGHT, Math.min(LANE_HEIGHT, fitting)) })
    }
    const observer = new ResizeObserver(fit)
    observer.observe(frame)
    observer.observe(content)
    return () => observer.disconnect()
  }, [count, isDragging, isOnePage, laneHeight])
  return { ref, style: { height: rest && !isOnePage ? rest + count * LANE_HEIGHT : undefined } }
}
