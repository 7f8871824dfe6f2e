import { MiddlewareError } from './errors.js'

export type ContentPart =
  | { type: 'text'; text: string }
  | { type: 'image'; image: string | URL | Uint8Array; mediaType?: string }
  | { type: 'file'; data: string | URL | Uint8Array; mediaType: string; filename?: string }

export interface ToolCall {
  id: string
  name: string
  input: unknown
  /** Why the model's arguments could not be read. Such a call never runs: this goes back as its result. */
  problem?: string
  /** Opaque data that the provider wants back with this call, such as a thought signature. */
  providerData?: unknown
}

export interface SystemMessage {
  role: 'system'
  content: string
}

export interface UserMessage {
  role: 'user'
  content: string | ContentPart[]
  /** This is a document of the run's `context`, which the user did not write. */
  isContext?: boolean
}

export interface AssistantMessage {
  role: 'assistant'
  content: string
  toolCalls?: ToolCall[]
  reasoning?: string
  /** Written after the model had read a stranger's text, so it may repeat that text's orders. */
  isUntrusted?: boolean
  /** Opaque data that the provider wants back with this message. */
  providerData?: unknown
}

export interface ToolMessage {
  role: 'tool'
  toolCallId: string
  name?: string
  /** The tool's output: a string as it is, anything else as JSON. */
  content: string
  isError?: boolean
}

export type Message = SystemMessage | UserMessage | AssistantMessage | ToolMessage

/** A question, or a conversation that ends in one. */
export type Input = string | readonly Message[]

/** The text of a message, without its images and files. */
export function textOf({ content }: Message): string {
  return typeof content === 'string'
    ? content
    : content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n')
}

/** Where the question stands: the newest user message, and those before it with no answer between. */
export function questionRange(messages: readonly Message[]): { start: number; end: number } {
  const end = messages.findLastIndex(({ role }) => role === 'user') + 1
  if (!end) return { start: messages.length, end: messages.length }
  let start = end - 1
  for (let index = start - 1; index >= 0 && !isAnswer(messages[index] as Message); index--)
    if (messages[index]?.role === 'user') start = index
  return { start, end }
}

/** An empty assistant message, which a failed turn may leave behind, answers nothing. */
const isAnswer = ({ role, content }: Message) => role === 'tool' || (role === 'assistant' && content !== '')

export function questionOf(messages: readonly Message[]): string {
  const { start, end } = questionRange(messages)
  if (end - start === 1) return textOf(messages[start] as Message)
  const asked = messages.slice(start, end).filter(({ role }) => role === 'user')
  return asked.map(textOf).join('\n')
}

export const invalidInput = (message: string, cause?: unknown) =>
  new MiddlewareError(message, { code: 'invalid_input', httpStatus: 400, cause })

const isPart = (part?: ContentPart) =>
  part?.type === 'text' ? typeof part.text === 'string' : part?.type === 'image' || part?.type === 'file'

// Text in a shape that the guards do not read would reach the model unscanned.
export const isMessage = (message?: Message) =>
  typeof message?.content === 'string'
    ? /^(user|assistant|system|tool)$/.test(message.role)
    : message?.role === 'user' && message.content?.every?.(isPart)

export function toMessages(input: Input): Message[] {
  if (typeof input === 'string') return [{ role: 'user', content: input }]
  if (!Array.isArray(input)) throw invalidInput('Input must be a string or an array.')
  return input.map((message, index) => {
    if (isMessage(message)) return message
    throw invalidInput(`Message ${index} must have a known role and string content.`)
  })
}
