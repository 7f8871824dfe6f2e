import { keeps } from '../../core/edits.js'
import type { Message, ToolCall } from '../../core/messages.js'
import type { Context, Note } from '../../core/middleware.js'
import type { ToolResult } from '../../core/tool.js'
import { NOT_RUN } from '../../core/transcript.js'
import type { AuditToolCall } from './record.js'

const DECISION = /^(?:approval|untrusted)\.(approved|edited|rejected|failed|unavailable|pending)$/

/** How the engine, `timeout` and a server tell a model that a call's result was lost. */
const MAY_HAVE_RUN = /may (?:still )?have taken effect/

/** A call that passed this layer, unredacted. */
export interface SeenCall extends AuditToolCall {
  id: string
  /** The input that the model gave. `input` becomes the one that runs. */
  asked: unknown
  /** The stretch of the run's notes that was made while the call was under way. Providers reuse ids. */
  notesFrom: number
  notesTo?: number
}

export const seeCall = ({ id, name, input }: ToolCall, { notes }: Context): SeenCall => ({
  id,
  name,
  input,
  asked: input,
  outcome: 'not-run',
  notesFrom: notes.length,
})

/** Which of the calls under way a hook was given. Some providers give one id to all calls that are made at once. */
function whichOf(underWay: readonly SeenCall[], { id, name, input }: ToolCall): SeenCall | undefined {
  const withId = underWay.filter((seen) => seen.id === id)
  const named = withId.filter((seen) => seen.name === name)
  return named.find((seen) => keeps(seen.asked, input) || keeps(seen.input, input)) ?? named[0] ?? withId[0]
}

/** The call that is about to run. A `retry` further in may run one that has run before. */
export function aboutToRun(calls: readonly SeenCall[], call: ToolCall): SeenCall | undefined {
  const underWay = calls.filter(({ notesTo }) => notesTo === undefined)
  const waiting = underWay.filter(({ outcome }) => outcome === 'not-run')
  return whichOf(waiting, call) ?? whichOf(underWay, call)
}

/** What became of a call that was started. */
export function outcomeOf({ output, isError }: ToolResult): AuditToolCall['outcome'] {
  if (!isError) return 'ok'
  return typeof output === 'string' && MAY_HAVE_RUN.test(output) ? 'unfinished' : 'failed'
}

/** The last word on a call, and all who had one. An edit stays on record when another person approves it. */
function decisionOn(call: SeenCall, all: readonly SeenCall[], notes: readonly Note[]) {
  let approval: AuditToolCall['approval']
  const approvers = new Set<unknown>()
  for (let at = call.notesFrom; at < (call.notesTo ?? notes.length); at++) {
    const { detail, before } = notes[at] as Note
    const said = DECISION.exec(detail.code)?.[1] as typeof approval
    if (!said || (before as ToolCall).id !== call.id) continue
    const underWay = all.filter(({ notesFrom, notesTo = Infinity }) => notesFrom <= at && at < notesTo)
    // This call goes first, so that a word on calls that cannot be told apart counts for each.
    if (whichOf([call, ...underWay], before as ToolCall) !== call) continue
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
      const hasRun = result?.role === 'tool' && result.content !== NOT_RUN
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
    return { name, input, outcome, ...decisionOn(call, seen, notes) }
  }
  const listed = callsIn(messages).map(({ id, call }) => {
    const at = unlisted.findIndex((other) => other.id === id)
    return { id, call: at < 0 ? call : finished(unlisted.splice(at, 1)[0] as SeenCall) }
  })
  // What is left is another try of a listed call, or was asked for in an earlier run that paused for its approval.
  const resumed: AuditToolCall[] = []
  for (const call of unlisted) {
    const tried = listed.findLastIndex(({ id }) => id === call.id)
    if (tried < 0) resumed.push(finished(call))
    else listed.splice(tried + 1, 0, { id: call.id, call: finished(call) })
  }
  return [...resumed, ...listed.map(({ call }) => call)]
}
