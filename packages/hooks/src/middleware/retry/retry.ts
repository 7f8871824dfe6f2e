import type { Context, Middleware } from '../../core/middleware.js'
import { parseOptions } from '../../internal/options.js'
import { sleep } from '../../internal/sleep.js'
import { isNamed, refuseMisspeltTools } from '../../internal/tool-names.js'
import { statusOf } from '../failure-reading.js'
import { GIVING_UP, mayPass, whyFinal } from '../failures.js'
import { type RetryOptions, retryOptions } from './options.js'
import { retryAfterOf } from './retry-after.js'

interface FailedAttempt {
  error: unknown
  /** The request or tool call. */
  sent: object
  attempt: number
}

/**
 * Repeats a model call that fails for a passing reason, with backoff and jitter, obeying Retry-After. When it
 * gives up, the last error surfaces as it was thrown.
 *
 * @example
 * retry({ maxRetries: 3, tools: ['getQuote'] })
 */
export function retry(options?: RetryOptions): Middleware {
  const { maxRetries, baseDelayMs, maxDelayMs, tools, random, now } = parseOptions(
    'retry',
    retryOptions,
    options,
  )

  function whyGiveUp({ error, sent, attempt }: FailedAttempt, retryAfterMs: number, ctx: Context) {
    const final = whyFinal(error, ctx, sent)
    if (final) return final
    if (!mayPass(error)) return 'permanent'
    if (attempt > maxRetries) return 'exhausted'
    if (retryAfterMs > maxDelayMs) return 'too-long'
  }

  /** Waits for the next attempt. Gives false at once if there will be none. */
  async function backOff(failed: FailedAttempt, ctx: Context): Promise<boolean> {
    const { error, attempt } = failed
    const facts = { attempt, maxAttempts: maxRetries + 1, status: statusOf(error) }
    const retryAfterMs = retryAfterOf(error, now())
    const why = whyGiveUp(failed, retryAfterMs, ctx)
    if (why) {
      ctx.note(`Attempt ${attempt} failed. ${GIVING_UP[why]}`, { code: 'retry.gave-up', ...facts, why })
      return false
    }
    const backoff = Math.min(maxDelayMs, baseDelayMs * 2 ** Math.min(attempt - 1, 32)) * (1 - random() / 2)
    const delayMs = Math.ceil(Math.max(backoff, retryAfterMs))
    ctx.note(`Attempt ${attempt} failed. Waiting ${delayMs} ms.`, {
      code: 'retry.waiting',
      ...facts,
      delayMs,
      retryAfterMs,
    })
    await sleep(delayMs, ctx.signal)
    return true
  }

  const layer: Middleware = {
    name: 'retry',
    appendOnly: true,
    retries: true,
    async wrapModelCall(request, next, ctx) {
      for (let attempt = 1; ; attempt++) {
        try {
          return await next(request)
        } catch (error) {
          if (!(await backOff({ error, sent: request, attempt }, ctx))) throw error
        }
      }
    },
  }
  if (tools.length) {
    layer.beforeModel = (_, ctx) => refuseMisspeltTools('retry', tools, ctx.tools)
    layer.wrapToolCall = async (call, next, ctx) => {
      for (let attempt = 1; ; attempt++) {
        const result = await next(call)
        // A result with no `error` is a rejection or bad input: the tool did not run, and would not next time.
        const threw = isNamed(call.name, tools) && result.isError && 'error' in result
        if (!threw || !(await backOff({ error: result.error, sent: call, attempt }, ctx))) return result
      }
    }
  }
  return layer
}
