import { useMemo } from 'react'
import { termFor } from '../notes/terms'
import { creditRequest } from '../recording/authorship'
import { statusOf } from '../recording/outcome'
import { endBy, joinChunks, spansOf } from '../recording/recording'
import { asText, fieldsOf, listOf, messageBlocks, wholeQuestion } from '../recording/values'
import { Badge } from '../ui/badge'
import { useWords } from '../ui/language'
import { Answer } from './answer'
import { CreditedText } from './credited-text'
import { hasEnded, type StageProps } from './stage'
import { ToolResult } from './tool-result'
import { words } from './words'

/** The attempts that "Model said" lists. A runaway loop may make thousands. */
const SHOWN_ATTEMPTS = 12
/** The tool results that "Model saw" lists. The inspector has them all. */
const SHOWN_RESULTS = 4

const Typed = ({ recording }: StageProps) => <p className="prose">{wholeQuestion(recording.start?.before)}</p>

function Saw(props: StageProps) {
  const t = useWords(words)
  const attempt = spansOf(props.recording, 'model', props.until).at(-1)
  const parts = useMemo(() => (attempt ? creditRequest(attempt) : []), [attempt])
  if (!attempt) return hasEnded(props) && <p className="muted">{t.notReached}</p>
  const blocks = messageBlocks(attempt.start.before)
  const turns = blocks.filter(({ label }) => label !== 'system' && label !== 'context')
  const documents = blocks.filter(({ label }) => label === 'context').length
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
      {documents > 0 && <p className="muted small">{t.documents(documents)}</p>}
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
            {end && statusOf(attempt) === 'failed' && (
              <Badge tone="danger">{end.error?.status ?? end.error?.name}</Badge>
            )}
            {end && attempt.stoppedBy && <Badge>{t.stoppedBy(attempt.stoppedBy.start.layer ?? '')}</Badge>}
          </span>
        )
      })}
    </p>
  )
}

export const STAGES = { typed: Typed, saw: Saw, said: Said, answer: Answer }
