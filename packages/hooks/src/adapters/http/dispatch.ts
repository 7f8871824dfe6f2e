import type { AssistantMessage, ToolCall, ToolMessage } from '../../core/messages.js'
import type { Run } from '../../core/pipeline.js'
import type { RunPart } from '../../core/run-state.js'
import type { Tool } from '../../core/tool.js'
import type { Runnable, ToolLookup } from '../../core/tool-call.js'
import { APPROVAL_TOOL } from '../../middleware/approval/server-request.js'
import { withoutNumbers } from '../../middleware/pii/unnumber.js'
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
  /** The kinds that the browser's placeholders may have. */
  kinds: readonly string[]
  send(event: WireEvent): unknown
}

const lookUp = <T>(record: Record<string, T>, name: string) =>
  Object.hasOwn(record, name) ? record[name] : undefined

/** A tool may read back a `[PHONE_1]` from another chat, which the browser would take for one of its own. */
async function unnumbered(execute: () => unknown, kinds: DispatchSetup['kinds']): Promise<unknown> {
  try {
    return withoutNumbers(await execute(), kinds)
  } catch (error) {
    const words = String(Object(error).message ?? error)
    const plain = withoutNumbers(words, kinds)
    throw plain === words ? error : new Error(plain, { cause: error })
  }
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
    const { tools, browserTools, person } = this.#setup
    const { call } = receipt
    let handedOver: Receipt | undefined

    // By the name that the hooks leave the call with.
    const find: ToolLookup = (name) => {
      const own = lookUp(tools, name)
      if (own) return this.#announced(own, run, () => ({ ...receipt, call: callAt(run, slot) }))
      const inBrowser = lookUp(browserTools, name)
      const execute = () => {
        person.forget(call.id)
        // As recorded, before the schema: the browser parses it too, and a transform must not apply twice.
        handedOver = { ...receipt, call: callAt(run, slot), result: 'browser' }
        return 'Handed to the browser.'
      }
      return inBrowser && { inputSchema: inBrowser.inputSchema, execute }
    }
    await run.callTool(call, { find }, { resumes: !!receipt.pending })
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

  /** The browser hears of a tool before it runs, so that whatever happens next, an order is on record. */
  #announced(tool: Tool, run: Run, receiptNow: () => Receipt): Runnable {
    const { person, shareTools, kinds, send } = this.#setup
    return {
      inputSchema: tool.inputSchema,
      execute: async (input, options) => {
        const started = { ...receiptNow(), pending: undefined, result: undefined }
        const { id, name } = started.call
        person.forget(id)
        if (shareTools.includes(name)) this.#inputs.set(id, run.mask(started.call.input))
        await send({ type: 'tool-run', call: await this.#forBrowser(started) })
        options.signal.throwIfAborted()
        return unnumbered(() => tool.execute(input, options), kinds)
      },
    }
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
