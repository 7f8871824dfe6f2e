import { type Message, questionRange, textOf, type UserMessage } from './messages.js'
import type { ModelRequest } from './model.js'

const OPEN = '<document>\n'
const CLOSE = '\n</document>'

/** Whether a message is one document of the run's `context`, and not something that the user wrote. */
export const isDocument = (message: Message): message is UserMessage =>
  message.role === 'user' && !!message.isContext

/** Puts the run's documents before the question, one message each, so that every guard reads them. */
export function withDocuments(request: ModelRequest, documents: readonly string[]): ModelRequest {
  const { messages } = request
  if (!documents.length || messages.some(isDocument)) return request
  const { start } = questionRange(messages)
  const added = documents.map((content): Message => ({ role: 'user', content, isContext: true }))
  return { ...request, messages: [...messages.slice(0, start), ...added, ...messages.slice(start)] }
}

/** Tells the model which messages are documents. Layers see them bare, so that JSON is still JSON to them. */
export const labelDocuments = (request: ModelRequest): ModelRequest => ({
  ...request,
  messages: request.messages.map((message) =>
    isDocument(message) ? { ...message, content: OPEN + textOf(message) + CLOSE } : message,
  ),
})

/** A document's own text. One that a browser's run sent to a server's comes with its label. */
export function documentOf(message: Message): string {
  const text = textOf(message)
  return text.startsWith(OPEN) && text.endsWith(CLOSE) ? text.slice(OPEN.length, -CLOSE.length) : text
}
