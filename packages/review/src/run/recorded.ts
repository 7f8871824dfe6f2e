import type { StackJson } from '@stockpilot/hooks/stack'
import type { Action, Case } from '../suite/suite.js'
import { placeholderMarks } from './marks.js'
import { outcomesOf, type Result } from './result.js'

/** What the guards did with a case at the time, if it was made from an audit record. */
export function recordedResult({ query, reply = '', recorded }: Case): Result | undefined {
  if (!recorded) return undefined
  const { actions, shown = reply, added = '', hasDisclaimer } = recorded
  const text = shown + added
  const marks = placeholderMarks(shown)
  if (added) marks.push({ kind: 'added', start: text.length - added.trimStart().length, end: text.length })
  const wasWithheld = actions.some(({ outcome, side }) => side === 'answer' && /block|replace/.test(outcome))
  return {
    outcomes: outcomesOf(actions, hasDisclaimer ? ['disclaimer'] : []),
    actions,
    question: { text: query, marks: placeholderMarks(query) },
    ...(wasWithheld && { modelSaid: { text: reply, marks: [] } }),
    answer: { text, marks },
    isRecorded: true,
  }
}

/**
 * What a record says was done that no run of it can do again, since its personal data and its tools' results
 * are gone. A stack is credited with it as long as it has the layer that did it.
 */
export function carriedActions({ recorded, sources }: Case, { layers }: StackJson): Action[] {
  return (recorded?.actions ?? []).filter(
    ({ layer }) =>
      layer !== 'guardrail' &&
      !(layer === 'grounding' && sources) &&
      layers.some(({ use, enabled }) => use === layer && enabled !== false),
  )
}
