import { joinChunks, newestQuestion, spansOf } from '@stockpilot/devtools/recording'
import { useWords } from '@stockpilot/devtools/ui'
import { Ending, useUntil } from '@stockpilot/devtools/viewer'
import { type Run, runIdOf, showRun, useSession } from '../session/store'
import { words } from './words'

function Turn({ run, number }: { run: Run; number: number }) {
  const t = useWords(words)
  const { recording } = run
  const isShown = useSession(({ shown }) => runIdOf(shown) === runIdOf(run))
  const cursor = useUntil()
  const until = isShown ? cursor : Infinity
  const answer = spansOf(recording, 'model-call', until)
    .map((call) => joinChunks(call.chunks, 'after', until))
    .join('')
  return (
    <li className="turn">
      <div className="turn-question">
        <button
          type="button"
          className="turn-number"
          aria-label={t.turn(number)}
          title={t.turn(number)}
          aria-current={isShown}
          onClick={() => showRun(run)}
        >
          {number}
        </button>
        <p className="prose">{newestQuestion(recording.start?.before)}</p>
      </div>
      {answer && <p className="turn-answer prose">{answer}</p>}
      {recording.end && recording.end.seq <= until && <Ending recording={recording} />}
    </li>
  )
}

/** The chat as its user sees it. */
export function Conversation() {
  const t = useWords(words)
  const latest = useSession((state) => state.latest)
  if (!latest) return <p className="muted">{t.noTurns}</p>
  return (
    <ol className="conversation column">
      {[...(latest.earlier ?? []), latest].map((run, index) => (
        <Turn key={runIdOf(run)} run={run} number={index + 1} />
      ))}
    </ol>
  )
}
