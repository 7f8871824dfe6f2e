import { createParser } from 'eventsource-parser'
import { interruptedError } from '../../core/errors.js'
import type { Model, ModelPart, ModelRequest } from '../../core/model.js'
import { Attempt } from '../../host/attempt.js'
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
    const attempt = new Attempt(signal, () => onReply(undefined))
    try {
      const response = await send(request, withheld, signal).catch((cause) => {
        throw new Unreachable(cause)
      })
      const { headers, body } = response
      if (!response.ok)
        throw new ProviderError(await response.text().catch(() => ''), headers, response.status)
      const reply = new Reply(headers)
      const reader = format.reader(reply)
      attempt.reader = body && isEventStream(response, streams) ? body.getReader() : undefined
      signal.throwIfAborted()
      onReply(reply)
      if (attempt.reader) {
        const events = eventFeed(reader, headers)
        const nextBatch = inBatches(attempt.reader)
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
      for (const part of reply.take()) yield part
      attempt.isWhole = !!reply.reason && reply.reason !== 'error'
      yield reply.finish(format.usageOf(reply.head.usage ?? undefined))
    } finally {
      attempt.end()
    }
  }

  return { id, provider: host, stream }
}
