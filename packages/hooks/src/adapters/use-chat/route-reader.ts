import type { UIMessageChunk } from 'ai'
import { interruptedError } from '../../core/errors.js'
import type { ToolCall } from '../../core/messages.js'
import type { Channel, ModelPart } from '../../core/model.js'
import { MAY_HAVE_RUN } from '../../core/transcript.js'
import { withoutNumbers } from '../../middleware/pii/relay.js'
import { type Block, countBreaks, newBlock, type Reply, SEPARATOR } from './reply.js'

type Chunk<Type> = Extract<UIMessageChunk, { type: Type }>
export type CallChunk = Chunk<'tool-input-available'>

export const toCall = ({ toolCallId, toolName, input }: CallChunk): ToolCall => ({
  id: toolCallId,
  name: toolName,
  input,
})

/** Reads one response of a route, all its steps, as one model's stream. What is not text goes to `reply`. */
export class RouteReader {
  /** Calls that the route has not answered. Those that are left at the end are the page's to run. */
  readonly openCalls = new Map<string, CallChunk>()
  /** The chunks that must come last: those of the last step's end, and the answer's. */
  readonly ending: UIMessageChunk[] = []
  finish: Chunk<'finish'> | undefined
  /** The route has begun its answer, and has not said that it failed. */
  isRouteAtWork = false
  readonly #reply: Reply
  readonly #kinds: readonly string[] | undefined
  readonly #routeCalls = new Map<string, ToolCall>()
  #block: Block | undefined
  #isInStep = false
  #isInText = false
  #hasOtherParts = false

  /** `kinds` are the stack's own kinds of placeholder. */
  constructor(reply: Reply, kinds: readonly string[] | undefined) {
    this.#reply = reply
    this.#kinds = kinds
  }

  *read(chunk: UIMessageChunk): Generator<ModelPart> {
    this.isRouteAtWork = chunk.type !== 'error'
    switch (chunk.type) {
      case 'text-start':
      case 'text-delta':
      case 'text-end':
        return yield* this.#readText('text', chunk)
      case 'reasoning-start':
      case 'reasoning-delta':
      case 'reasoning-end':
        yield* this.#readText('reasoning', chunk)
        // Each block of reasoning has its own signature. Text is often cut mid-sentence, for a citation.
        if (chunk.type === 'reasoning-end') yield* this.#endBlock()
        return
      case 'start-step':
      case 'reset-step':
        yield* this.#endBlock()
        if (chunk.type === 'reset-step') this.openCalls.clear()
        this.#isInStep = true
        for (const held of [...this.ending.splice(0), chunk]) this.#reply.add(held)
        return
      case 'finish-step':
        this.#isInStep = false
        return void this.ending.push(chunk)
      case 'finish':
        this.finish = chunk
        return
      case 'error':
        throw new Error(chunk.errorText)
      case 'abort':
        throw interruptedError('The route stopped before the answer was complete.')
      // The arguments may hold placeholders, so they are shown once they are whole.
      case 'tool-input-delta':
        return yield { type: 'progress', text: chunk.inputTextDelta }
      case 'tool-input-available':
        yield* this.#endBlock()
        this.openCalls.set(chunk.toolCallId, chunk)
        if (chunk.providerExecuted) yield* this.#settle(chunk.toolCallId)
        return
      default:
        if ('toolCallId' in chunk) return yield* this.#readTool(chunk)
        this.#hasOtherParts ||= /^(data|source|file)/.test(chunk.type)
        this.#reply.add(chunk)
    }
  }

  /** A route that writes its own stream may send no `finish`, so only what was left open shows a cut. */
  *end(): Generator<ModelPart> {
    if (!this.finish && (this.#isInStep || this.#isInText))
      throw interruptedError("The route's stream ended before the answer was complete.")
    for (const chunk of this.openCalls.values()) yield { type: 'tool-call', ...toCall(chunk) }
    let reason = this.finish?.finishReason ?? 'other'
    // `cache` keeps only answers that ended in `stop`, and could give back nothing but their text.
    if (reason === 'stop' && this.#hasOtherParts) reason = 'other'
    yield { type: 'finish', reason: reason === 'interrupted' ? 'error' : reason }
  }

  /** After a failure, no one can tell whether the route ran the calls that it had not answered. */
  abandon(): void {
    for (const chunk of this.openCalls.values()) {
      const input = withoutNumbers(chunk.input, this.#kinds)
      this.#reply.add({
        ...chunk,
        type: 'tool-input-error',
        input,
        errorText: `Interrupted. ${MAY_HAVE_RUN}`,
      })
    }
  }

  *#readText(
    channel: Channel,
    chunk: Chunk<`${Channel}-${'start' | 'delta' | 'end'}`>,
  ): Generator<ModelPart> {
    if (this.#block?.channel !== channel) yield* this.#endBlock()
    const block = this.#block ?? newBlock(channel)
    const { type, id: _, delta, ...closing } = { delta: '', ...chunk }
    Object.assign(block.closing, closing)
    block.breaks += countBreaks(delta)
    if (!this.#block) this.#reply.add(block)
    this.#block = block
    if (channel === 'text') this.#isInText = type !== 'text-end'
    if (delta) yield { type: channel, text: delta }
  }

  *#endBlock(): Generator<ModelPart> {
    const block = this.#block
    if (!block) return
    this.#block = undefined
    block.isEnded = true
    yield { type: block.channel, text: SEPARATOR }
  }

  *#readTool(chunk: UIMessageChunk & { toolCallId: string }): Generator<ModelPart> {
    yield* this.#endBlock()
    yield* this.#settle(chunk.toolCallId)
    // A placeholder in a route's data stands for no value of this conversation's.
    this.#reply.add(withoutNumbers(chunk, this.#kinds))
    const call = this.#routeCalls.get(chunk.toolCallId)
    if (call && chunk.type === 'tool-output-error')
      yield { type: 'tool-run', call, result: { output: chunk.errorText, isError: true } }
    if (call && chunk.type === 'tool-output-available')
      yield { type: 'tool-run', call, result: { output: withoutNumbers(chunk.output, this.#kinds) } }
  }

  /** Lets a call through once it is known to be the route's own, which no layer here can stop. */
  *#settle(id: string): Generator<ModelPart> {
    const chunk = this.openCalls.get(id)
    if (!chunk) return
    this.openCalls.delete(id)
    const shown = { ...chunk, input: withoutNumbers(chunk.input, this.#kinds) }
    this.#routeCalls.set(id, toCall(shown))
    this.#reply.add(shown)
    if (shown.input !== chunk.input) yield { type: 'flag', flag: 'placeholder_in_route_tool' }
    yield { type: 'tool-run', call: toCall(shown) }
  }
}
