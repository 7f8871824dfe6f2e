import type { Message } from '../../core/messages.js'
import type { ModelRequest } from '../../core/model.js'

/** An adapter's function under this key gives what else it sends with a request, so that requests are told apart. */
export const ALSO_SENT = Symbol.for('stockpilot.alsoSent')

/** What a model, or a guarded server, reads of a message. Other fields, such as an id or a time, are the app's own. */
const MESSAGE_FIELDS = [
  'role',
  'content',
  'isContext',
  'isUntrusted',
  'toolCalls',
  'reasoning',
  'providerData',
  'toolCallId',
  'name',
  'isError',
]

const asSent = (message: Message) =>
  Object.fromEntries(Object.entries(message).filter(([field]) => MESSAGE_FIELDS.includes(field)))

/** Throws at what JSON would flatten, such as a `Map` or a `Blob`, so that unlike requests never look alike. */
function spell(_: string, value: unknown): unknown {
  if (Object(value) !== value || Array.isArray(value)) return value
  if (value instanceof Uint8Array) return { bytes: value.join() }
  // A class may keep its data out of JSON's sight. A plain object, of any realm, has nothing above its prototype.
  if (!Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value)) return value
  throw new TypeError('Not plain data')
}

/** The whole request as text, or nothing if part of it cannot be compared. */
export function describeRequest(
  request: ModelRequest & { [ALSO_SENT]?: (request: ModelRequest) => unknown },
): string | undefined {
  // Two providers may serve different models under one id.
  const { id, provider } = request.model
  const model = [id, String(provider)]
  const messages = request.messages.map(asSent)
  try {
    return JSON.stringify({ ...request, model, messages, alsoSent: request[ALSO_SENT]?.(request) }, spell)
  } catch {
    return undefined
  }
}
