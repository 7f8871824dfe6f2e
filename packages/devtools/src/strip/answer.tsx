import { Fragment, useMemo } from 'react'
import { errorText } from '../notes/errors'
import { creditAnswer, sliceSegments } from '../recording/authorship'
import { figuresOf } from '../recording/figures'
import { answerText } from '../recording/recording'
import { fieldsOf } from '../recording/values'
import { useLanguage, useWords } from '../ui/language'
import { CreditedText } from './credited-text'
import { FigureMark } from './figure'
import { hasEnded, type StageProps } from './stage'
import { words } from './words'

/** How a run that gave no whole answer ended. */
export function Ending({ recording: { end } }: Pick<StageProps, 'recording'>) {
  const t = useWords(words)
  const language = useLanguage()
  if (!end || end.outcome === 'passed') return
  if (end.outcome === 'cancelled') return <p className="muted">{t.stopped}</p>
  // A refusal's own words are what the reader got, in the language of their question.
  const { userMessage } = fieldsOf(end.error)
  return (
    <p className="notice" data-tone="danger">
      <strong>{end.outcome === 'blocked' ? t.refusedBy(end.error?.layer ?? '?') : t.failed}</strong>{' '}
      {typeof userMessage === 'string' ? userMessage : end.error && errorText(end.error, language)}
    </p>
  )
}

/** The text that the reader got, with what hooks wrote and each checked figure marked. */
export function Answer(props: StageProps) {
  const { recording, until, onSelect } = props
  const t = useWords(words)
  const segments = useMemo(() => creditAnswer(recording), [recording])
  const allFigures = useMemo(() => figuresOf(recording), [recording])
  const { length } = answerText(recording, until)
  const figures = allFigures.filter(
    ({ start, end, checkedBy }, index) =>
      checkedBy.start.seq <= until && end <= length && start >= (allFigures[index - 1]?.end ?? 0),
  )
  const between = (from: number, to: number) => (
    <CreditedText segments={sliceSegments(segments, from, to)} onSelect={onSelect} />
  )
  const { appended } = fieldsOf(recording.end?.after)
  return (
    <>
      {length > 0 && (
        <p className="prose">
          {figures.map((figure, index) => (
            <Fragment key={figure.start}>
              {between(figures[index - 1]?.end ?? 0, figure.start)}
              <FigureMark figure={figure}>{between(figure.start, figure.end)}</FigureMark>
            </Fragment>
          ))}
          {between(figures.at(-1)?.end ?? 0, length)}
        </p>
      )}
      {hasEnded(props) && typeof appended === 'string' && (
        <p className="muted small prose">
          <strong>{t.appended}</strong> {appended}
        </p>
      )}
      {hasEnded(props) && <Ending recording={recording} />}
    </>
  )
}
