import { MiddlewareError } from '../../core/errors.js'
import type { AssistantMessage, Message, ToolCall, ToolMessage } from '../../core/messages.js'
import type { Model } from '../../core/model.js'
import type { Run } from '../../core/pipeline.js'
import type { RunPart } from '../../core/run-state.js'
import { describeTools, standardOf, type Tool } from '../../core/tool.js'
import type { Config } from './options.js'
import type { Receipt, Receipts } from './receipts.js'
import type { WireEvent } from './wire.js'

/** What one request runs with. */
export interface Setup {
  model: Model
  system?: string | undefined
  tools: Record<string, Tool>
  /** The names of the tools that the browser says it has. */
  offered: readonly string[]
  receipts: Receipts
  numbering: string
}

const lookUp = <T>(record: Record<string, T>, name: string) =>
  Object.hasOwn(record, name) ? record[name] : undefined

/** The same schema, which tells `onInput` what it is about to parse. A JSON Schema changes no input. */
function observed(schema: Tool['inputSchema'], onInput: (input: unknown) => void): Tool['inputSchema'] {
  const standard = standardOf(schema)
  if (!standard) return schema
  const validate = (input: unknown) => {
    onInput(input)
    return standard.validate(input)
  }
  return { '~standard': { validate } }
}

/** The server's tool loop. It ends with an answer, or with calls that the browser must run. */
export function toolLoop(setup: Setup, config: Config, send: (event: WireEvent) => unknown) {
  const { model, system, tools, offered, receipts, numbering } = setup
  const browserTools = Object.fromEntries(
    Object.entries(config.browserTools).filter(([name]) => offered.includes(name) && !lookUp(tools, name)),
  )
  /** The inputs and outputs of shared tools by call id, as the stack has masked them. */
  const inputs = new Map<string, unknown>()
  const outputs = new Map<string, unknown>()

  function onPart(part: RunPart): unknown {
    if (part.type !== 'tool-call' && part.type !== 'tool-result') return send(part)
    if (!config.shareTools.includes(part.name)) return
    return part.type === 'tool-call' ? inputs.set(part.id, part.input) : outputs.set(part.id, part.output)
  }

  /** Takes one call through the stack. Gives the call for the browser, if it is one and the stack let it by. */
  async function dispatch(run: Run, receipt: Receipt, slot: number): Promise<ToolCall | undefined> {
    const { call, step, index } = receipt
    // Providers' ids may repeat from one response to the next.
    const forBrowser = async (result?: Receipt['result'], input: unknown = inputs.get(call.id) ?? {}) => ({
      id: `${step}_${index}`,
      name: call.name,
      input,
      providerData: await receipts.seal({ ...receipt, result }),
    })
    const own = lookUp(tools, call.name)
    const described = own ?? lookUp(browserTools, call.name)
    let handedOver: ToolCall | undefined
    // The browser parses the input too, and a transform such as lots to shares must not apply twice.
    let unparsed: unknown
    const inputSchema = observed(described?.inputSchema, (input) => {
      unparsed = input
    })
    const execute: Tool['execute'] = async (input, options) => {
      if (!own) {
        handedOver = await forBrowser('browser', unparsed ?? input)
        return 'Handed to the browser.'
      }
      // The browser hears of a tool before it runs, so that whatever happens next, an order is on record.
      await send({ type: 'tool-run', call: await forBrowser() })
      options.signal.throwIfAborted()
      return own.execute(input, options)
    }
    await run.callTool(call, described && { inputSchema, execute })
    if (handedOver) return handedOver
    const { content, isError } = run.messages[slot] as ToolMessage
    // A tool's error may name a host or a password, so it is never shared.
    const output = isError ? 'The tool did not succeed.' : (outputs.get(call.id) ?? 'Done on the server.')
    await send({
      type: 'tool-run',
      call: await forBrowser({ content, isError }),
      result: { output, isError },
    })
  }

  async function body(run: Run): Promise<WireEvent> {
    const prompt: Message[] = system ? [{ role: 'system', content: system }] : []
    const described = describeTools({ ...(browserTools as Record<string, Tool>), ...tools })
    for (let steps = 1; ; steps++) {
      const messages = prompt.concat(run.messages)
      const { toolCalls, finishReason } = await run.callModel({
        ...config.settings,
        model,
        messages,
        tools: described,
      })
      if (toolCalls.length && steps >= config.maxSteps) {
        throw new MiddlewareError(`The model still calls tools after maxSteps (${steps}).`, {
          code: 'max_steps',
        })
      }
      const firstSlot = run.messages.length - toolCalls.length
      const { reasoning, providerData } = run.messages[firstSlot - 1] as AssistantMessage
      const step = `${run.runId}_${steps}`
      const dispatched = toolCalls.map((call, index) => {
        const response = index ? undefined : { reasoning, providerData }
        return dispatch(run, { step, index, call, numbering, response }, firstSlot + index)
      })
      // Every call settles before one's failure ends the run.
      await Promise.allSettled(dispatched)
      const handedOver = (await Promise.all(dispatched)).filter((call) => !!call)
      if (toolCalls.length && !handedOver.length) continue
      for (const call of handedOver) await send({ type: 'tool-call', ...call })
      const { inputTokens, outputTokens } = run.result().usage
      // Usage that no model reported stays missing, so that the browser's budget estimates it.
      const usage = { inputTokens: inputTokens || undefined, outputTokens: outputTokens || undefined }
      return { type: 'finish', reason: finishReason ?? 'other', usage }
    }
  }

  return { onPart, body }
}
