import type { AssistantMessage, ToolCall, ToolMessage } from '../../core/messages.js'
import type { Run } from '../../core/pipeline.js'
import type { RunPart } from '../../core/run-state.js'
import { standardOf } from '../../core/schema.js'
import type { Tool } from '../../core/tool.js'
import { APPROVAL_TOOL } from '../../middleware/approval/server-request.js'
import type { BrowserTool } from './options.js'
import type { Receipt, Receipts } from './receipts.js'
import type { RemotePerson } from './remote-person.js'
import type { WireEvent } from './wire.js'

export interface DispatchSetup {
  tools: Record<string, Tool>
  /** Those that the browser has too. */
  browserTools: Record<string, BrowserTool>
  shareTools: readonly string[]
  receipts: Receipts
  person: RemotePerson
  send(event: WireEvent): unknown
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

/** Takes one request's tool calls through the stack, and tells the browser what it may know of them. */
export class Dispatcher {
  readonly #setup: DispatchSetup
  /** The inputs and outputs of shared tools by call id, as the stack has masked them. */
  readonly #inputs = new Map<string, unknown>()
  readonly #outputs = new Map<string, unknown>()

  constructor(setup: DispatchSetup) {
    this.#setup = setup
  }

  readonly onPart = (part: RunPart): unknown => {
    if (part.type !== 'tool-call' && part.type !== 'tool-result') return this.#setup.send(part)
    if (!this.#setup.shareTools.includes(part.name)) return
    if (part.type === 'tool-call') this.#inputs.set(part.id, part.input)
    else this.#outputs.set(part.id, part.output)
  }

  /**
   * Runs a call of the conversation's last response, whose result is at `slot`. Gives its receipt: with the
   * result, or with what the browser must run or approve.
   */
  async run(run: Run, receipt: Receipt, slot: number): Promise<Receipt> {
    const { tools, browserTools, person, send } = this.#setup
    const { call } = receipt
    const own = lookUp(tools, call.name)
    const described = own ?? lookUp(browserTools, call.name)
    let handedOver: Receipt | undefined
    // The browser parses the input too, and a transform such as lots to shares must not apply twice.
    let unparsed: unknown
    const inputSchema = observed(described?.inputSchema, (input) => {
      unparsed = input
    })
    const execute: Tool['execute'] = async (input, options) => {
      person.forget(call.id)
      if (!own) {
        handedOver = { ...receipt, call: { ...call, input: unparsed ?? input }, result: 'browser' }
        return 'Handed to the browser.'
      }
      const started = { ...receipt, call: callAt(run, slot), pending: undefined, result: undefined }
      if (this.#setup.shareTools.includes(call.name)) this.#inputs.set(call.id, run.mask(started.call.input))
      // The browser hears of a tool before it runs, so that whatever happens next, an order is on record.
      await send({ type: 'tool-run', call: await this.#forBrowser(started) })
      options.signal.throwIfAborted()
      return own.execute(input, options)
    }
    await run.callTool(call, described && { inputSchema, execute }, { resumes: !!receipt.pending })
    if (handedOver) return { ...handedOver, pending: undefined }
    const { content, isError } = run.messages[slot] as ToolMessage
    const pending = person.pendingFor(receipt)
    return { ...receipt, call: pending ? call : callAt(run, slot), result: { content, isError }, pending }
  }

  /** Tells the browser of a call's result. If the browser has to act first, gives the call to hand it instead. */
  async report(receipt: Receipt): Promise<ToolCall | undefined> {
    const { call, result, pending } = receipt
    const shown = await this.#forBrowser(receipt)
    if (pending)
      return { ...shown, id: `${shown.id}_ask${pending.round}`, name: APPROVAL_TOOL, input: pending.request }
    if (result === 'browser') return { ...shown, input: call.input }
    const isError = !result || result.isError
    // A tool's error may name a host or a password, so it is never shared.
    const output = isError
      ? 'The tool did not succeed.'
      : (this.#outputs.get(call.id) ?? 'Done on the server.')
    await this.#setup.send({ type: 'tool-run', call: shown, result: { output, isError } })
  }

  async #forBrowser(receipt: Receipt): Promise<ToolCall> {
    const { step, index, call } = receipt
    return {
      // Providers' ids may repeat from one response to the next.
      id: `${step}_${index}`,
      name: call.name,
      input: this.#inputs.get(call.id) ?? {},
      providerData: await this.#setup.receipts.seal(receipt),
    }
  }
}

/** The call whose result is at `slot`, as it really ran. Results follow their response, in the order of its calls. */
function callAt({ messages }: Run, slot: number): ToolCall {
  const place = messages.findLastIndex(({ role }, index) => index < slot && role === 'assistant')
  return (messages[place] as Required<AssistantMessage>).toolCalls[slot - place - 1] as ToolCall
}
