import type { UIMessageChunk } from 'ai'
import { interruptedError } from '../../core/errors.js'
import type { Channel, ModelPart } from '../../core/model.js'
import { type Block, countBreaks, newBlock, type Reply, SEPARATOR } from './reply.js'
import { type RouteCalls, toCall } from './route-calls.js'

type Chunk<Type> = Extract<UIMessageChunk, { type: Type }>

/** Reads one response of a route, all its steps, as one model's stream. What is not text goes to `reply`. */
export class RouteReader {
  readonly calls: RouteCalls
  /** The chunks that must come last: those of the last step's end, and the answer's. */
  readonly ending: UIMessageChunk[] = []
  finish: Chunk<'finish'> | undefined
  /** The route has begun its answer, and has not said that it failed. */
  isRouteAtWork = false
  readonly #reply: Reply
  #block: Block | undefined
  #isInStep = false
  #isInText = false
  #hasOtherParts = false

  constructor(reply: Reply, calls: RouteCalls) {
    this.#reply = reply
    this.calls = calls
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
        this.calls.throwIfMisled()
        yield* this.#endBlock()
        if (chunk.type === 'reset-step') this.calls.open.clear()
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
        return yield* this.calls.add(chunk)
      default:
        if ('toolCallId' in chunk) {
          yield* this.#endBlock()
          return yield* this.calls.read(chunk)
        }
        this.#hasOtherParts ||= /^(data|source|file)/.test(chunk.type)
        this.#reply.add(this.calls.unnumbered(chunk))
    }
  }

  /** A route that writes its own stream may send no `finish`, so only what was left open shows a cut. */
  *end(): Generator<ModelPart> {
    this.calls.throwIfMisled()
    if (!this.finish && (this.#isInStep || this.#isInText))
      throw interruptedError("The route's stream ended before the answer was complete.")
    for (const chunk of this.calls.open.values()) yield { type: 'tool-call', ...toCall(chunk) }
    let reason = this.finish?.finishReason ?? 'other'
    // `cache` keeps only answers that ended in `stop`, and could give back nothing but their text.
    if (reason === 'stop' && this.#hasOtherParts) reason = 'other'
    yield { type: 'finish', reason: reason === 'interrupted' ? 'error' : reason }
  }

  *#readText(
    channel: Channel,
    chunk: Chunk<`${Channel}-${'start' | 'delta' | 'end'}`>,
  ): Generator<ModelPart> {
    if (!chunk.type.endsWith('end')) this.calls.throwIfMisled()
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
}
