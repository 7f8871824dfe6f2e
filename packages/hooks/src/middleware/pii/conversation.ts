import type { Message, ToolCall } from '../../core/messages.js'
import type { RunInfo } from '../../core/middleware.js'
import { placeholderFor } from '../../detect/placeholder.js'
import type { Span } from '../../detect/rule.js'
import type { Replace } from '../../text/replacer.js'
import { mapData } from './data.js'
import { Finder, isValue } from './finder.js'
import { Lookups } from './lookups.js'
import { mapList, mapMessage } from './messages.js'
import { type Piece, readPieces, refreshPieces, replaceAll, replacePieces, type Walk } from './pieces.js'
import type { Policy } from './policy.js'
import type { Item } from './report.js'
import { isExact, plainValue } from './values.js'
import { Vault } from './vault.js'

/**
 * Where a message comes from, which decides what a placeholder in it means.
 * - `input`: the app. The placeholder is a browser's, or a leftover, and passes unless this run has given it out.
 * - `result`: a tool, during this run. The placeholder was stored by some other conversation.
 * - `layer`: an inner layer, which may have copied it from a message that was already hidden.
 */
type Origin = 'input' | 'result' | 'layer'

interface Reading {
  message: Message
  walk: Walk<Message>
  pieces: Piece[]
  origin: Origin
  isOwn: boolean
  hidden?: Message
  /** The values that were hidden in it. */
  found: Item[]
  revision: number
}

/** Hides the personal data in a run's messages. Each message is scanned once, however often it is sent. */
export class Conversation {
  readonly finder: Finder
  readonly lookups: Lookups
  readonly vault: Vault
  /** Tool inputs as the model wrote them, by the inputs that took their place. */
  readonly written = new Map<unknown, unknown>()
  /** The kinds whose masks the user typed, as in a template. Any other mask stands for a value. */
  readonly typedMasks = new Set<string>()
  /** The kinds that the model has seen a placeholder or a mask of. */
  readonly hiddenKinds = new Set<string>()
  readonly #readings = new Map<Message, Reading>()
  readonly #toolNames = new Map<string, string>()
  readonly #resultIds = new Set<string>()
  hasBegun = false

  /** `all` lists the conversations of the run's `pii` layers. This one joins it. */
  constructor(
    readonly policy: Policy,
    run: RunInfo,
    all: Conversation[],
  ) {
    this.finder = new Finder(policy.detector)
    this.lookups = new Lookups(policy.settings, this.finder, run)
    this.vault = new Vault(all)
    all.push(this)
  }

  hasRead(message: Message): boolean {
    return this.#readings.has(message)
  }

  /** Scans messages that may not be sent. An outer layer may drop the turn that says what a value is. */
  read(messages: readonly Message[], origin: 'input' | 'layer'): void {
    let asked: string | undefined
    for (const message of messages) {
      if (!this.#readings.has(message)) this.#read(message, origin, asked)
      if (message.role === 'assistant') asked = message.content
    }
  }

  /** Gives the messages as a model may see them, and the values that this hid. */
  hide(
    messages: readonly Message[],
    origin: 'input' | 'layer',
  ): { messages: readonly Message[]; found: Item[] } {
    this.read(messages, origin)
    const revision = this.hasBegun ? this.finder.checkRevision() : this.finder.skipRevision()
    this.hasBegun = true
    const found: Item[] = []
    const hidden = mapList(messages, (message) => {
      const reading = this.#readings.get(message) as Reading
      if (reading.revision !== revision) this.#hide(reading, revision)
      if (message === reading.message) for (const item of reading.found) found.push(item)
      return reading.hidden as Message
    })
    return { messages: hidden, found }
  }

  /** Takes the values in some data for the reader's own. */
  claim(data: unknown): void {
    const keep: Replace<Span> = (span, written, { structure }) => {
      if (isValue(span) && !this.policy.masks(span.kind))
        this.vault.keep(span, plainValue(span.kind, written, structure), { isOwn: true })
      return undefined
    }
    replaceAll(this.finder, (rewrite) => mapData(data, rewrite), keep)
  }

  /** A call's input as the model wrote it. Detection would miss a restored value that is glued to other text. */
  readonly inputOf = ({ input }: ToolCall) => this.written.get(input) ?? input

  #read(message: Message, from: Origin, asked: string | undefined): void {
    const { finder } = this
    const context = {
      asked: message.role === 'user' && !message.isContext ? asked : undefined,
      inputOf: this.inputOf,
    }
    const walk: Walk<Message> = (rewrite) => mapMessage(message, rewrite, context)
    const pieces =
      message.role === 'system'
        ? this.policy
            .scanPrompt(message.content)
            .map((piece) => ({ ...piece, spans: finder.remember(piece.text, piece.spans) }))
        : readPieces(finder, walk)
    let origin = from
    if (message.role === 'assistant') {
      for (const { id, name } of message.toolCalls ?? []) this.#toolNames.set(id, name)
    } else if (message.role === 'tool') {
      if (from === 'input' && this.hasBegun && !this.#resultIds.has(message.toolCallId)) origin = 'result'
      this.#resultIds.add(message.toolCallId)
    }
    const isTyped = origin === 'input' && (message.role === 'user' || message.role === 'system')
    for (const { spans } of pieces) {
      for (const span of spans) {
        if (span.number) this.vault.reserve(span)
        if (span.number === 0 && isTyped) this.typedMasks.add(span.kind)
      }
    }
    const isOwn = this.#isOwn(message)
    this.#readings.set(message, { message, walk, pieces, origin, isOwn, found: [], revision: -1 })
  }

  /** Whether the reader wrote a message, or may see all of it. */
  #isOwn(message: Message): boolean {
    if (message.role === 'user') return !message.isContext
    if (message.role !== 'tool') return message.role === 'system'
    const name = message.name ?? this.#toolNames.get(message.toolCallId) ?? ''
    return !message.isError && this.policy.settings.restoreFrom.includes(name)
  }

  #hide(reading: Reading, revision: number): void {
    const { finder, vault, policy } = this
    const { message, pieces, walk } = reading
    reading.revision = revision
    if (!refreshPieces(finder, pieces) && reading.hidden) return
    // An answer repeats a short value only because it was restored there.
    if (message.role === 'assistant')
      for (const piece of pieces) piece.spans = finder.withShort(piece.text, piece.spans)
    const found: Item[] = []
    const hidden = replacePieces(pieces, walk, (span, written, { structure }) => {
      const { kind } = span
      if (isValue(span) || isExact(span, written)) this.hiddenKinds.add(kind)
      if (!isValue(span)) return this.#isStale(span, written, reading) ? placeholderFor(kind) : undefined
      if (policy.masks(kind)) {
        found.push({ kind, value: written })
        return placeholderFor(kind)
      }
      // The reader has already seen what an earlier answer shows.
      const isOwn = reading.isOwn || (message.role === 'assistant' && message.content.includes(written))
      const entry = vault.keep(span, plainValue(kind, written, structure), { isOwn })
      found.push(entry.whole ?? entry)
      return vault.placeholderOf(entry)
    })
    reading.found = found
    reading.hidden = hidden ?? message
    this.#readings.set(reading.hidden, reading)
  }

  /** Whether the model would take a placeholder for one of this conversation's, which it is not. */
  #isStale(span: Span, written: string, { message, origin }: Reading): boolean {
    if (!span.number || origin === 'layer' || message.role === 'assistant') return false
    if (this.vault.byPlaceholder(span)) return true
    return origin === 'result' && isExact(span, written) && !this.vault.isSiblings(span)
  }
}
