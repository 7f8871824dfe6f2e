import { callOptions } from './context.js'
import { applyEdit, keeps } from './edits.js'
import { callHook, callOnion, demand, replacing } from './hooks.js'
import type { ToolCall } from './messages.js'
import type { Hook } from './plan.js'
import { parseWith } from './schema.js'
import type { Accept, Step } from './step.js'
import type { Tool, ToolResult } from './tool.js'
import { failure, MAY_HAVE_RUN, recordResult, recordStart } from './transcript.js'

/** What runs a call. */
export type Runnable = Pick<Tool, 'inputSchema' | 'execute'>

/** Finds what runs a call, or nothing for an unknown tool. */
export type ToolLookup = (name: string) => Runnable | false | undefined

/** Two layers that undo each other's edits would otherwise never agree. */
const MAX_EDITS = 9

type Verdict = ToolCall | ToolResult

/** A change that a layer made to a call while confirming it. */
interface Edit {
  editor: Hook
  input: unknown
}

const isResult = (verdict: Verdict): verdict is ToolResult => 'output' in Object(verdict)

const acceptVerdict = replacing<Verdict>((verdict, step) => {
  if (!isResult(verdict)) demand(verdict.name, step, 'return a call or { output }')
  else if (step.span) step.span.outcome = verdict.isError ? 'blocked' : 'answered-early'
  return verdict
})

const acceptResult: Accept<ToolResult> = (result, step) => {
  demand(isResult(result), step, 'return { output }')
  return result
}

/** The request may have been sent, and only its reply lost. */
const LOST_REPLY = /time.?out|timed.?out|超时|ECONNRESET|socket hang up|other side closed/i

/** What the model is told of a tool's error. It must not take a time-out for an order that was never placed. */
function describeToolError(error: unknown): string {
  const { name, code, message = String(error), cause } = Object(error)
  const facts = [name, code, message, cause?.name, cause?.code, cause?.message].join(' ')
  const isUncertain = LOST_REPLY.test(facts) && !String(message).includes(MAY_HAVE_RUN)
  return isUncertain ? `${message} (${MAY_HAVE_RUN})` : String(message)
}

async function execute(tool: Runnable, input: unknown, step: Step): Promise<ToolResult> {
  const { userId, role, metadata } = step.run
  try {
    return {
      output: await tool.execute(input, callOptions(step, { userId, role, metadata })),
    }
  } catch (error) {
    step.span?.mark('failed')
    return { ...failure(describeToolError(error)), error }
  }
}

/**
 * One tool call: the onion, then at its core the guards, the schema, the confirmations and the tool.
 * Its result goes to `messages[slot]`.
 */
export function callTool(parent: Step, asked: ToolCall, slot: number, lookup: ToolLookup) {
  const { plan } = parent.run
  let editCount = 0

  async function core(given: ToolCall, scope: Step, edit?: Edit): Promise<ToolResult> {
    if (given.problem) return failure(given.problem)
    let guarded = given
    for (const hook of plan.guardToolCall) {
      const verdict = await callHook(scope, hook, guarded, acceptVerdict)
      if (isResult(verdict)) return verdict
      guarded = verdict
    }
    const tool = lookup(guarded.name)
    if (!tool) return failure(`Unknown tool "${guarded.name}".`)
    const parse = (input: unknown) => parseWith(tool.inputSchema, input, 'input')
    const parsed = await parse(guarded.input)
    if (parsed.problem !== undefined) return failure(`Invalid ${parsed.problem}`)
    const call = { ...guarded, input: parsed.value }
    const asEdited = (input: unknown) => applyEdit(guarded.input, call.input, input)
    const checkEdit = async (input: unknown) => (await parse(asEdited(input))).problem
    scope.call = { checkEdit }

    for (const hook of plan.confirmToolCall) {
      // An editor has confirmed its own edit, but not what a schema's transform makes of it.
      if (hook === edit?.editor && (keeps(guarded.input, call.input) || keeps(edit.input, call.input)))
        continue
      const verdict = await callHook(scope, hook, call, acceptVerdict)
      if (isResult(verdict)) return verdict
      if (verdict === call) continue
      demand(editCount++ < MAX_EDITS, scope.lastChild as Step, 'stop editing')
      const edited = { ...verdict, input: asEdited(verdict.input) }
      return core(edited, scope, { editor: hook, input: verdict.input })
    }
    return scope.enter('tool', call).perform((step) => {
      recordStart(step, slot, guarded)
      return execute(tool, call.input, step)
    })
  }

  return parent.enter('tool-call', asked).perform(async (step) => {
    const result = await callOnion(step, { wraps: plan.wrapToolCall, core, check: acceptResult }, asked)
    step.throwIfOver()
    return recordResult(step, slot, result)
  })
}
