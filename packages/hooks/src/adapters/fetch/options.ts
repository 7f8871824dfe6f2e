import * as v from 'valibot'
import type { Awaitable } from '../../core/async.js'
import type { GuardReport } from '../../host/host.js'
import { type Asker, hostOptions } from '../../host/options.js'
import { callback } from '../../internal/options.js'
import type { Fetch } from './client-request.js'

/** A client's request, as far as it may tell who is asking. */
export interface GuardedRequest {
  url: URL
  headers: Headers
  body: Record<string, unknown>
}

export interface AnswerReport extends GuardReport {
  /** What ended a stream that failed or was stopped halfway. */
  error?: unknown
}

export interface GuardFetchOptions {
  /** What sends the guarded request. Default: the global `fetch`. */
  fetch?: Fetch
  /** Says who is asking. Default: the request's `safety_identifier`, `user` or `metadata.user_id`. */
  identify?(request: GuardedRequest): Awaitable<Asker | undefined>
  /** Gets the flags, and what layers added to a JSON answer, as each answer ends, even halfway. */
  onAnswer?(report: AnswerReport, request: GuardedRequest): unknown
  /** Paths that no guard can read and that may pass all the same, such as `/files`. Default: none. */
  unguarded?: readonly string[]
  /** How long a run waits for the client's next request while its tools work. Default: 60. */
  idleSeconds?: number
}

export const guardFetchOptions = v.strictObject({
  fetch: v.optional(callback<Fetch>()),
  identify: v.optional(callback<NonNullable<GuardFetchOptions['identify']>>()),
  onAnswer: v.optional(callback<NonNullable<GuardFetchOptions['onAnswer']>>()),
  unguarded: v.optional(
    v.array(v.pipe(v.string(), v.regex(/^\/.*[^/]$/, 'Expected a path such as /files'))),
    [],
  ),
  ...hostOptions,
})
