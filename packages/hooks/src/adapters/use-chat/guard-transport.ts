import { type ChatTransport, DefaultChatTransport, generateId, type UIMessage, type UIMessageChunk } from 'ai'
import * as v from 'valibot'
import { MiddlewareError, optionError } from '../../core/errors.js'
import type { Middleware } from '../../core/middleware.js'
import { createPipeline } from '../../core/pipeline.js'
import { type Asker, askerOptions } from '../../host/options.js'
import { runStream } from '../../host/run-stream.js'
import { implementing, parseOptions } from '../../internal/options.js'
import { sha256 } from '../../internal/sha256.js'
import { refusesContent } from '../chat/conversation.js'
import { Exchange, type Route } from './exchange.js'
import { fromUiMessages } from './from-ui.js'

export interface GuardTransportOptions<UiMessage extends UIMessage = UIMessage> extends Asker {
  /** What reaches the route. Default: `new DefaultChatTransport()`, which posts to `/api/chat`. */
  transport?: ChatTransport<UiMessage>
}

const transportOptions = () =>
  v.strictObject({
    ...askerOptions.entries,
    transport: v.optional(implementing<ChatTransport<UIMessage>>('sendMessages')),
  })

function toStream(chunks: AsyncIterator<UIMessageChunk>): ReadableStream<UIMessageChunk> {
  return new ReadableStream(
    {
      async pull(controller) {
        const { done, value } = await chunks.next()
        if (done) controller.close()
        else controller.enqueue(value)
      },
      cancel: async () => void (await chunks.return?.()),
    },
    // A stream that fails drops what it has queued.
    { highWaterMark: 0 },
  )
}

/** The user's messages since the last answer. */
const questionIn = (messages: readonly UIMessage[]) =>
  messages.slice(messages.findLastIndex(({ role }) => role !== 'user') + 1)

/**
 * A transport for the AI SDK's `useChat` that runs a stack on the device, in front of a route that stays as it is.
 * An answer's flags are in `message.metadata.stockpilot`, and a refusal's own words in `error.message`.
 *
 * @example
 * const transport = guardTransport([guardrail(), pii()])
 * const { messages, sendMessage } = useChat({ transport })
 */
export function guardTransport<UiMessage extends UIMessage = UIMessage>(
  stack: readonly Middleware[],
  options?: GuardTransportOptions<UiMessage>,
): ChatTransport<UiMessage> {
  if (!Array.isArray(stack))
    throw optionError('guardTransport', 'the first argument must be an array of layers.')
  const { transport: inner, ...asker } = parseOptions('guardTransport', transportOptions(), options)
  const transport: ChatTransport<UIMessage> = inner ?? new DefaultChatTransport()
  const pipeline = createPipeline(stack)
  /** `useChat` keeps a refused question, which would get every later one refused too, or slip past as history. */
  const refused = new Set<string>()
  /** What was last sent, whose values a resumed stream needs. */
  let latest: { chatId: string; messages: readonly UIMessage[] } | undefined

  function respond(messages: readonly UIMessage[], route: Route, given: AbortSignal | undefined) {
    const chunks = runStream<UIMessageChunk>({ signal: given }, async (send, signal) => {
      const exchange = new Exchange(route, send)
      const last = messages.at(-1)
      try {
        return await pipeline.run(fromUiMessages(messages), { ...asker, signal }, (run) =>
          exchange.answer(run, last?.role === 'assistant' ? last : undefined),
        )
      } catch (error) {
        exchange.salvage()
        if (!exchange.hasReachedRoute && refusesContent(error))
          for (const { id } of questionIn(messages)) refused.add(id)
        // `useChat` apps show `message`. A mistake in the stack keeps the words that name it.
        if (error instanceof MiddlewareError && (error.refusal || error.retryable))
          error.message = error.userMessage
        throw error
      }
    })
    return toStream(chunks)
  }

  return {
    resumeStreamIsReplay: transport.resumeStreamIsReplay,
    close: transport.close?.bind(transport),

    async sendMessages(request) {
      // The newest message is being asked, even if it is an edit or a retry of a refused one.
      refused.delete(request.messages.at(-1)?.id ?? '')
      const messages = request.messages.filter(({ id }) => !refused.has(id))
      latest = { chatId: request.chatId, messages }
      const route: Route = {
        variant:
          (request.body ?? request.metadata)
            ? sha256(JSON.stringify([request.body, request.metadata]))
            : undefined,
        post: (messages, abortSignal) => transport.sendMessages({ ...request, messages, abortSignal }),
      }
      return respond(messages, route, request.abortSignal)
    },

    async reconnectToStream(request) {
      const stream = await transport.reconnectToStream(request)
      const messages = latest?.chatId === request.chatId ? latest.messages : []
      return (
        stream && respond(messages, { variant: generateId(), post: async () => stream }, request.abortSignal)
      )
    },
  }
}
