import type { Language, NoteDetail } from '@stockpilot/hooks'
import { statusOf, triesOf } from '../recording/outcome'
import type { Span } from '../recording/span'
import { asText, fieldsOf, listOf } from '../recording/values'
import { chinese } from './chinese'
import { english } from './english'
import { errorText } from './errors'
import { lookUp } from './terms'
import { words } from './words'

const SENTENCES = { en: english, zh: chinese }

/** A note says what the hook was about to do. A wait that no try followed was cut short. */
function factsOf(span: Span): NoteDetail[] | undefined {
  const wasCutShort = ({ code, attempt }: NoteDetail) =>
    code === 'retry.waiting' && Number(attempt) >= triesOf(span)
  return span.end?.details?.map((facts) =>
    wasCutShort(facts) ? { ...facts, code: 'retry.cut-short' } : facts,
  )
}

/** What the hook said of itself. A note with no wording here, such as a user's own, is quoted as written. */
function notesOf(span: Span, language: Language): string | undefined {
  const worded = factsOf(span)?.map((facts) => lookUp(SENTENCES[language], facts.code)?.(facts))
  return worded?.length && !worded.includes(undefined)
    ? [...new Set(worded)].filter(Boolean).join(words[language].gap)
    : span.end?.reason
}

/** A plain sentence on what a hook, model or tool did, and why. */
export function explain(span: Span, language: Language): string {
  const t = words[language]
  const { kind, end, flags, chunks } = span
  if (span.stoppedBy) return t.stoppedBy(span.stoppedBy.start.layer ?? '')
  const status = statusOf(span)
  const notes = notesOf(span, language)
  const error =
    end?.error && (status === 'failed' || status === 'blocked') ? errorText(end.error, language) : undefined
  if (notes) return error && status === 'failed' && !end?.propagated ? notes + t.gap + t.threw(error) : notes
  if (error && kind === 'model') return error
  if (error) return status === 'failed' ? t.threw(error) : t.statuses.blocked + t.gap + error
  if (kind === 'tool' && status === 'failed') return t.threw(asText(fieldsOf(end?.after).output))
  if (status === 'flagged' && flags.length) return t.flagged(flags.join(', '))
  if (kind === 'hook' || status !== 'passed') return t.statuses[status]
  if (kind === 'tool') return t.returned
  const tools = listOf(fieldsOf(end?.after).toolCalls).map((call) => asText(fieldsOf(call).name))
  return tools.length ? t.askedFor(tools.join(', ')) : t.answered(chunks.length)
}

/** When a hook runs and what it may do. */
export const purposeOf = (span: Span, language: Language) => lookUp(words[language].hooks, span.start.hook)

/** Such as "pii · beforeModel", or the name of a model or tool. */
export const titleOf = ({ start }: Span) =>
  start.hook ? `${start.layer} · ${start.hook}` : (start.target ?? '')
