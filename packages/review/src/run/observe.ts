import { findPersonalData, MiddlewareError, type RedactOptions, type RunEvent } from '@stockpilot/hooks'
import type { Action } from '../suite/suite.js'
import { gather } from './evidence.js'
import { type Mark, marksAt, placeholderMarks } from './marks.js'
import { outcomesOf, type Result } from './result.js'

/** Marks what layers put at the end of a text, last first. */
function addedMarks(text: string, added: string[]): Mark[] {
  let rest = text
  return added.toReversed().flatMap((part) => {
    if (!part || !rest.endsWith(part)) return []
    const end = rest.length
    rest = rest.slice(0, -part.length).trimEnd()
    return { kind: 'added', start: end - part.length, end }
  })
}

/** Turns the events of a case's run into its result. `carried` are actions that the run could not repeat. */
export function observe(
  query: string,
  events: readonly RunEvent[],
  { detection, carried }: { detection: RedactOptions | undefined; carried: readonly Action[] },
): Result {
  const { actions, others, question, matched, added, modelSaw = query, modelSaid } = gather(events)
  const end = events.findLast((event) => event.type === 'run-end')
  const { status, text = '', appended, error } = end?.after ?? {}
  const told = error instanceof MiddlewareError ? error.userMessage : ''
  const shown = [text, appended?.trim()].filter(Boolean).join('\n\n')
  if (status === 'refused') others.add('block')
  const outcomes = outcomesOf([...actions, ...carried], others)
  const broke = status !== 'success' && status !== 'refused'

  const guarded = (side: Action['side']) =>
    actions.filter((action) => action.side === side && action.outcome !== 'flag')
  const personal = (text: string, side: Action['side']): Mark[] => {
    const kinds = guarded(side).map((action) => action.rule)
    const spans = kinds.length ? findPersonalData(text, detection) : []
    return spans
      .filter(({ kind }) => kinds.includes(kind))
      .map(({ start, end }) => ({ kind: 'hidden', start, end }))
  }
  const placeholders = (text: string) => (outcomes.includes('redact') ? placeholderMarks(text) : [])

  return {
    outcomes: broke ? [] : outcomes,
    actions: [...actions, ...carried],
    question: { text: query, marks: [...question, ...personal(query, 'question')] },
    ...(modelSaw !== query && { modelSaw: { text: modelSaw, marks: placeholders(modelSaw) } }),
    ...(guarded('answer').length > 0 && {
      modelSaid: {
        text: modelSaid,
        marks: [...marksAt('matched', modelSaid, matched), ...personal(modelSaid, 'answer')],
      },
    }),
    answer: {
      text: [shown, told].filter(Boolean).join('\n\n'),
      marks: [...addedMarks(shown, added), ...marksAt('matched', text, matched), ...placeholders(text)],
    },
    ...(broke && { error: error instanceof Error ? error.message : String(error) }),
  }
}
