import type { Awaitable } from '../../core/async.js'
import type { Middleware } from '../../core/middleware.js'
import type { Model, ModelSettings } from '../../core/model.js'
import type { RunOptions } from '../../core/run-state.js'
import type { Schema } from '../../core/schema.js'
import type { Tool } from '../../core/tool.js'
import type { Store } from '../../stores/store.js'

/** Who is asking, as the server has found out. */
export type Caller = Pick<RunOptions, 'userId' | 'role' | 'metadata'>

/** A tool that the server describes and the browser runs. */
export type BrowserTool = Omit<Tool, 'execute'>

/** One value for all, or a function that picks it for each request. */
export type PerCaller<T> = T | ((caller: Caller) => Awaitable<T>)

export interface HandlerOptions<Rest extends unknown[] = []> {
  /**
   * Finds the caller from a session or a token. Returning nothing answers 401; `{}` admits anyone as
   * `anonymous`. It gets all the handler's arguments, so a framework's context can come after the request.
   */
  identify(request: Request, ...rest: Rest): Awaitable<Caller | null | undefined>
  model: PerCaller<Model>
  /** The system prompt. A client's system messages are dropped. */
  system?: PerCaller<string>
  /** Tools that run on the server. Their `execute` is told the caller's `userId` and `role`. */
  tools?: PerCaller<Record<string, Tool>>
  /** Tools that run in the browser. The model is offered those that the browser's agent has too. */
  browserTools?: Record<string, BrowserTool>
  /** Server tools whose input and output the browser may read, masked like the answer. Default: none. */
  shareTools?: readonly string[]
  /** Retrieves documents for a question, which go before those of the browser's run. It is asked before the stack runs. */
  context?(
    asked: Caller & { question: string; signal: AbortSignal },
  ): Awaitable<readonly string[] | undefined>
  /** A schema that the answer must fit. An answer that fails it is asked for once more. */
  output?: PerCaller<Schema | undefined>
  /** The stack, outermost first. */
  middleware?: readonly Middleware[]
  /** Added to every request. A client can only ask for JSON, and only if this names no format. */
  settings?: ModelSettings
  /** The most model calls for one request. Default: 20. */
  maxSteps?: number
  /**
   * Encrypts the tool results that the browser keeps for the next turn: 32 characters or more, the same on
   * every server. Default: a random key, which lasts as long as this handler.
   */
  secret?: string
  /**
   * Remembers which approvals have been answered, so that a yes runs once. With a `secret`, approval needs one that
   * all servers share. Default: this handler's memory.
   */
  store?: Store
  /** How long the user has to answer a request for approval, in seconds. Default: 900. */
  approvalSeconds?: number
  /** Other origins whose pages may call, with cookies, such as `https://app.example.com`. Default: none. */
  allowedOrigins?: readonly string[]
  /** What may be attached; `image/*` covers a family. Default: images and PDF. */
  mediaTypes?: readonly string[]
  /** The largest body, in bytes. Default: 4 MiB. */
  maxBodyBytes?: number
  /** The deepest nesting of the body's JSON. Default: 64. */
  maxDepth?: number
  /** The longest conversation, in messages. Default: 2,000. */
  maxMessages?: number
  /** The longest silence, in seconds, before a comment is sent to keep proxies from cutting it. Default: 15. */
  heartbeatSeconds?: number
  /** Gets each failure that the client is not told in full. Default: logs it, without a provider's words. */
  onError?(error: unknown): void
}
