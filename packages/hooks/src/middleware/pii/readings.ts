import type { Message, ToolCall } from '../../core/messages.js'
import type { Finder } from './finder.js'
import { askedBefore, mapMessage, toolOf } from './messages.js'
import { type Piece, readPieces, type Walk } from './pieces.js'
import type { Policy } from './policy.js'
import type { Item } from './report.js'
import type { Vault } from './vault.js'

/**
 * Where a message comes from, which decides what a placeholder in it means.
 * - `input`: the app. The placeholder is a browser's, or a leftover, and passes unless this run has given it out.
 * - `result`: a tool, during this run. The placeholder was stored by some other conversation.
 * - `layer`: an inner layer, which may have copied it from a message that was already hidden.
 */
export type Origin = 'input' | 'result' | 'layer'

/** A message, and what was found in it. */
export interface Reading {
  message: Message
  walk: Walk<Message>
  pieces: Piece[]
  origin: Origin
  /** The reader wrote it, or may see all of it. */
  isOwn: boolean
  /** The message as a model may see it, with the values hidden in it and the finder's revision at the time. */
  hidden: { message: Message; items: Item[]; revision: number } | undefined
}

/** Scans each message of a run once, however often it is sent. */
export class Readings {
  /** Tool inputs as the model wrote them, by the inputs that took their place. */
  readonly written = new Map<unknown, unknown>()
  /** The kinds whose masks the user typed, as in a template. Any other mask stands for a value. */
  readonly typedMasks = new Set<string>()
  /** The content is kept too, since a layer may change a message in place. */
  readonly #byMessage = new Map<Message, { reading: Reading; content: unknown }>()
  readonly #resultIds = new Set<string>()

  constructor(
    readonly policy: Policy,
    readonly finder: Finder,
    readonly vault: Vault,
  ) {}

  get(message: Message): Reading | undefined {
    const known = this.#byMessage.get(message)
    return known?.content === message.content ? known.reading : undefined
  }

  set(message: Message, reading: Reading): void {
    this.#byMessage.set(message, { reading, content: message.content })
  }

  /** A call's input as the model wrote it. Detection would miss a restored value that is glued to other text. */
  readonly inputOf = ({ input }: ToolCall) => this.written.get(input) ?? input

  /** The reading of one of a list's messages. With `origin: 'result'`, what is not a new tool result is `input`. */
  read(messages: readonly Message[], index: number, origin: Origin): Reading {
    const message = messages[index] as Message
    const known = this.get(message)
    if (known) return known
    const context = { asked: askedBefore(messages, index), inputOf: this.inputOf }
    const walk: Walk<Message> = (rewrite) => mapMessage(message, rewrite, context)
    const pieces =
      message.role === 'system' ? this.#readPrompt(message.content) : readPieces(this.finder, walk)
    const isNewResult = message.role === 'tool' && !this.#resultIds.has(message.toolCallId)
    const reading: Reading = {
      message,
      walk,
      pieces,
      origin: origin === 'result' && !isNewResult ? 'input' : origin,
      isOwn: this.#isOwn(message, messages),
      hidden: undefined,
    }
    this.#register(reading)
    return reading
  }

  #readPrompt(prompt: string): Piece[] {
    const pieces = this.policy.scanPrompt(prompt)
    for (const { text, spans } of pieces) this.finder.remember(text, spans)
    return pieces.map((piece) => ({ ...piece, count: 0 }))
  }

  #isOwn(message: Message, messages: readonly Message[]): boolean {
    if (message.role === 'user') return !message.isContext
    // The reader has seen all of an earlier answer, but not the inputs of its calls.
    if (message.role === 'assistant') return !message.toolCalls?.length
    if (message.role === 'system') return true
    const { restoreFrom } = this.policy.settings
    return (
      !message.isError && restoreFrom.some((name) => name === (message.name ?? toolOf(message, messages)))
    )
  }

  #register(reading: Reading): void {
    const { message, origin, pieces } = reading
    this.set(message, reading)
    if (message.role === 'tool') this.#resultIds.add(message.toolCallId)
    const isTyped = origin === 'input' && (message.role === 'user' || message.role === 'system')
    for (const { spans } of pieces) {
      for (const span of spans) {
        if (span.number) this.vault.reserve(span)
        else if (span.number === 0 && isTyped) this.typedMasks.add(span.kind)
      }
    }
  }
}
