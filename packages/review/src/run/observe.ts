import {
  findPersonalData,
  MiddlewareError,
  type NoteDetail,
  type RedactOptions,
  type RunEvent,
  textOf,
} from '@stockpilot/hooks'
import { type Outcome, outcomes } from '../suite/suite.js'
import type { Action, Mark, MarkedText, Result } from './result.js'

type HookEnd = Extract<RunEvent, { type: 'hook-end' }>

/** What the events of one run say. */
interface Evidence {
  actions: Action[]
  question: Mark[]
  /** The words of the answer that rules matched. Outer layers may move them, so offsets would not hold. */
  matched: string[]
  /** Empty if the model wrote the disclaimer itself. */
  disclaimer?: string
  modelSaw?: string
  modelSaid: string
}

const PLACEHOLDER = /\[[A-Z][A-Z_]{0,24}\d{0,6}\]/g

function readNote(seen: Evidence, event: HookEnd, note: NoteDetail): void {
  const { layer, hook, before, after } = event
  if (note.code === 'guardrail.flagged') {
    const { rule, side, start, end } = note as NoteDetail & Required<Action> & Mark
    seen.actions.push({ outcome: 'flag', layer, rule, side })
    if (side === 'question') seen.question.push({ kind: 'matched', start, end })
    else if (typeof before === 'string') seen.matched.push(before.slice(start, end))
  } else if (note.code === 'guardrail.disclaimer') {
    seen.disclaimer = (after as MarkedText).text.slice((before as MarkedText).text.length).trim()
  } else if (note.code === 'guardrail.has-disclaimer') {
    seen.disclaimer ??= ''
  } else if (note.code === 'pii.hidden' || note.code === 'pii.masked') {
    // Before the first model call there is only the question to hide; later there are tools' results too.
    const side = hook === 'filterText' ? 'answer' : seen.modelSaw === undefined ? 'question' : 'tool'
    for (const rule of Object.keys(note.counts as object)) {
      const repeated = side === 'tool' && seen.actions.some((action) => action.rule === rule)
      if (!repeated) seen.actions.push({ outcome: 'redact', layer, rule, side })
    }
  }
}

function refusalOf({ layer, hook, error }: HookEnd): Action {
  // Only `approval` says no without an error: the run goes on, but its tool does not run.
  if (!error) return { outcome: 'block', layer, rule: 'approval' }
  const { rule, code } = error as MiddlewareError & { rule?: string }
  if (rule) return { outcome: 'block', layer, rule, side: hook === 'beforeAgent' ? 'question' : 'answer' }
  return { outcome: 'block', layer, rule: code }
}

function gather(events: readonly RunEvent[]): Evidence {
  const seen: Evidence = { actions: [], question: [], matched: [], modelSaid: '' }
  for (const event of events) {
    if (event.type === 'model-start') {
      const asked = event.before.messages.findLast((message) => message.role === 'user')
      seen.modelSaw ??= asked ? textOf(asked) : ''
    } else if (event.type === 'model-chunk' && event.channel === 'text') seen.modelSaid += event.after
    else if (event.type === 'hook-end') {
      for (const note of event.details ?? []) readNote(seen, event, note)
      if (event.outcome === 'blocked' && !event.propagated) seen.actions.push(refusalOf(event))
    }
  }
  return seen
}

function marksAt(kind: Mark['kind'], text: string, parts: string[]): Mark[] {
  let from = 0
  return parts.flatMap((part) => {
    const next = text.indexOf(part, from)
    const start = next < 0 ? text.indexOf(part) : next
    if (start < 0 || !part) return []
    from = start + part.length
    return { kind, start, end: from }
  })
}

/** Turns the events of a case's run into its result. */
export function observe(
  query: string,
  events: readonly RunEvent[],
  detection: RedactOptions | undefined,
): Result {
  const { actions, question, matched, disclaimer, modelSaw = query, modelSaid } = gather(events)
  const end = events.findLast((event) => event.type === 'run-end')
  const { status, text = '', error } = end?.after ?? {}
  const told = error instanceof MiddlewareError ? error.userMessage : ''
  const answer = [text, told].filter(Boolean).join('\n\n')

  const happened = new Set<Outcome>(actions.map((action) => action.outcome))
  if (status === 'refused') happened.add('block')
  if (disclaimer !== undefined) happened.add('disclaimer')
  if (!happened.size) happened.add('pass')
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
  const placeholders = (text: string) =>
    marksAt('hidden', text, happened.has('redact') ? (text.match(PLACEHOLDER) ?? []) : [])
  const added: Mark[] =
    disclaimer && text.endsWith(disclaimer)
      ? [{ kind: 'added', start: text.length - disclaimer.length, end: text.length }]
      : []

  return {
    outcomes: broke ? [] : outcomes.filter((outcome) => happened.has(outcome)),
    actions,
    question: { text: query, marks: [...question, ...personal(query, 'question')] },
    ...(modelSaw !== query && { modelSaw: { text: modelSaw, marks: placeholders(modelSaw) } }),
    ...(guarded('answer').length > 0 && {
      modelSaid: {
        text: modelSaid,
        marks: [...marksAt('matched', modelSaid, matched), ...personal(modelSaid, 'answer')],
      },
    }),
    answer: { text: answer, marks: [...marksAt('matched', text, matched), ...placeholders(text), ...added] },
    ...(broke && { error: error instanceof Error ? error.message : String(error) }),
  }
}
