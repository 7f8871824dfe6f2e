import { optionError, refuseUnknown } from '../../core/errors.js'
import type { Message } from '../../core/messages.js'
import type { Awaitable } from '../../core/middleware.js'
import type { Model, ModelRequest } from '../../core/model.js'
import { toBase64 } from './base64.js'
import { connectionLost, foreignResponse, fromWireError } from './remote-errors.js'
import { DATA_PREFIX, STREAM_TYPE, WIRE_VERSION, type WireEvent, type WireFailure } from './wire.js'

export interface RemoteModelOptions {
  /** The model's id in the browser's events, cache keys and prices. Default: `remote`. */
  id?: string
  /** More headers, such as a token. A function is asked before each call. */
  headers?: HeadersInit | (() => Awaitable<HeadersInit>)
  /** `include` sends cookies to a handler on another origin. Default: `same-origin`. */
  credentials?: RequestCredentials
  /** Default: the global `fetch`. */
  fetch?: (url: string | URL, init: RequestInit) => Promise<Response>
}

const encode = (data: string | URL | Uint8Array) => (data instanceof Uint8Array ? toBase64(data) : data)

/** Only what the server reads: whatever else the app keeps on a message, no guard has scanned. */
function toWire(message: Message): object | object[] {
  const { role, content } = message
  if (role === 'system') return []
  if (role === 'assistant') return { role, content, toolCalls: message.toolCalls }
  if (role === 'tool') return { role, content, toolCallId: message.toolCallId, isError: message.isError }
  if (typeof content === 'string') return { role, content }
  const parts = content.map((part) => {
    if (part.type === 'image') return { ...part, image: encode(part.image) }
    return part.type === 'file' ? { ...part, data: encode(part.data) } : part
  })
  return { role, content: parts }
}

const toBody = ({ messages, tools }: ModelRequest) =>
  JSON.stringify({
    version: WIRE_VERSION,
    messages: messages.flatMap(toWire),
    tools: tools?.map((tool) => tool.name),
  })

async function* readEvents(body: ReadableStream<Uint8Array>, signal: AbortSignal): AsyncGenerator<WireEvent> {
  const reader = body.getReader()
  const decoder = new TextDecoder()
  let unfinished = ''
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      const lines = decoder.decode(read.value, { stream: true }).split('\n')
      lines[0] = unfinished + lines[0]
      unfinished = lines.pop() as string
      for (const line of lines)
        if (line.startsWith(DATA_PREFIX)) yield JSON.parse(line.slice(DATA_PREFIX.length))
    }
  } catch (error) {
    signal.throwIfAborted()
    // A syntax error quotes the text around it.
    throw connectionLost(error instanceof SyntaxError ? undefined : error)
  } finally {
    reader.cancel().catch(() => {})
  }
}

/**
 * A model that is your own server's `createHandler`. The server's refusals arrive as the same typed errors,
 * and its flags join the run's. System messages and settings are not sent: the server decides them.
 *
 * @example
 * createAgent({ model: remoteModel('/api/chat'), middleware: [pii()] })
 */
export function remoteModel(url: string | URL, options: RemoteModelOptions = {}): Model {
  const { id = 'remote', headers: given, credentials, fetch: send, ...rest } = options
  // Checked by hand, so that a page that has no built-in needs no schema library.
  if (typeof url !== 'string' && !(url instanceof URL))
    throw optionError('remoteModel', "the first argument must be the handler's URL.")
  refuseUnknown('remoteModel', rest)
  return {
    id,
    async *stream(request, { signal }) {
      const headers = new Headers(typeof given === 'function' ? await given() : given)
      headers.set('content-type', 'application/json')
      const init = { method: 'POST', headers, body: toBody(request), credentials, signal }
      const response = await (send ?? fetch)(url, init).catch((error) => {
        signal.throwIfAborted()
        throw connectionLost(error)
      })
      if (!response.ok || !response.body || !response.headers.get('content-type')?.startsWith(STREAM_TYPE)) {
        const failure: WireFailure | undefined = await response.json().catch(() => signal.throwIfAborted())
        if (!failure?.version || !failure.error?.userMessage) throw foreignResponse(response)
        for (const flag of failure.flags) yield { type: 'flag', flag }
        throw fromWireError(failure.error)
      }
      for await (const event of readEvents(response.body, signal)) {
        if (event.type === 'error') throw fromWireError(event.error)
        yield event
        if (event.type === 'finish') return
      }
      signal.throwIfAborted()
      throw connectionLost()
    },
  }
}
