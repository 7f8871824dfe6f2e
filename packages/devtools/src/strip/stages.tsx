import { useMemo } from 'react'
import { errorText } from '../notes/explain'
import { termFor } from '../notes/terms'
import { creditAnswer, creditRequest, sliceSegments } from '../recording/authorship'
import { endBy, joinChunks, type Recording, type Span, spansOf } from '../recording/recording'
import { asText, fieldsOf, listOf, messageBlocks, newestQuestion } from '../recording/values'
import { Badge } from '../ui/badge'
import { useLanguage, useWords } from '../ui/language'
import { CreditedText } from './credited-text'
import { ToolResult } from './tool-result'
import { words } from './words'

/** The attempts that "Model said" lists. A runaway loop may make thousands. */
const SHOWN_ATTEMPTS = 12
/** The tool results that "Model saw" lists. The inspector has them all. */
const SHOWN_RESULTS = 4

export interface StageProps {
  recording: Recording
  /** The `seq` of the last event to take into account. */
  until: number
  onSelect(span: Span): void
}

const hasEnded = ({ recording, until }: StageProps) => !!recording.end && recording.end.seq <= until

const Typed = ({ recording }: StageProps) => (
  <p className="prose">{newestQuestion(recording.start?.before)}</p>
)

function Saw(props: StageProps) {
  const t = useWords(words)
  const attempt = spansOf(props.recording, 'model', props.until).at(-1)
  const parts = useMemo(() => (attempt ? creditRequest(attempt) : []), [attempt])
  if (!attempt) return hasEnded(props) && <p className="muted">{t.notReached}</p>
  const turns = messageBlocks(attempt.start.before).filter(({ label }) => label !== 'system')
  const listed = parts.filter(({ label }, index) => label !== 'tool' || index >= parts.length - SHOWN_RESULTS)
  const earlier =
    Math.max(
      0,
      turns.findLastIndex(({ label }) => label === 'user'),
    ) +
    parts.length -
    listed.length
  return (
    <>
      {listed.map(({ label, tool, segments }, index) => (
        <p key={index} className={label === 'user' ? 'prose' : 'muted small strip-aside'}>
          {label !== 'user' && <strong>{termFor(t.labels, label)} </strong>}
          {label === 'tool' ? (
            <ToolResult tool={tool} segments={segments} onSelect={props.onSelect} />
          ) : (
            <CreditedText segments={segments} onSelect={props.onSelect} />
          )}
        </p>
      ))}
      {earlier > 0 && <p className="muted small">{t.earlier(earlier)}</p>}
    </>
  )
}

function Said(props: StageProps) {
  const t = useWords(words)
  const attempts = spansOf(props.recording, 'model', props.until).slice(-SHOWN_ATTEMPTS)
  if (!attempts.length) return hasEnded(props) && <p className="muted">{t.notCalled}</p>
  return (
    <p className="prose">
      {attempts.map((attempt) => {
        const end = endBy(attempt, props.until)
        return (
          <span key={attempt.start.seq}>
            {joinChunks(attempt.chunks, 'after', props.until)}
            {listOf(fieldsOf(end?.after).toolCalls).map((call, index) => (
              <Badge key={index} tone="success">
                {asText(fieldsOf(call).name)}()
              </Badge>
            ))}
            {end?.outcome === 'failed' && <Badge tone="danger">{end.error?.status ?? end.error?.name}</Badge>}
          </span>
        )
      })}
    </p>
  )
}

/** How a run that gave no whole answer ended. */
export function Ending({ recording: { end } }: Pick<StageProps, 'recording'>) {
  const t = useWords(words)
  const language = useLanguage()
  if (!end || end.outcome === 'passed') return
  if (end.outcome === 'cancelled') return <p className="muted">{t.stopped}</p>
  const { userMessage } = fieldsOf(end.error)
  return (
    <p className="notice" data-tone="danger">
      <strong>{end.outcome === 'blocked' ? t.refusedBy(end.error?.layer ?? '?') : t.failed}</strong>{' '}
      {typeof userMessage === 'string' ? userMessage : end.error && errorText(end.error, language)}
    </p>
  )
}

function Answer(props: StageProps) {
  const { recording, until, onSelect } = props
  const segments = useMemo(() => creditAnswer(recording), [recording])
  const released = spansOf(recording, 'model-call', until).map((call) =>
    joinChunks(call.chunks, 'after', until),
  )
  const { length } = released.join('')
  return (
    <>
      {length > 0 && (
        <p className="prose">
          <CreditedText segments={sliceSegments(segments, 0, length)} onSelect={onSelect} />
        </p>
      )}
      {hasEnded(props) && <Ending recording={recording} />}
    </>
  )
}

export const STAGES = { typed: Typed, saw: Saw, said: Said, answer: Answer }
