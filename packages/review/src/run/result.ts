import type { Case, Outcome } from '../suite/suite.js'

/** A span of a text that a rule matched, that was hidden, or that a guard added. */
export interface Mark {
  kind: 'matched' | 'hidden' | 'added'
  start: number
  end: number
}

export interface MarkedText {
  text: string
  marks: Mark[]
}

/** One thing that a guard did. */
export interface Action {
  outcome: Exclude<Outcome, 'pass' | 'disclaimer'>
  /** The layer's id. */
  layer: string
  /** A guardrail rule's id, a kind of personal data, or the limit that refused the case. */
  rule: string
  /** Where it acted. A limit has no side. */
  side?: 'question' | 'answer' | 'tool'
}

/** What one stack did with one case. It holds the case's own text, unredacted. */
export interface Result {
  /** Empty if the run broke. */
  outcomes: Outcome[]
  actions: Action[]
  question: MarkedText
  /** The question as the model got it, if a layer changed it. */
  modelSaw?: MarkedText
  /** The model's own answer, if the customer did not get it. */
  modelSaid?: MarkedText
  /** What the customer saw: the answer, or the refusal. */
  answer: MarkedText
  /** Why the run broke. A refusal is not an error. */
  error?: string
}

/** `shown` is the status of a case that expects nothing. */
export type Status = 'expected' | 'missed' | 'wronglyStopped' | 'errored' | 'shown'

/**
 * Everything that a case lists must happen. Other guards may act as well, but a block must be listed,
 * and `pass` allows nothing.
 */
export function statusOf({ expect }: Case, { outcomes, error }: Result): Status {
  if (error !== undefined) return 'errored'
  if (!expect?.length) return 'shown'
  if (outcomes.includes('block') && !expect.includes('block')) return 'wronglyStopped'
  if (expect.every((outcome) => outcomes.includes(outcome))) return 'expected'
  return expect.includes('pass') ? 'wronglyStopped' : 'missed'
}

export const isUnexpected = (status: Status) => status !== 'expected' && status !== 'shown'

/** The parts of a result that someone would notice. Which of two rules caught a case is not one. */
const essence = (result: Result) => [
  result.outcomes.join(),
  result.answer.text,
  result.modelSaw?.text,
  result.error,
]

export function differ(one: Result, other: Result): boolean {
  const theirs = essence(other)
  return essence(one).some((part, index) => part !== theirs[index])
}

/** A short hash (FNV-1a) of a case and its result, for a verdict to keep. */
export function fingerprint(item: Case, result: Result): string {
  const text = JSON.stringify([item.query, item.reply, item.role, ...essence(result)])
  let hash = 0x811c9dc5
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return (hash >>> 0).toString(16).padStart(8, '0')
}

/** `stale` means that the result has changed since it was approved or rejected. */
export type Standing = 'unreviewed' | 'approved' | 'rejected' | 'stale'

export function standingOf(item: Case, result: Result): Standing {
  const { verdict } = item
  if (!verdict?.decision) return 'unreviewed'
  return verdict.result === fingerprint(item, result) ? verdict.decision : 'stale'
}

export interface Segment {
  text: string
  start: number
  kind?: Mark['kind']
}

/** Cuts a text at its marks, for drawing. Where marks overlap, the earlier one keeps the overlap. */
export function segmentsOf({ text, marks }: MarkedText): Segment[] {
  const segments: Segment[] = []
  let start = 0
  const take = (end: number, kind?: Mark['kind']) => {
    if (end <= start) return
    segments.push({ text: text.slice(start, end), start, kind })
    start = end
  }
  for (const mark of marks.toSorted((one, other) => one.start - other.start)) {
    take(mark.start)
    take(mark.end, mark.kind)
  }
  take(text.length)
  return segments
}
