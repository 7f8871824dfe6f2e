import { createParser } from 'eventsource-parser'
import type { Awaitable } from '../../core/async.js'
import { optionError, refuseUnknown } from '../../core/errors.js'
import type { Message } from '../../core/messages.js'
import type { Model, ModelRequest } from '../../core/model.js'
import { toBase64 } from '../../internal/base64.js'
import {
  ownKindsOf,
  vouchAfterEarlierTools,
  vouchAfterTool,
  vouchFor,
} from '../../middleware/pii/hidden-request.js'
import { connectionLost, foreignResponse, fromWireError } from './remote-errors.js'
import { STREAM_TYPE, WIRE_VERSION, type WireEvent, type WireFailure } from './wire.js'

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
  if (role === 'assistant')
    return { role, content, toolCalls: message.toolCalls, isUntrusted: message.isUntrusted }
  if (role === 'tool') return { role, content, toolCallId: message.toolCallId, isError: message.isError }
  if (typeof content === 'string') return { role, content, isContext: message.isContext }
  const parts = content.map((part) => {
    if (part.type === 'image') return { ...part, image: encode(part.image) }
    return part.type === 'file' ? { ...part, data: encode(part.data) } : part
  })
  return { role, content: parts }
}

function toBody(request: ModelRequest, runId: string | undefined): string {
  const { messages, tools, responseFormat } = request
  return JSON.stringify({
    version: WIRE_VERSION,
    messages: messages.flatMap(toWire),
    tools: tools?.map((tool) => tool.name),
    responseFormat: responseFormat?.type === 'json' ? responseFormat : undefined,
    placeholderKinds: ownKindsOf(request),
    runId,
  })
}

async function* readEvents(body: ReadableStream<Uint8Array>, signal: AbortSignal): AsyncGenerator<WireEvent> {
  const reader = body.getReader()
  const decoder = new TextDecoder()
  const arrived: string[] = []
  const parser = createParser({ onEvent: ({ data }) => arrived.push(data) })
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      parser.feed(decoder.decode(read.value, { stream: true }))
      for (const data of arrived.splice(0)) yield JSON.parse(data)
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
 * and its flags join the run's. System messages and settings are the server's to decide: only a wish for JSON is sent.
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
    isServer: true,
    async *stream(request, { signal, runId }) {
      const headers = new Headers(typeof given === 'function' ? await given() : given)
      headers.set('content-type', 'application/json')
      const init = { method: 'POST', headers, body: toBody(request, runId), credentials, signal }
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
      vouchAfterEarlierTools(request)
      for await (const event of readEvents(response.body, signal)) {
        if (event.type === 'error') throw fromWireError(event.error)
        for (const kind of event.vouchedKinds ?? []) vouchFor(request, kind)
        if (event.type === 'tool-run') vouchAfterTool(request, event.call.name)
        yield event
        if (event.type === 'finish') return
      }
      signal.throwIfAborted()
      throw connectionLost()
    },
  }
}
