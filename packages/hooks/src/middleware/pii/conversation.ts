import type { Message, ToolCall } from '../../core/messages.js'
import { findSpans } from '../../detect/scanner.js'
import { mapData, mapText, type Rewrite } from './data.js'
import type { Vault } from './vault.js'

/** An object with one field replaced, or the object itself if the field is the same. */
export function withField<T, Key extends keyof T>(object: T, key: Key, value: unknown): T {
  if (object[key] === value) return object
  // A computed key inside the literal is several times slower.
  const copy = { ...object }
  copy[key] = value as T[Key]
  return copy
}

/** A list with each item replaced, or the list itself if every item is the same. */
export function mapList<T>(list: readonly T[], replace: (item: T) => T): readonly T[] {
  const copy = list.map(replace)
  return copy.some((item, index) => item !== list[index]) ? copy : list
}

interface Seen {
  hidden: Message
  /** The kind of each value that was hidden in it. */
  kinds: string[]
  revision: number
}

/** Hides the personal data in a run's messages. Each message is scanned once, however often it is sent. */
export class Conversation {
  /**
   * The tool inputs that real values were put into, as the model wrote them. Hiding those again by detection
   * would miss a value that the model had glued to other text.
   */
  readonly written = new Map<unknown, unknown>()
  readonly #seen = new Map<Message, Seen>()
  /** Goes up when a value is learnt that a message seen before may hold undetected. */
  #revision = 0
  #considered = 0

  constructor(
    readonly vault: Vault,
    /** The last system prompt in which no pattern matched. The layer's runs share it: most send the same one. */
    readonly plain: { prompt?: string },
  ) {}

  /** Gives the messages as a model may see them. Adds the kind of each hidden value to `hidden`. */
  hide(messages: readonly Message[], hidden: string[]): readonly Message[] {
    const { vault } = this
    const seen = this.#seen
    const isHidden = (message: Message) => {
      const entry = seen.get(message)
      return entry?.hidden === message && entry.revision === this.#revision
    }
    if (this.#considered === vault.learnt.length && messages.every(isHidden)) return messages
    const marked = new Set<Message>()
    const rewriter = vault.read((reader) => {
      for (const message of messages) {
        const prompt = message.role === 'system' && message.content
        if (seen.has(message) || prompt === this.plain.prompt) continue
        if (this.#mapMessage(message, reader) !== message) marked.add(message)
        else if (prompt) this.plain.prompt = prompt
      }
    })
    if (seen.size && vault.learnt.slice(this.#considered).some((value) => this.#needsCue(value)))
      this.#revision++
    this.#considered = vault.learnt.length
    const revision = this.#revision
    return mapList(messages, (message) => {
      let entry = seen.get(message)
      if (entry?.revision !== revision) {
        const kinds = entry?.kinds ?? []
        const render = vault.hide(kinds, message.role === 'user' || message.role === 'system')
        const last = entry?.hidden ?? message
        // JSON is slow to take apart a second time, and without escapes its text shows every value.
        const clean =
          last.role === 'tool' &&
          !marked.has(message) &&
          !last.content.includes('\\') &&
          !vault.mentions(last.content)
        entry = { hidden: clean ? last : this.#mapMessage(last, rewriter(render)), kinds, revision }
        seen.set(message, entry)
        if (entry.hidden !== message) seen.set(entry.hidden, { hidden: entry.hidden, kinds: [], revision })
      }
      for (const kind of entry.kinds) hidden.push(kind)
      return entry.hidden
    })
  }

  mapCall(call: ToolCall, rewrite: Rewrite): ToolCall {
    return withField(call, 'input', mapData(this.written.get(call.input) ?? call.input, rewrite))
  }

  #needsCue(value: string): boolean {
    return findSpans({ ...this.vault.detector, lexicon: undefined }, value)[0]?.end !== value.length
  }

  #mapMessage(message: Message, rewrite: Rewrite): Message {
    const { content } = message
    if (typeof content !== 'string') {
      const parts = mapList(content, (part) =>
        part.type === 'text'
          ? withField(part, 'text', rewrite(part.text))
          : part.type === 'file'
            ? withField(part, 'filename', part.filename && rewrite(part.filename))
            : part,
      )
      return withField(message, 'content', parts)
    }
    if (message.role === 'tool') return withField(message, 'content', mapText(content, rewrite))
    if (message.role !== 'assistant') return withField(message, 'content', rewrite(content))
    const { reasoning, toolCalls } = message
    const thought = withField(message, 'reasoning', reasoning && rewrite(reasoning))
    const said = withField(thought, 'content', rewrite(content))
    return withField(
      said,
      'toolCalls',
      toolCalls && mapList(toolCalls, (call) => this.mapCall(call, rewrite)),
    )
  }
}
