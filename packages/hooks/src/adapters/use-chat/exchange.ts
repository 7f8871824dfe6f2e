import type { UIMessage, UIMessageChunk } from 'ai'
import { ignore } from '../../core/async.js'
import type { ToolCall } from '../../core/messages.js'
import type { Model, ModelRequest } from '../../core/model.js'
import type { Run } from '../../core/pipeline.js'
import { ALSO_SENT } from '../../middleware/cache/request-key.js'
import { RUNS_TOOLS_UNSEEN } from '../../middleware/failures.js'
import { HIDDEN_BY } from '../../middleware/pii/hidden-request.js'
import { conversationsOf, maskerFor } from '../../middleware/pii/layers.js'
import { asText } from './from-ui.js'
import { type GuardedMetadata, marksOf } from './metadata.js'
import { Reply } from './reply.js'
import { type CallChunk, RouteCalls, toCall } from './route-calls.js'
import { RouteReader } from './route-reader.js'
import { toUiMessages } from './to-ui.js'

/** The route, as one request reaches it. */
export interface Route {
  /** Tells requests of one conversation apart in a cache's keys. */
  variant?: string | undefined
  post(messages: UIMessage[], signal: AbortSignal): Promise<ReadableStream<UIMessageChunk>>
}

/** One request of `useChat`'s: a run whose model is the route. */
export class Exchange {
  hasReachedRoute = false
  readonly #route: Route
  readonly #reply: Reply
  #run: Run | undefined
  #earlierFlags: string[] = []
  #reader: RouteReader | undefined

  constructor(route: Route, send: (chunk: UIMessageChunk) => unknown) {
    this.#route = route
    this.#reply = new Reply(send)
  }

  /** Writes the answer, and gives its last chunk. `continued` is the message that it adds to, if any. */
  async answer(run: Run, continued: UIMessage | undefined): Promise<UIMessageChunk> {
    const reply = this.#reply
    this.#run = run
    this.#earlierFlags = marksOf(continued)?.flags ?? []
    const { toolCalls, finishReason, isUntrusted } = await run.callModel(this.#request(run), {
      onPart: ({ type, text }) => reply.write(type, text),
    })
    // An answer that is not the route's, such as a cached one, is a step too. Without one, `useChat` would take
    // the results of the step before for unanswered, and send them again.
    if (!this.#reader?.isRouteAtWork) reply.add({ type: 'start-step' })
    reply.flush()
    await Promise.all(toolCalls.map((call) => this.#handOver(run, call)))
    for (const chunk of this.#reader?.ending ?? []) reply.add(chunk)

    const finish = this.#reader?.finish ?? { type: 'finish', finishReason }
    const marks = this.#marks({ isUntrusted })
    return marks ? { ...finish, messageMetadata: { ...Object(finish.messageMetadata), ...marks } } : finish
  }

  /** After a failure: the tools that the route ran stay on record, and so do the flags. */
  salvage(): void {
    this.#reader?.calls.abandon()
    this.#reply.flush()
    const messageMetadata = this.#reader?.isRouteAtWork && this.#marks()
    if (messageMetadata) this.#reply.add({ type: 'message-metadata', messageMetadata })
  }

  /** What the answer's metadata gains, if the run has anything to report. */
  #marks({ isUntrusted }: { isUntrusted?: boolean } = {}): GuardedMetadata | undefined {
    const { flags = [], appended } = this.#run?.result() ?? {}
    if (!flags.length && !appended && !isUntrusted) return undefined
    return { stockpilot: { flags: [...new Set([...this.#earlierFlags, ...flags])], appended, isUntrusted } }
  }

  #request(run: Run) {
    const stream: Model['stream'] = (request, { signal }) => this.#ask(run, request, signal)
    return {
      model: { id: 'useChat', provider: this.#route.variant, stream },
      messages: run.messages,
      [HIDDEN_BY]: conversationsOf(run),
      // The route reads data parts and metadata too.
      [ALSO_SENT]: (guarded: ModelRequest) =>
        toUiMessages(guarded.messages, maskerFor(run)).map(({ id: _, ...message }) => message),
      // A route that stalls or loses its connection may be running a tool whose call never arrived.
      [RUNS_TOOLS_UNSEEN]: () => !!this.#reader?.isRouteAtWork,
    }
  }

  async *#ask(run: Run, request: ModelRequest, signal: AbortSignal) {
    const reader = new RouteReader(this.#reply, new RouteCalls(this.#reply, request, run))
    this.#reader = reader
    this.#reply.restart()
    this.hasReachedRoute = true
    const chunks = (
      await this.#route.post(toUiMessages(request.messages, maskerFor(run)), signal)
    ).getReader()
    try {
      for (let next = await chunks.read(); !next.done; next = await chunks.read())
        yield* reader.read(next.value)
      yield* reader.end()
    } catch (error) {
      // So that `retry` and `fallback` leave this attempt alone.
      for (const chunk of reader.calls.open.values()) yield { type: 'tool-run', call: toCall(chunk) } as const
      throw error
    } finally {
      chunks.cancel().catch(ignore)
    }
  }

  /** Takes a call through the stack. The page gets it as the stack admitted it, or as a call that failed. */
  async #handOver(run: Run, call: ToolCall): Promise<void> {
    const { id: toolCallId, name: toolName } = call
    const given = { ...this.#reader?.calls.open.get(toolCallId), toolCallId, toolName }
    this.#reader?.calls.open.delete(toolCallId)
    let admitted: CallChunk | undefined
    const find = (toolName: string) => ({
      execute(input: unknown) {
        admitted = { ...given, type: 'tool-input-available', toolName, input }
        return 'Handed to the page.'
      },
    })
    const { output } = await run.callTool(call, { find })
    this.#reply.add(
      admitted ?? { ...given, type: 'tool-input-error', input: call.input, errorText: asText(output) },
    )
  }
}
