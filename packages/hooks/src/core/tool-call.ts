import { CallOptions } from './context.js'
import { applyEdit, keeps } from './edits.js'
import { type Accept, callHook, callOnion, demand } from './hooks.js'
import type { ToolCall } from './messages.js'
import type { Layer } from './plan.js'
import { check, enter, perform, type Step } from './step.js'
import { parseInput, type Tool, type ToolResult } from './tool.js'
import { failure, recordEdit, recordResult, recordStart } from './transcript.js'

/** Finds what runs a call, or nothing for an unknown tool. */
export type ToolLookup = (name: string) => Pick<Tool, 'inputSchema' | 'execute'> | false | undefined

/** Two layers that undo each other's edits would otherwise never agree. */
const MAX_EDITS = 9

type Verdict = ToolCall | ToolResult

const isResult = (verdict: Verdict): verdict is ToolResult => 'output' in Object(verdict)

const acceptVerdict: Accept<Verdict> = (verdict, step) => {
  if (isResult(verdict)) step.outcome = verdict.isError ? 'blocked' : 'answered-early'
  else demand(verdict.name, step, 'return a call or { output }')
  return verdict
}

const acceptResult: Accept<ToolResult> = (result, step) => {
  demand(isResult(result), step, 'return { output }')
  return result
}

/**
 * One tool call: the onion, then at its core the guards, the schema, the confirmations and the tool.
 * Its result goes to `messages[slot]`.
 */
export function callTool(parent: Step, asked: ToolCall, slot: number, lookup: ToolLookup) {
  const { run } = parent
  let edits = 0

  async function core(call: ToolCall, scope: Step, editor?: Layer, edit?: unknown): Promise<ToolResult> {
    if (call.problem) return failure(call.problem)
    for (const layer of run.plan('guardToolCall')) {
      const verdict = await callHook<Verdict>(scope, layer, 'guardToolCall', call, acceptVerdict)
      if (isResult(verdict)) return verdict
      call = verdict
    }
    const tool = lookup(call.name)
    if (!tool) return failure(`Unknown tool "${call.name}".`)
    const [problem, input] = await parseInput(tool.inputSchema, call.input)
    if (problem) return failure(`Invalid ${problem}`)
    const unparsed = call.input
    call = { ...call, input }
    for (const layer of run.plan('confirmToolCall')) {
      // An editor has confirmed its own edit, but not what a schema's transform makes of it.
      if (layer === editor && (keeps(unparsed, input) || keeps(edit, input))) continue
      const verdict = await callHook<Verdict>(scope, layer, 'confirmToolCall', call, acceptVerdict)
      if (isResult(verdict)) return verdict
      if (verdict === call) continue
      demand(edits++ < MAX_EDITS, scope.child as Step, 'stop editing')
      recordEdit(scope, slot, call.input, verdict.input)
      return core(
        { ...verdict, input: applyEdit(unparsed, input, verdict.input) },
        scope,
        layer,
        verdict.input,
      )
    }
    return perform(enter(scope, 'tool', call), async (step) => {
      const { userId, role, metadata } = run
      recordStart(step, slot, asked)
      try {
        return {
          output: await tool.execute(input, Object.assign(new CallOptions(step), { userId, role, metadata })),
        }
      } catch (error) {
        step.outcome = 'failed'
        return { ...failure(String((error as Error | undefined)?.message ?? error)), error }
      }
    })
  }

  return perform(enter(parent, 'tool-call', asked), async (step) => {
    const result = await callOnion(step, 'wrapToolCall', asked, core, () => acceptResult)
    check(step)
    return recordResult(step, slot, asked, result)
  })
}
