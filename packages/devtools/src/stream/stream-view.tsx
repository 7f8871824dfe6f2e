import './stream.css'
import { asText } from '../recording/values'
import { handleReplayKey } from '../replay/keys'
import { moveTo, useReplay, useReplayStore, useUntil } from '../replay/store'
import { useWords } from '../ui/language'
import { streamAt } from './holding'
import { words } from './words'

/** Chunks drawn on each side of the cursor. */
const NEARBY_CHUNKS = 60

/** The answer's way out, chunk by chunk: what the model has sent, what each filter holds, what the reader has. */
export function StreamView() {
  const t = useWords(words)
  const store = useReplayStore()
  const recording = useReplay((replay) => replay.recording)
  const until = useUntil()
  const stream = recording?.trace.content ? streamAt(recording, until) : undefined
  if (!recording || !stream || !(stream.chunks.length || stream.shown))
    return <p className="muted">{t.empty}</p>
  const current = stream.chunks.findLastIndex(({ seq }) => seq <= until)
  const first = Math.max(0, current - NEARBY_CHUNKS)
  return (
    <dl className="stream">
      <dt>{t.model}</dt>
      <dd className="stream-chunks">
        {stream.chunks.slice(first, current + NEARBY_CHUNKS).map((chunk, offset) => (
          <button
            key={chunk.seq}
            type="button"
            aria-label={t.chunk(first + offset + 1, asText(chunk.after))}
            aria-current={first + offset === current}
            tabIndex={first + offset === Math.max(0, current) ? 0 : -1}
            data-held={stream.heldBack.has(chunk)}
            data-future={chunk.seq > until}
            onClick={() =>
              moveTo(
                store,
                recording.steps.findIndex(({ event }) => event === chunk),
              )
            }
            onKeyDown={(event) => handleReplayKey(store, event)}
          >
            {asText(chunk.after)}
          </button>
        ))}
        {stream.heldBack.size > 0 && <span className="muted small">{t.hint}</span>}
      </dd>
      {stream.filters.map(({ span, released, held }) => (
        <div key={span.start.seq}>
          <dt className="ellipsis">{span.start.layer}</dt>
          <dd className="prose">
            <span className="muted">{released}</span>
            {held && (
              <>
                <mark>{held}</mark> <span className="stream-holding">← {t.holding}</span>
              </>
            )}
          </dd>
        </div>
      ))}
      <dt>{t.reader}</dt>
      <dd className="prose">{stream.shown}</dd>
    </dl>
  )
}
