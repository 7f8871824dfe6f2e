import type { Message, ToolCall } from '../../core/messages.js'
import type { Context, Note } from '../../core/middleware.js'
import type { ToolResult } from '../../core/tool.js'
import { MAY_HAVE_RUN } from '../../core/transcript.js'
import type { AuditToolCall } from './record.js'

const DECISION = /^(?:approval|untrusted)\.(approved|edited|rejected|failed|unavailable|pending)$/

/** A call that passed this layer, unredacted. */
export interface SeenCall extends AuditToolCall {
  id: string
  /** The stretch of the run's notes that was made while the call was under way. Providers reuse ids. */
  notesFrom: number
  notesTo?: number
}

export const seeCall = ({ id, name, input }: ToolCall, { notes }: Context): SeenCall => ({
  id,
  name,
  input,
  outcome: 'not-run',
  notesFrom: notes.length,
})

/** What became of a call that was started. */
export function outcomeOf({ output, isError }: ToolResult): AuditToolCall['outcome'] {
  if (!isError) return 'ok'
  return typeof output === 'string' && output.endsWith(MAY_HAVE_RUN) ? 'unfinished' : 'failed'
}

/** The last word on a call, and all who had one. An edit stays on record when another person approves it. */
function decisionOn({ id, notesFrom, notesTo }: SeenCall, notes: readonly Note[]) {
  let approval: AuditToolCall['approval']
  const approvers = new Set<unknown>()
  for (const { detail, before } of notes.slice(notesFrom, notesTo)) {
    const said = DECISION.exec(detail.code)?.[1] as typeof approval
    if (!said || (before as ToolCall).id !== id) continue
    if (said !== 'approved' || approval !== 'edited') approval = said
    if (detail.approver) approvers.add(detail.approver)
  }
  return { ...(approval && { approval }), ...(approvers.size > 0 && { approver: [...approvers].join(', ') }) }
}

/** The calls in some messages. Each call's result follows its message, in the order of the calls. */
function callsIn(messages: readonly Message[]) {
  return messages.flatMap((message, place) =>
    (message.role === 'assistant' ? (message.toolCalls ?? []) : []).map(({ id, name, input }, index) => {
      const result = messages[place + 1 + index]
      const hasRun = result?.role === 'tool' && result.content !== 'Not run.'
      const outcome = hasRun ? outcomeOf({ output: result.content, isError: result.isError }) : 'not-run'
      return { id, call: { name, input, outcome } }
    }),
  )
}

/**
 * A run's tool calls in order, unredacted. Its own `messages` add those that never passed this layer: the calls
 * that a provider or a server ran, and those that the run ended before.
 */
export function toolCallsOf(
  seen: readonly SeenCall[],
  messages: readonly Message[],
  notes: readonly Note[],
): AuditToolCall[] {
  const unlisted = [...seen]
  const finished = (call: SeenCall): AuditToolCall => {
    const { name, input, outcome } = call
    return { name, input, outcome, ...decisionOn(call, notes) }
  }
  const listed = callsIn(messages).map(({ id, call }) => {
    const at = unlisted.findIndex((other) => other.id === id)
    return at < 0 ? call : finished(unlisted.splice(at, 1)[0] as SeenCall)
  })
  // What is left was asked for in an earlier run, which paused for its approval.
  return [...unlisted.map(finished), ...listed]
}
