import type { Side } from '../../classify/classes.js'
import { forEachPassage } from '../../classify/passages.js'
import { newThread } from '../../classify/thread.js'
import { Judge, trimmedSpan } from './judge.js'
import { type GuardrailOptions, settingsOf } from './options.js'

export interface ScoredSentence {
  start: number
  end: number
  /** By flag, from 0 to 1. A score above 0 is flagged if it is `1 - sensitivity` or more. A phrase scores 1. */
  scores: Record<string, number>
}

/**
 * Makes a function that scores each sentence of a text as `guardrail(options)` would, flagged or not, with no
 * run. An answer is read in the light of its `question`. `classify` is not asked.
 *
 * @example
 * guardrailScorer()('It fell 3%. Buy the dip.', { side: 'answer' })
 */
export function guardrailScorer(options?: GuardrailOptions) {
  const judge = new Judge(settingsOf(options))

  return (text: string, { side, question = '' }: { side: Side; question?: string }): ScoredSentence[] => {
    const thread = newThread()
    if (side === 'answer') judge.question(question, thread)
    // Rules read a question whole, and an answer a sentence at a time.
    const inQuestion = side === 'question' ? judge.matchRules.question(text) : undefined
    const sentences: ScoredSentence[] = []
    forEachPassage(text, side, (passage, offset) => {
      if (!passage.trim()) return
      const matches =
        inQuestion?.filter(({ start }) => start >= offset && start < offset + passage.length) ??
        judge.matchRules.answer(passage)
      const scores = Object.fromEntries([
        ...judge.verdicts(passage, side, thread).map(({ flag, score }) => [flag, score]),
        ...matches.map(({ flag }) => [flag, 1]),
      ])
      sentences.push({ ...trimmedSpan(passage, offset), scores })
    })
    return sentences
  }
}
