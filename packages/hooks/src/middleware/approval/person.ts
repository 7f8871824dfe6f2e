import type { Awaitable } from '../../core/async.js'
import type { Context } from '../../core/middleware.js'

/** What a person is asked about. */
export interface ApprovalRequest {
  id: string
  /** The tool's name. */
  name: string
  /** What will really run. When asking again, the edit that could not be used. */
  input: unknown
  /** Set when asking again: what is wrong with the person's edit. */
  problem?: string
}

type Choice =
  | { decision: 'approve' }
  | { decision: 'edit'; input: unknown }
  /** The model is told the `reason`. */
  | { decision: 'reject'; reason?: string }

export type Decision = Choice & {
  /** Who decided, for the audit record. Default: the run's `userId`. */
  approver?: string
}

/** A person's answer. `true` approves, and anything that is not listed here rejects. */
export type ApprovalDecision = boolean | Decision

/** Asks a person about a call. Close the dialog when `ctx.signal` aborts. */
export type Ask = (call: ApprovalRequest, ctx: Context) => Awaitable<ApprovalDecision>

/** From a person who will answer in a later run, as a server's user does. */
export const LATER = Symbol.for('stockpilot.later')

export type Person = (call: ApprovalRequest, ctx: Context) => Awaitable<ApprovalDecision | typeof LATER>

const PERSON = Symbol.for('stockpilot.person')

type Run = Pick<Context, 'shared'>

/** Says whom layers with no `ask` of their own should ask in this run. Call it from `state()`. */
export function offerPerson(run: Run, person: Person): void {
  run.shared[PERSON] = person
}

export const personOf = (run: Run) => run.shared[PERSON] as Person | undefined

const APPROVALS_ASK = Symbol.for('stockpilot.approvalsAsk')

/** Lends an `approval` layer's `ask` to the run's other kinds of layer. Of several, the outermost counts. */
export function lendAsk(run: Run, ask: Ask): void {
  run.shared[APPROVALS_ASK] ??= ask
}

/** Whom a layer with no `ask` asks. A second `approval` is there to ask someone else than the first. */
export const personFor = (layer: string, run: Run) =>
  (layer !== 'approval' && (run.shared[APPROVALS_ASK] as Person | undefined)) || personOf(run)

/** Reads an answer that may be anything. Only a clear yes or edit is not a no. */
export function toDecision(answer: unknown): Decision {
  const { decision, input, reason, approver } = Object(answer)
  const by = typeof approver === 'string' ? { approver } : {}
  if (answer === true || decision === 'approve') return { decision: 'approve', ...by }
  if (decision === 'edit' && input !== undefined) return { decision, input, ...by }
  return { decision: 'reject', ...(typeof reason === 'string' && { reason }), ...by }
}
