import './inspector.css'
import { ArrowLeft } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { titleOf } from '../notes/explain'
import { useReplay, useReplayStore } from '../replay/store'
import { IconButton } from '../ui/button'
import { useWords } from '../ui/language'
import { type DetailTab, SpanDetails } from './span-details'
import { Story } from './story'
import { words } from './words'

interface InspectorProps {
  /** Draws a layer's options, if that layer can be edited. */
  optionsOf?(layer: string): ReactNode
}

/** The selected hook, call or layer. With nothing selected, the story of the run. */
export function Inspector({ optionsOf }: InspectorProps) {
  const t = useWords(words)
  const store = useReplayStore()
  const recording = useReplay((replay) => replay.recording)
  const selected = useReplay((replay) => replay.selected)
  const [tab, setTab] = useState<DetailTab>('change')
  const span = recording?.spans.get(selected?.seq ?? -1)
  const layer = span?.start.layer ?? selected?.layer
  const options = layer === undefined ? undefined : optionsOf?.(layer)
  return (
    <section className="inspector card" aria-label={t.inspector}>
      {span || options ? (
        <>
          <div className="inspector-head row">
            <IconButton
              icon={ArrowLeft}
              label={t.back}
              onClick={() => store.setState({ selected: undefined })}
            />
            <h2 className="ellipsis">{span ? titleOf(span) : layer}</h2>
          </div>
          <div className="inspector-body">
            {span && recording ? (
              <SpanDetails span={span} recording={recording} tab={tab} onTab={setTab} options={options} />
            ) : (
              options
            )}
          </div>
        </>
      ) : (
        <Story />
      )}
    </section>
  )
}
