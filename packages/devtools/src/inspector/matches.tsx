import { Fragment } from 'react'
import { passagesOf } from '../recording/changes'
import type { Recording } from '../recording/recording'
import type { Span } from '../recording/span'
import { asText, excerptOf, fieldsOf, listOf, wholeQuestion } from '../recording/values'
import { useWords } from '../ui/language'
import { words } from './words'

/** A flagged sentence, with the words that weighed most marked. Their offsets count from `offset`. */
function Sentence({ text, offset, weighed }: { text: string; offset: number; weighed: unknown[] }) {
  const ranges = weighed.map(fieldsOf).map(({ start, end }) => ({
    start: Number(start) - offset,
    end: Number(end) - offset,
  }))
  if (!ranges.length) return <mark>{text}</mark>
  return (
    <span className="flagged-sentence">
      {ranges.map(({ start, end }, index) => (
        <Fragment key={start}>
          {text.slice(ranges[index - 1]?.end ?? 0, start)}
          <mark>{text.slice(start, end)}</mark>
        </Fragment>
      ))}
      {text.slice(ranges.at(-1)?.end)}
    </span>
  )
}

/** What a guardrail flagged, in the text that it judged. */
export function Matches({ span, recording }: { span: Span; recording: Recording }) {
  const t = useWords(words)
  const findings = span.end?.details?.filter(({ code }) => code === 'guardrail.flagged') ?? []
  const [passage] = passagesOf(span)
  return findings.map(({ side, rule, start, end, score, words: weighed }) => {
    const judged =
      side === 'question'
        ? wholeQuestion(recording.start?.before)
        : asText(passage?.before) + (passage?.held ?? '')
    const excerpt = excerptOf(judged, start, end)
    return (
      excerpt && (
        <div key={`${rule}/${start}`} className="blocks">
          <h3 className="eyebrow">
            {t.matched(rule)}
            {typeof score === 'number' && ` · ${t.score(score.toFixed(2))}`}
          </h3>
          <p className="block prose">
            <span className="muted">{excerpt.before}</span>
            <Sentence text={excerpt.quote} offset={excerpt.before.length} weighed={listOf(weighed)} />
            <span className="muted">{excerpt.after}</span>
          </p>
        </div>
      )
    )
  })
}
