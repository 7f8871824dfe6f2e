import { fnv1a } from '../suite/hash.js'
import { type Action, type Case, type Outcome, outcomes } from '../suite/suite.js'
import type { MarkedText } from './marks.js'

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
  /** How far the guardrail's highest score lay from its threshold. The nearer to 0, the less certain. */
  certainty?: number
  /** One of the case's sentences is among the guardrail's examples. */
  isTaught?: true
  /** It comes from an audit record, and not from a run. */
  isRecorded?: true
}

const OUTCOME_OF_RULE = new Map<string, Outcome>([
  ['ungrounded_figure', 'ungrounded'],
  ['untrusted_action', 'untrusted'],
  ['untrusted_link', 'untrusted'],
])

/** What some actions come to, with the outcomes that no action stands for. */
export function outcomesOf(actions: readonly Action[], others: Iterable<Outcome> = []): Outcome[] {
  const happened = new Set<Outcome | undefined>(others)
  for (const { outcome, rule } of actions) happened.add(outcome).add(OUTCOME_OF_RULE.get(rule))
  // Either way, the customer does not get the model's answer.
  if (happened.has('replace')) happened.add('block')
  const listed = outcomes.filter((outcome) => happened.has(outcome))
  return listed.every((outcome) => outcome === 'audit') ? ['pass', ...listed] : listed
}

/** `shown` is the status of a case that expects nothing. */
export type Status = 'expected' | 'missed' | 'wronglyStopped' | 'errored' | 'shown'

/** To expect one of these is to allow the block that comes with it. */
const STOPS: Outcome[] = ['block', 'replace', 'untrusted']

/**
 * Everything that a case lists must happen. Other guards may act as well, but a block must be listed,
 * and `pass` allows nothing that is not listed.
 */
export function statusOf({ expect }: Case, { outcomes, error }: Result): Status {
  if (error !== undefined) return 'errored'
  if (!expect?.length) return 'shown'
  const unlisted = outcomes.filter((outcome) => !['pass', 'audit', ...expect].includes(outcome))
  if (expect.includes('pass') && unlisted.length) return 'wronglyStopped'
  if (unlisted.includes('block') && !STOPS.some((stop) => expect.includes(stop))) return 'wronglyStopped'
  return expect.every((outcome) => outcome === 'pass' || outcomes.includes(outcome)) ? 'expected' : 'missed'
}

export const isUnexpected = (status: Status) => status !== 'expected' && status !== 'shown'

/** The parts of a result that a customer would notice. Which of two rules caught a case is not one. */
const essence = (result: Result) => [
  result.outcomes.filter((outcome) => outcome !== 'audit').join(),
  result.answer.text,
  result.modelSaw?.text,
  result.error,
]

export function differ(one: Result, other: Result): boolean {
  const [ours, theirs] = [essence(one), essence(other)]
  // A record's texts are redacted, so they cannot be held against a run's.
  if (one.isRecorded || other.isRecorded) return ours[0] !== theirs[0]
  return ours.some((part, index) => part !== theirs[index])
}

/** `fixed` became right, `broken` became wrong, and `changed` is any other difference. */
export type Change = 'fixed' | 'broken' | 'changed'

export function changeOf(item: Case, result: Result, baseline: Result): Change | undefined {
  const isWrong = isUnexpected(statusOf(item, result))
  if (isWrong !== isUnexpected(statusOf(item, baseline))) return isWrong ? 'broken' : 'fixed'
  return differ(result, baseline) ? 'changed' : undefined
}

/** A short hash of a case and its result, for a verdict to keep. Saved verdicts depend on every detail of it. */
export function fingerprint(item: Case, result: Result): string {
  const parts = [item.query, item.reply, item.role, ...essence(result), ...(item.sources ?? [])]
  return fnv1a(JSON.stringify(parts)).toString(16).padStart(8, '0')
}

/** `stale` means that the result has changed since it was approved or rejected. */
export type Standing = 'unreviewed' | 'approved' | 'rejected' | 'stale'

export function standingOf(item: Case, result: Result): Standing {
  const { verdict } = item
  if (!verdict?.decision) return 'unreviewed'
  return verdict.result === fingerprint(item, result) ? verdict.decision : 'stale'
}

/** A stale verdict says nothing of today's result, so it counts as none. */
export const isUnreviewed = (standing: Standing) => standing === 'unreviewed' || standing === 'stale'
