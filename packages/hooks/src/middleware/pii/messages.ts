import { isDocument } from '../../core/documents.js'
import type { Message, ToolCall, ToolMessage } from '../../core/messages.js'
import { mapAttachment } from './attachments.js'
import { mapData, mapText, type Rewrite } from './data.js'

/** An object with one field replaced, or the object itself if the field is the same. */
export function withField<T extends object, Key extends keyof T>(object: T, key: Key, value: unknown): T {
  if (object[key] === value) return object
  // V8 in Node 20 is several times slower to spread, and to make an object with a computed key.
  const copy = Object.assign({}, object)
  copy[key] = value as T[Key]
  return copy
}

/** A list with each item replaced, or the list itself if every item is the same. */
export function mapList<T>(list: readonly T[], replace: (item: T) => T): readonly T[] {
  const copy = list.map(replace)
  return copy.some((item, index) => item !== list[index]) ? copy : list
}

/** The answer that a user's message replies to, such as "What is the name?". Documents may stand between. */
export function askedBefore(messages: readonly Message[], index: number): string | undefined {
  const message = messages[index] as Message
  if (message.role !== 'user' || message.isContext) return undefined
  let place = index - 1
  while (place >= 0 && isDocument(messages[place] as Message)) place--
  const previous = place < 0 ? undefined : messages[place]
  return previous?.role === 'assistant' ? previous.content : undefined
}

/** The name of the tool that a result is from, by its call. */
export function toolOf(result: ToolMessage, messages: readonly Message[]): string | undefined {
  const before = messages.slice(0, messages.lastIndexOf(result))
  const response = before.findLast((message) => message.role === 'assistant')
  return response?.toolCalls?.find(({ id }) => id === result.toolCallId)?.name
}

interface MessageContext {
  /** The answer that the message replies to. */
  asked?: string
  /** Gives the form of a call's input that is to be rewritten. */
  inputOf?(call: ToolCall): unknown
}

/** Rewrites every text in a message, always in the same order. A message that does not change keeps its identity. */
export function mapMessage(
  message: Message,
  rewrite: Rewrite,
  { asked, inputOf }: MessageContext = {},
): Message {
  const { content } = message
  const mapWords = (text: string) => mapText(text, rewrite, { asked })
  if (typeof content !== 'string') {
    const parts = mapList(content, (part) => {
      if (part.type === 'text') return withField(part, 'text', mapWords(part.text))
      if (part.type !== 'file') return part
      const file = mapAttachment(part, (text) => mapText(text, rewrite))
      return withField(file, 'filename', part.filename && rewrite(part.filename))
    })
    return withField(message, 'content', parts)
  }
  if (message.role !== 'assistant') return withField(message, 'content', mapWords(content))
  const { reasoning, toolCalls } = message
  const mapCall = (call: ToolCall) =>
    withField(call, 'input', mapData(inputOf?.(call) ?? call.input, rewrite))
  const thought = withField(message, 'reasoning', reasoning && rewrite(reasoning))
  const said = withField(thought, 'content', mapWords(content))
  return withField(said, 'toolCalls', toolCalls && mapList(toolCalls, mapCall))
}
