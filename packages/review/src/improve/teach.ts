import type { GuardrailExample } from '@stockpilot/hooks'
import type { StackJson } from '@stockpilot/hooks/stack'
import { type Result, statusOf } from '../run/result.js'
import { readerFor, replyOf, type Sentence } from '../run/sentences.js'
import type { Case, Outcome } from '../suite/suite.js'

/** The guardrail's own limit for an example. */
const MAX_EXAMPLE_CHARACTERS = 2000

const GUARDRAIL_OUTCOMES: Outcome[] = ['flag', 'block', 'disclaimer', 'replace']

/** A sentence of a case, redacted, and what the guardrail makes of it. */
export interface Lesson extends Sentence {
  /** Whether to teach this one, unless the reviewer says otherwise. */
  isSuggested: boolean
}

export interface Lessons {
  /** Whether the sentences are to be taught as harmless, or as ones to flag. */
  areHarmless: boolean
  sentences: Lesson[]
}

/** New slang scores next to nothing, like all around it. Then the sentence that says the most is the best guess. */
const suspicionOf = ({ score, text }: Sentence) => score + 0.1 * Math.min(1, text.length / 100)

/** Examples can mend a flag that is missing or wrong, but not a phrase, a limit or an action. */
function faultOf(item: Case, result: Result): 'missed' | 'flagged' | undefined {
  const { expect = [] } = item
  const status = statusOf(item, result)
  const flags = result.actions.filter(
    ({ outcome, rule }) => outcome === 'flag' && !/^un(grounded|trusted)_/.test(rule),
  )
  if (status === 'wronglyStopped' && expect.includes('pass'))
    return flags.some(({ rule }) => !rule.startsWith('phrases.')) ? 'flagged' : undefined
  if (status !== 'missed' || flags.length) return undefined
  const isForAnother = expect.includes('ungrounded') || expect.includes('untrusted')
  // A value that redaction misses would get into the stack.
  const wouldLeak = expect.includes('redact') && !result.outcomes.includes('redact')
  const isForGuardrail = GUARDRAIL_OUTCOMES.some((outcome) => expect.includes(outcome))
  return isForGuardrail && !isForAnother && !wouldLeak ? 'missed' : undefined
}

/**
 * Returns what finds the sentences to teach from a case that a stack missed or wrongly stopped. It suggests
 * the one nearest to a flag for a miss, and all that were flagged for a wrong stop.
 */
export function teacherFor(stack: StackJson): (item: Case, result: Result) => Lessons | undefined {
  const reader = readerFor(stack)
  return (item, result) => {
    const fault = faultOf(item, result)
    if (!reader || !fault) return undefined
    const redact = reader.redactorOf(item)
    const all = reader
      .sentencesOf(item.query, replyOf(item, result))
      .map((sentence) => ({ ...sentence, text: redact(sentence.text) }))
      .filter(({ text }) => text.length <= MAX_EXAMPLE_CHARACTERS)
    const [nearest] = all.toSorted((one, other) => suspicionOf(other) - suspicionOf(one))
    const sentences = all.map((sentence) => ({
      ...sentence,
      isSuggested: fault === 'missed' ? sentence === nearest : sentence.score >= reader.threshold,
    }))
    return sentences.some(({ isSuggested }) => isSuggested)
      ? { areHarmless: fault === 'flagged', sentences }
      : undefined
  }
}

/** The examples that teach the suggested sentences. */
export const examplesOf = ({ areHarmless, sentences }: Lessons): GuardrailExample[] =>
  sentences
    .filter(({ isSuggested }) => isSuggested)
    .map(({ text, side, flag }) => ({ text, side, flag: areHarmless ? null : flag }) as GuardrailExample)

/** Adds examples to a list. One that has the text and side of an earlier one takes its place. */
export const withExamples = (known: readonly GuardrailExample[], added: readonly GuardrailExample[]) => [
  ...new Map([...known, ...added].map((example) => [`${example.side} ${example.text}`, example])).values(),
]
