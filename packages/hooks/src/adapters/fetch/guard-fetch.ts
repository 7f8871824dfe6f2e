import type { Middleware } from '../../core/middleware.js'
import { createPipeline } from '../../core/pipeline.js'
import { createHost } from '../../host/host.js'
import { askerOptions } from '../../host/options.js'
import { parseOptions } from '../../internal/options.js'
import { anthropicMessages } from './anthropic/index.js'
import { chatCompletions } from './chat/index.js'
import { ClientRequest, type Fetch } from './client-request.js'
import { errorResponse, Unreachable } from './errors.js'
import { type GuardedRequest, type GuardFetchOptions, guardFetchOptions } from './options.js'
import { redactFields } from './redact-fields.js'
import { respond } from './respond.js'
import { responses } from './responses/index.js'
import { nameResults } from './wire/calls.js'
import type { Format } from './wire/format.js'
import { cannotGuard, rawOf } from './wire/json.js'

/** Endpoints that ask a model for an answer, by how their paths end. */
const FORMATS: Record<string, Format> = {
  '/chat/completions': chatCompletions,
  '/responses': responses,
  '/messages': anthropicMessages,
}

/** Endpoints that take text and give none back, with the fields that hold it. */
const REDACTED: Record<string, string[]> = {
  '/embeddings': ['input'],
  '/moderations': ['input'],
  '/rerank': ['query', 'documents'],
  '/messages/count_tokens': ['system', 'messages'],
  '/responses/input_tokens': ['instructions', 'input'],
}

/** Where a provider gives back what it has stored, as the model wrote it. */
const STORED_ANSWERS = /\/(responses|conversations|chat\/completions)(\/|$)/

const byEnding = <T>(table: Record<string, T>, path: string) =>
  Object.entries(table).find(([ending]) => path.endsWith(ending))?.[1]

/**
 * Puts a stack in front of any client that takes a `fetch` and speaks OpenAI's Chat Completions or Responses, or
 * Anthropic's Messages. All the requests of the client's tool loop are one run. Make it once: it holds the limits
 * and the runs under way.
 *
 * @example
 * new OpenAI({ fetch: guardFetch([guardrail(), pii()]) })
 */
export function guardFetch(
  middleware: Middleware | readonly Middleware[],
  options?: GuardFetchOptions,
): Fetch {
  const { fetch, identify, onAnswer, unguarded, idleSeconds } = parseOptions(
    'guardFetch',
    guardFetchOptions,
    options,
  )
  const stack = [middleware].flat()
  const host = createHost(stack, { idleSeconds, sourceOf: rawOf })
  const redaction = createPipeline(stack.filter(({ name }) => name === 'pii'))

  async function askerOf(request: GuardedRequest, userId: unknown) {
    const given = identify && parseOptions('guardFetch identify()', askerOptions, await identify(request))
    return { ...given, userId: given?.userId ?? (userId === undefined ? undefined : String(userId)) }
  }

  async function answer(client: ClientRequest, format: Format): Promise<Response> {
    const { url, headers } = client
    const request = { url, headers, body: await client.json() }
    const read = format.read(request.body)
    const { messages } = read
    nameResults(messages)
    if (!messages.length) throw cannotGuard('it has no messages.')
    return respond({
      host,
      input: {
        messages,
        options: await askerOf(request, read.userId),
        scope: url.origin + client.credentials,
      },
      exchange: { client, format, body: request.body, read },
      onAnswer: (report) => onAnswer?.(report, request),
    })
  }

  async function redact(client: ClientRequest, fields: string[]): Promise<Response> {
    const { url, headers } = client
    const body = await client.json()
    const asker = await askerOf({ url, headers, body }, body.user)
    return client.send(await redactFields(body, fields, redaction, asker)).catch((cause) => {
      throw new Unreachable(cause)
    })
  }

  return async (input, init) => {
    const client = new ClientRequest(fetch ?? globalThis.fetch, input, init)
    const path = client.url.pathname.replace(/\/$/, '')
    const format = client.hasBody ? byEnding(FORMATS, path) : undefined
    const fields = client.hasBody ? byEnding(REDACTED, path) : undefined
    const holdsText = client.hasBody || (client.method === 'GET' && STORED_ANSWERS.test(path))
    const isAllowed = () => unguarded.some((allowed) => `${path}/`.includes(`${allowed}/`))
    if (!format && !fields && (!holdsText || isAllowed())) return client.pass()
    try {
      if (format) return await answer(client, format)
      if (fields) return await redact(client, fields)
      throw cannotGuard(
        `guards cannot read ${client.method} ${path}. To send it as it is, list it in "unguarded".`,
      )
    } catch (error) {
      client.signal?.throwIfAborted()
      const isAnthropic = client.headers.has('anthropic-version')
      return errorResponse(error, format ?? (isAnthropic ? anthropicMessages : chatCompletions))
    }
  }
}
