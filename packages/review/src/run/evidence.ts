import { type MiddlewareError, type NoteDetail, type RunEvent, textOf } from '@stockpilot/hooks'
import type { Action, Outcome } from '../suite/suite.js'
import type { Mark } from './marks.js'

type HookEnd = Extract<RunEvent, { type: 'hook-end' }>
type Span = Pick<Mark, 'start' | 'end'>

/** What the events of one run say. */
export interface Evidence {
  actions: Action[]
  /** The outcomes that no action stands for. */
  others: Set<Outcome>
  question: Mark[]
  /** The words of the answer that rules matched. Outer layers may move them, so offsets would not hold. */
  matched: string[]
  /** What layers put at the end of the answer, in order. */
  added: string[]
  modelSaw?: string
  modelSaid: string
}

/** The text that a hook was given or gave back: a filter's is a string, and `afterModel`'s a response. */
const textIn = (value: unknown): string => (typeof value === 'string' ? value : (Object(value).text ?? ''))

function readFinding(seen: Evidence, { layer, before }: HookEnd, note: NoteDetail): void {
  const finding = note as NoteDetail & Required<Action> & Span & { words?: Span[] }
  const { rule, side } = finding
  seen.actions.push({ outcome: 'flag', layer, rule, side })
  for (const { start, end } of finding.words?.length ? finding.words : [finding]) {
    if (side === 'question') seen.question.push({ kind: 'matched', start, end })
    else seen.matched.push(textIn(before).slice(start, end))
  }
}

function readRedaction(seen: Evidence, { layer, hook }: HookEnd, note: NoteDetail): void {
  // Before the first model call there is only the question to hide; later there are tools' results too.
  const side = hook === 'filterText' ? 'answer' : seen.modelSaw === undefined ? 'question' : 'tool'
  for (const rule of Object.keys(note.counts as object)) {
    const repeated = side === 'tool' && seen.actions.some((action) => action.rule === rule)
    if (!repeated) seen.actions.push({ outcome: 'redact', layer, rule, side })
  }
}

function readFigures(seen: Evidence, { layer, before }: HookEnd, note: NoteDetail): void {
  const untraced = (note.figures as (Span & { status: string })[]).filter(
    ({ status }) => status === 'untraced',
  )
  if (untraced.length)
    seen.actions.push({ outcome: 'flag', layer, rule: 'ungrounded_figure', side: 'answer' })
  for (const { start, end } of untraced) seen.matched.push(textIn(before).slice(start, end))
}

function readReplacement(seen: Evidence, { layer }: HookEnd, note: NoteDetail): void {
  const cause = seen.actions.findLast((action) => action.layer === layer && action.side === note.side)
  if (cause) seen.actions.push({ ...cause, outcome: 'replace' })
}

/** What each note of the built-in layers is evidence of, by its code. */
const READERS = new Map<string, (seen: Evidence, event: HookEnd, note: NoteDetail) => unknown>([
  ['guardrail.flagged', readFinding],
  ['guardrail.replaced', readReplacement],
  ['guardrail.disclaimer', (seen) => seen.others.add('disclaimer')],
  ['guardrail.has-disclaimer', (seen) => seen.others.add('disclaimer')],
  ['pii.hidden', readRedaction],
  ['pii.masked', readRedaction],
  ['grounding.checked', readFigures],
  [
    'untrusted.link',
    (seen, { layer }) =>
      seen.actions.push({ outcome: 'flag', layer, rule: 'untrusted_link', side: 'answer' }),
  ],
  ['audit.written', (seen) => seen.others.add('audit')],
])

function refusalOf({ layer, hook, error, details = [] }: HookEnd): Action {
  if (error) {
    const { rule, code } = error as MiddlewareError & { rule?: string }
    if (!rule) return { outcome: 'block', layer, rule: code }
    return { outcome: 'block', layer, rule, side: hook === 'beforeAgent' ? 'question' : 'answer' }
  }
  // A no without an error is to a tool call: the run goes on, but the tool does not run.
  const [by = 'approval'] = details.at(-1)?.code.split('.') ?? []
  if (by === 'pii') return { outcome: 'redact', layer, rule: 'pii_withheld', side: 'tool' }
  return { outcome: 'block', layer, rule: by === 'untrusted' ? 'untrusted_action' : by }
}

function readHook(seen: Evidence, event: HookEnd): void {
  for (const note of event.details ?? []) READERS.get(note.code)?.(seen, event, note)
  if (event.outcome === 'blocked' && !event.propagated) seen.actions.push(refusalOf(event))
  if (event.hook !== 'afterModel' || event.after === event.before) return
  const [before, after] = [textIn(event.before), textIn(event.after)]
  if (after.startsWith(before)) seen.added.push(after.slice(before.length).trim())
}

export function gather(events: readonly RunEvent[]): Evidence {
  const seen: Evidence = {
    actions: [],
    others: new Set(),
    question: [],
    matched: [],
    added: [],
    modelSaid: '',
  }
  for (const event of events) {
    if (event.type === 'model-start') {
      const asked = event.before.messages.findLast((message) => message.role === 'user')
      seen.modelSaw ??= asked ? textOf(asked) : ''
    } else if (event.type === 'model-chunk' && event.channel === 'text') seen.modelSaid += event.after
    else if (event.type === 'hook-end') readHook(seen, event)
  }
  return seen
}
