import type { StackJson } from '@stockpilot/hooks/stack'
import type { Case } from '../suite/suite.js'
import type { Result } from './result.js'
import { guardrailOf, readerFor } from './sentences.js'

export type Assessment = Pick<Result, 'certainty' | 'isTaught'>

/** Returns what tells how near the guardrail came to flagging a case, and whether it was taught from it. */
export function assessorFor(stack: StackJson) {
  const reader = readerFor(stack)
  const taught = new Set(reader?.examples.map(({ text }) => text.trim()))
  // An example differs from its sentence only where it is masked. Its longest other piece says which to redact.
  const masked = [...taught]
    .map((text) => text.split(/\[[A-Z_]+\]/).sort((one, other) => other.length - one.length))
    .flatMap((pieces) => (pieces.length > 1 ? pieces.slice(0, 1) : []))
  return (item: Case, reply: string): { assessment: Assessment; isBelowThreshold: boolean } => {
    if (!reader) return { assessment: {}, isBelowThreshold: true }
    const sentences = reader.sentencesOf(item.query, reply)
    const highest = sentences.reduce((most, { score }) => Math.max(most, score), 0)
    const isTaught = sentences.some(
      ({ text }) =>
        taught.has(text) ||
        (masked.some((piece) => text.includes(piece)) && taught.has(reader.redactorOf(item)(text))),
    )
    return {
      assessment: { certainty: Math.abs(highest - reader.threshold), isTaught: isTaught || undefined },
      isBelowThreshold: highest < reader.threshold,
    }
  }
}

// Teaching and tuning change the scores and nothing else. So a case that passed, and still scores under the
// threshold, need not be run again, and scoring is several times faster than running.

/** The stack without its guardrail's examples and sensitivity. */
export function untuned(stack: StackJson): StackJson {
  const guardrail = guardrailOf(stack)
  const { examples: _, sensitivity: __, ...options } = guardrail?.options ?? {}
  return {
    ...stack,
    layers: stack.layers.map((layer) => (layer === guardrail ? { ...layer, options } : layer)),
  }
}

/** Whether the guardrail read just the case's question and reply, and let them pass. */
export const passedAsWritten = (item: Case, { outcomes, answer, modelSaw }: Result) =>
  outcomes[0] === 'pass' && answer.text === item.reply && !modelSaw && !item.history && !item.steps

/** For cases that passed as written under another tuning: a new assessment of each that still does. */
export function reassess(cases: readonly Case[], stack: StackJson): (Assessment | undefined)[] {
  const assess = assessorFor(stack)
  return cases.map((item) => {
    const { assessment, isBelowThreshold } = assess(item, item.reply ?? '')
    return isBelowThreshold ? assessment : undefined
  })
}
