import { keeps } from '../../core/edits.js'
import { same } from '../../core/json-schema.js'
import type { ToolCall } from '../../core/messages.js'
import type { Context } from '../../core/middleware.js'
import type { ToolResult } from '../../core/tool.js'
import { type ApprovalRequest, type Decision, LATER, type Person, personFor, toDecision } from './person.js'

const NOTES = {
  approved: 'A person approved the call.',
  edited: 'A person edited the arguments.',
  rejected: 'A person did not approve the call.',
  failed: 'Asking failed, which counts as a no.',
  unavailable: 'There is nobody to ask, which counts as a no.',
  pending: 'The run pauses until a person decides.',
}

export interface Answer {
  outcome: keyof typeof NOTES
  /** What `confirmToolCall` should return. */
  verdict?: ToolCall | ToolResult
  approver?: string | undefined
}

/** A yes that one layer got, which spares another from asking the same person the same thing. */
interface Consent {
  layer: string
  person: Person
  /** Providers' ids may repeat from one response to the next. */
  modelCallCount: number
  call: ToolCall
  isEdit: boolean
  approver: string | undefined
}

const CONSENTS = Symbol.for('stockpilot.consents')

/** An `ask` that always gives the same invalid edit would otherwise be asked for ever. */
const MAX_INVALID_EDITS = 10

const notRun = (outcome: Answer['outcome'], output: string): Answer => ({
  outcome,
  verdict: { output, isError: true },
})

const COULD_NOT_ASK = 'The user could not be asked to approve this call. It did not run.'

const covers = (consent: Consent, { id, name, input }: ToolCall) =>
  consent.call.id === id &&
  consent.call.name === name &&
  // The schema may have added defaults to an edit.
  (consent.isEdit ? keeps : same)(consent.call.input, input)

function rejection({ reason, approver }: Decision & { decision: 'reject' }): Answer {
  const output = `The user rejected this call. It did not run.${reason ? ` Their reason: ${reason}` : ''}`
  return { ...notRun('rejected', output), approver }
}

/** Asks until the person approves, rejects, or gives an edit that the tool's schema accepts. */
async function converse(call: ToolCall, ctx: Context, layer: string, person: Person): Promise<Answer> {
  let request: ApprovalRequest = { id: call.id, name: call.name, input: call.input }
  for (let tries = 0; tries < MAX_INVALID_EDITS; tries++) {
    ctx.signal.throwIfAborted()
    let answer: unknown
    try {
      // A copy: a dialog that changed the input in place would get round the tool's schema.
      answer = await person(structuredClone(request), ctx)
    } catch {
      return notRun('failed', COULD_NOT_ASK)
    }
    if (answer === LATER) return notRun('pending', "This call awaits the user's approval. It has not run.")
    const decided = toDecision(answer)
    if (decided.decision === 'reject') return rejection(decided)
    const { approver } = decided
    if (decided.decision === 'approve' && !request.problem) return { outcome: 'approved', approver }
    const input = decided.decision === 'edit' ? decided.input : request.input
    const problem = await ctx.checkEdit(input)
    if (!problem) return { outcome: 'edited', verdict: { ...call, input }, approver }
    ctx.note("An edit failed the tool's schema.", { code: `${layer}.invalid_edit`, tool: call.name })
    request = { ...request, input, problem }
  }
  return notRun('rejected', `The user's edit was invalid (${request.problem}). The call did not run.`)
}

async function findAnswer(call: ToolCall, ctx: Context, layer: string, person?: Person): Promise<Answer> {
  if (!person) return notRun('unavailable', COULD_NOT_ASK)
  ctx.shared[CONSENTS] ??= []
  const consents = ctx.shared[CONSENTS] as Consent[]
  const { modelCallCount } = ctx
  const given = consents.find(
    (consent) =>
      consent.layer !== layer &&
      consent.person === person &&
      consent.modelCallCount === modelCallCount &&
      covers(consent, call),
  )
  if (given) return { outcome: 'approved', approver: given.approver }
  const answer = await converse(call, ctx, layer, person)
  const { outcome, verdict = call, approver } = answer
  if ('name' in verdict)
    consents.push({ layer, person, modelCallCount, call: verdict, isEdit: outcome === 'edited', approver })
  return answer
}

export function noteAnswer(
  ctx: Context,
  { layer, tool }: { layer: string; tool: string },
  answer: Answer,
): void {
  const { outcome } = answer
  const isDecided = ['approved', 'edited', 'rejected'].includes(outcome)
  const approver = isDecided ? (answer.approver ?? ctx.userId) : undefined
  ctx.note(NOTES[outcome], { code: `${layer}.${outcome}`, tool, ...(approver && { approver }) })
}

/**
 * How any layer asks a person about a call, from its `confirmToolCall`. With no `ask`, it uses that of the run's
 * `approval`, or else asks the person whom `createHandler` or a chat offers. It notes `<layer>.<outcome>`, with the tool and who decided.
 */
export async function askPerson(
  call: ToolCall,
  ctx: Context,
  { layer, ask }: { layer: string; ask?: Person | undefined },
): Promise<Answer> {
  const answer = await findAnswer(call, ctx, layer, ask ?? personFor(layer, ctx))
  noteAnswer(ctx, { layer, tool: call.name }, answer)
  return answer
}
