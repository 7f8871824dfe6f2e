import { createParser } from 'eventsource-parser'
import { ignore } from '../../core/async.js'
import { interruptedError } from '../../core/errors.js'
import type { Model, ModelPart, ModelRequest } from '../../core/model.js'
import { WITHHELD, withholdMcp } from '../../host/mcp.js'
import { inBatches } from './batches.js'
import { ProviderError, Unreachable } from './errors.js'
import type { Format, Reader } from './wire/format.js'
import type { Json } from './wire/json.js'
import { Reply } from './wire/reply.js'

export interface Provider {
  /** The model that the client named. */
  id: string
  host: string
  streams: boolean
  format: Format
  mcpServers: string[]
  /** Sends a request to the address that the client called, without the `withheld` MCP servers. */
  send(request: ModelRequest, withheld: string[], signal: AbortSignal): Promise<Response>
  /** Told of each attempt once the provider has accepted it, and with nothing if it then fails. */
  onReply(reply: Reply | undefined): void
}

/** Parses a response or an event, and throws the error that it reports. */
function parse(text: string, headers: Headers): Json {
  let data: Json
  try {
    data = Object(JSON.parse(text))
  } catch {
    // The parser's own message would quote the text.
    throw interruptedError('The provider sent something that is not JSON.')
  }
  const error = data.error ?? data.response?.error ?? (data.type === 'error' && data)
  if (error) throw new ProviderError(JSON.stringify(data.error ? data : { error }), headers)
  return data
}

function broken(cause: unknown): never {
  throw interruptedError('The connection to the provider broke.', cause)
}

/** Some gateways answer a request for a stream all at once, or name no type. */
function isEventStream({ headers }: Response, streams: boolean): boolean {
  const type = headers.get('content-type') ?? ''
  return type.includes('event-stream') || (streams && !type.includes('json'))
}

/** Gives the reader a stream's events as its bytes arrive. */
function eventFeed(reader: Reader, headers: Headers) {
  const decoder = new TextDecoder()
  let isDone = false
  const parser = createParser({
    onEvent({ data }) {
      if (data === '[DONE]') isDone = true
      else if (data && !reader.skim?.(data)) reader.event(parse(data, headers), data)
    },
  })
  return {
    feed: (bytes: Uint8Array) => parser.feed(decoder.decode(bytes, { stream: true })),
    end: () => reader.end?.({ isDone }),
  }
}

/** The provider behind a client's request, as a model. */
export function providerModel({ id, host, streams, format, mcpServers, send, onReply }: Provider): Model {
  async function* stream(
    given: ModelRequest,
    { signal }: { signal: AbortSignal },
  ): AsyncGenerator<ModelPart> {
    const { request, withheld } = withholdMcp(given, mcpServers)
    if (withheld.length) yield WITHHELD
    const response = await send(request, withheld, signal).catch((cause) => {
      throw new Unreachable(cause)
    })
    const { headers, body } = response
    if (!response.ok) throw new ProviderError(await response.text().catch(() => ''), headers, response.status)
    const reply = new Reply(headers)
    const reader = format.reader(reply)
    const bytes = body && isEventStream(response, streams) ? body.getReader() : undefined
    let isWhole = false
    // An abort does not wait for this generator, and by the time it ends the next attempt may be under way.
    const abandon = () => {
      signal.removeEventListener('abort', abandon)
      if (isWhole) return
      bytes?.cancel().catch(ignore)
      onReply(undefined)
    }
    try {
      signal.throwIfAborted()
      signal.addEventListener('abort', abandon)
      onReply(reply)
      if (bytes) {
        const events = eventFeed(reader, headers)
        const nextBatch = inBatches(bytes)
        for (;;) {
          const batch = await nextBatch().catch(broken)
          if (!batch.length) break
          try {
            for (const chunk of batch) events.feed(chunk)
          } finally {
            // What came before an error counts: it may be the start of a tool.
            for (const part of reply.take()) yield part
          }
        }
        events.end()
      } else reader.whole(parse(await response.text().catch(broken), headers))
      yield* reply.take()
      isWhole = !!reply.reason && reply.reason !== 'error'
      yield reply.finish(format.usageOf(reply.head.usage ?? undefined))
    } finally {
      if (signal.aborted) bytes?.cancel().catch(ignore)
      else abandon()
    }
  }

  return { id, provider: host, stream }
}
