import './strip.css'
import { type ComponentType, useId } from 'react'
import { selectSpan, useReplay, useReplayStore, useUntil } from '../replay/store'
import { useWords } from '../ui/language'
import type { StageProps } from './stage'
import { STAGES } from './stages'
import { words } from './words'

type StageName = keyof typeof STAGES

function Cell({ name, Stage }: { name: StageName; Stage: ComponentType<StageProps> }) {
  const t = useWords(words)
  const id = useId()
  const store = useReplayStore()
  const recording = useReplay((replay) => replay.recording)
  const until = useUntil()
  return (
    <div className="strip-cell" data-stage={name}>
      <h2 id={id} className="eyebrow">
        {t[name]}
      </h2>
      <section
        aria-labelledby={id}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        className={name === 'said' || name === 'answer' ? 'follows-end' : undefined}
      >
        <div>
          {recording?.trace.content ? (
            <Stage recording={recording} until={until} onSelect={(span) => selectSpan(store, span)} />
          ) : (
            <p className="muted">{recording ? t.noText : t.placeholders[name]}</p>
          )}
        </div>
      </section>
    </div>
  )
}

/** The text at the four points that matter, as far as the cursor has come. */
export function Strip() {
  return (
    <div className="strip card">
      {Object.entries(STAGES).map(([name, Stage]) => (
        <Cell key={name} name={name as StageName} Stage={Stage} />
      ))}
    </div>
  )
}
