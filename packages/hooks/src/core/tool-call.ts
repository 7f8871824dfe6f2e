import { hookError } from './errors.js'
import { type Accept, badReturn, callHook, callOnion } from './hooks.js'
import type { ToolCall } from './messages.js'
import type { Layer } from './plan.js'
import type { Step } from './step.js'
import { parseInput, type Tool, type ToolResult } from './tool.js'
import { claimResultSlot, recordResult, recordStart } from './transcript.js'

/** What runs a call. `undefined`, here or from the lookup, is an unknown tool. */
export type ToolLookup = (name: string) => Pick<Tool, 'inputSchema' | 'execute'> | undefined

/** Two layers that undo each other's edits would otherwise never agree. */
const MAX_EDITS = 10

type Verdict = ToolCall | ToolResult

const isResult = (verdict: Verdict): verdict is ToolResult =>
  typeof verdict === 'object' && 'output' in verdict

const acceptVerdict: Accept<Verdict> = (verdict, step) => {
  if (isResult(verdict)) step.outcome = verdict.isError ? 'blocked' : 'answered-early'
  else if (!verdict.name) throw badReturn(step, 'a call, a result or nothing')
  return verdict
}

const acceptResult: Accept<ToolResult> = (result, step) => {
  if (!isResult(result)) throw badReturn(step, 'a result such as { output }')
  return result
}

/** Takes a call past the guards, the schema and the confirmations: gives what may run, or its result. */
async function admit(
  scope: Step,
  call: ToolCall,
  lookup: ToolLookup,
  editors: Layer[] = [],
): Promise<Verdict> {
  const { plan } = scope.run
  for (const layer of plan.guardToolCall) {
    const verdict = await callHook<Verdict>(scope, layer, 'guardToolCall', call, acceptVerdict)
    if (isResult(verdict)) return verdict
    call = verdict
  }
  const tool = lookup(call.name)
  if (!tool) return { output: `Unknown tool "${call.name}".`, isError: true }
  const { value, problem } = await parseInput(tool.inputSchema, call.input)
  if (problem) return { output: `Invalid ${problem}`, isError: true }
  const parsed = { ...call, input: value }
  for (const layer of plan.confirmToolCall) {
    if (layer === editors.at(-1)) continue
    const verdict = await callHook<Verdict>(scope, layer, 'confirmToolCall', parsed, acceptVerdict)
    if (isResult(verdict)) return verdict
    if (verdict === parsed) continue
    if (editors.length > MAX_EDITS) throw hookError(layer.middleware.name, 'confirmToolCall keeps editing.')
    return admit(scope, verdict, lookup, [...editors, layer])
  }
  return parsed
}

/** One tool call: the onion, then at its core the guards and the tool. */
export function callTool(root: Step, call: ToolCall, lookup: ToolLookup) {
  const step = root.enter('tool-call', call)
  const { run } = step
  return step.perform(async () => {
    const slot = claimResultSlot(step, call)
    const core = async (wrapped: ToolCall, scope: Step) => {
      const admitted = await admit(scope, wrapped, lookup)
      if (isResult(admitted)) return admitted
      const execution = scope.enter('tool', admitted)
      return execution.perform(async (): Promise<ToolResult> => {
        run.toolCallCount++
        recordStart(run, slot, call)
        try {
          return { output: await lookup(admitted.name)?.execute(admitted.input, execution.options) }
        } catch (error) {
          execution.outcome = 'failed'
          return { output: String((error as Error | undefined)?.message ?? error), isError: true, error }
        }
      })
    }
    const result = await callOnion({ hook: 'wrapToolCall', core, accept: acceptResult }, step, call)
    step.check()
    recordResult(step, slot, call, result)
    return result
  })
}
