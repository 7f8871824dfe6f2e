import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'

/** What the server answers to one request. */
export interface ProviderTurn {
  /** A list is streamed as those chunks. */
  text?: string | string[]
  reasoning?: string | string[]
  /** A string `input` is sent as it is, so it may be malformed. */
  toolCalls?: { id?: string; name: string; input: unknown; thoughtSignature?: string }[]
  /** `null` leaves usage out. Default: 10 in, 5 out. */
  usage?: object | null
  finishReason?: string
  /** Fails the request with this HTTP status. */
  status?: number
  headers?: Record<string, string>
  /** Answers with exactly this body: an error's, or an unstreamed answer in another format. */
  json?: object
  /** Ends a stream after its text, with no finish reason. */
  cut?: boolean
  /** Ends a stream with this error chunk, after its text. */
  error?: { message: string; code?: string | number }
  /** Keeps a stream open after its text, until the client leaves. */
  hang?: boolean
  /** Streams exactly these events, for a provider with another format. */
  events?: object[]
}

export interface ProviderRequest {
  // biome-ignore lint/suspicious/noExplicitAny: tests read whatever the client sent
  body: any
  url: string | undefined
  headers: IncomingHttpHeaders
  /** Settles when the response has ended or the client has left. */
  closed: Promise<unknown>
}

const CORS = {
  'access-control-allow-origin': '*',
  'access-control-allow-headers': '*, authorization',
  'access-control-expose-headers': '*',
}

function answer(turn: ProviderTurn, streams: boolean, response: ServerResponse): void {
  const send = (status: number, type: string) =>
    response.writeHead(status, { ...CORS, 'content-type': type, ...turn.headers })
  if (turn.status || (turn.json && !streams)) {
    const body = turn.json ?? { error: { message: `Status ${turn.status}` } }
    send(turn.status ?? 200, 'application/json').end(JSON.stringify(body))
    return
  }
  const text = [turn.text ?? []].flat()
  const reasoning = [turn.reasoning ?? []].flat()
  const calls = turn.toolCalls?.map(({ id, name, input, thoughtSignature }, index) => ({
    index,
    id: id ?? `call_${index}`,
    type: 'function',
    function: { name, arguments: typeof input === 'string' ? input : JSON.stringify(input) },
    extra_content: thoughtSignature && { google: { thought_signature: thoughtSignature } },
  }))
  const head = { id: 'chatcmpl-1', created: 1767225600, model: 'loopback' }
  const { usage = { prompt_tokens: 10, completion_tokens: 5 } } = turn
  const finish_reason = turn.finishReason ?? (calls ? 'tool_calls' : 'stop')
  if (!streams) {
    const message = {
      role: 'assistant',
      content: text.join(''),
      reasoning_content: reasoning.join(''),
      tool_calls: calls,
    }
    send(200, 'application/json').end(
      JSON.stringify({ ...head, choices: [{ index: 0, message, finish_reason }], usage }),
    )
    return
  }
  send(200, 'text/event-stream').flushHeaders()
  const event = (data: object) =>
    response.write(`${'type' in data ? `event: ${data.type}\n` : ''}data: ${JSON.stringify(data)}\n\n`)
  const delta = (delta: object) => event({ ...head, choices: [{ index: 0, delta }] })
  for (const data of turn.events ?? []) event(data)
  for (const chunk of reasoning) delta({ reasoning_content: chunk })
  for (const chunk of text) delta({ content: chunk })
  for (const call of calls ?? []) delta({ tool_calls: [call] })
  if (turn.hang) return
  if (turn.cut) return void response.end()
  if (turn.error) event({ error: turn.error })
  else if (!turn.events) event({ ...head, choices: [{ index: 0, delta: {}, finish_reason }], usage })
  response.end(turn.events ? '' : 'data: [DONE]\n\n')
}

/**
 * A loopback server that speaks OpenAI's chat completions, streamed or not, and allows any origin.
 * It plays the turns in order and repeats the last, or asks a function for each.
 *
 * @example
 * const server = await startProviderServer([{ text: ['你', '好'] }])
 * createOpenAICompatible({ name: 'test', baseURL: server.baseURL })('any-model')
 */
export async function startProviderServer(
  turns: ProviderTurn[] | ((body: ProviderRequest['body']) => ProviderTurn),
) {
  const requests: ProviderRequest[] = []
  const server = createServer(async (request, response) => {
    if (request.method !== 'POST') return void response.writeHead(204, CORS).end()
    const closed = once(response, 'close')
    const body: ProviderRequest['body'] = await json(request).catch(() => undefined)
    if (!body) return answer({ status: 400 }, false, response)
    requests.push({ body, url: request.url, headers: request.headers, closed })
    const turn = Array.isArray(turns) ? (turns[requests.length - 1] ?? turns.at(-1)) : turns(body)
    answer(turn ?? {}, !!body.stream || (!!turn?.events && !turn.json), response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    baseURL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    async close() {
      server.closeAllConnections()
      await once(server.close(), 'close')
    },
  }
}
