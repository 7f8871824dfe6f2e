import { createRedactor, type GuardrailOptions, guardrailScorer } from '@stockpilot/hooks'
import { type LayerJson, optionSchemas, type StackJson } from '@stockpilot/hooks/stack'
import * as v from 'valibot'
import type { Case } from '../suite/suite.js'
import { detectionOf } from './personal-data.js'
import type { Result } from './result.js'

/** The guardrail that a review teaches and tunes: the first that is switched on. */
export const guardrailOf = <Layer extends LayerJson>({ layers }: { layers: readonly Layer[] }) =>
  layers.find(({ use, enabled }) => use === 'guardrail' && enabled !== false)

export interface Sentence {
  text: string
  side: 'question' | 'answer'
  /** The flag that it comes nearest to, and how near, from 0 to 1. */
  flag: string
  score: number
}

/** The model's own words. The answer as shown has them too, if no guard stepped in, before what was added. */
export function replyOf({ reply }: Case, { modelSaid, answer, actions }: Result): string {
  if (reply || modelSaid) return reply ?? modelSaid?.text ?? ''
  if (actions.some(({ outcome, side }) => side === 'question' && /block|replace/.test(outcome))) return ''
  const added = answer.marks.filter(({ kind }) => kind === 'added')
  return answer.text.slice(0, Math.min(answer.text.length, ...added.map(({ start }) => start)))
}

/** How a stack's guardrail reads cases, or nothing if it has none. */
export function readerFor(stack: StackJson) {
  const layer = guardrailOf(stack)
  if (!layer) return undefined
  const options = (layer.options ?? {}) as GuardrailOptions
  const { sensitivity, examples } = v.parse(optionSchemas.guardrail, options)
  const scorer = guardrailScorer(options)
  const detection = detectionOf([stack])

  const sentencesIn = (whole: string, side: Sentence['side'], question: string) =>
    scorer(whole, { side, question }).flatMap(({ start, end, scores }): Sentence[] => {
      const text = whole.slice(start, end).trim()
      const [top] = Object.entries<number>(scores).sort((one, other) => other[1] - one[1])
      return text && top ? [{ text, side, flag: top[0], score: top[1] }] : []
    })
  return {
    threshold: 1 - sensitivity,
    examples,
    sentencesOf: (query: string, reply: string): Sentence[] => [
      ...sentencesIn(query, 'question', query),
      ...sentencesIn(reply, 'answer', query),
    ],
    /** Examples leave with the stack, so they hold no personal data. */
    redactorOf: ({ query, reply }: Case) => createRedactor(detection).learn(query, reply),
  }
}
