import type { Context, Middleware } from '../../core/middleware.js'
import { parseOptions } from '../../internal/options.js'
import { isNamed, refuseMisspeltTools } from '../../internal/tool-names.js'
import { type TimeoutOptions, timeoutOptions } from './options.js'
import { TimeoutError } from './timeout-error.js'
import { watch } from './watch.js'

/** A signal that aborts with a `TimeoutError`, `seconds` after `start`. */
function deadline(limit: TimeoutError['limit'], seconds: number) {
  const controller = new AbortController()
  let timer: ReturnType<typeof setTimeout> | undefined
  const stop = () => clearTimeout(timer)
  const start = () => {
    stop()
    timer = setTimeout(() => controller.abort(new TimeoutError(limit, seconds)), seconds * 1000)
  }
  return { signal: controller.signal, start, stop }
}

const noteExpiry = (ctx: Context, { message, limit, seconds }: TimeoutError) =>
  ctx.note(message, { code: 'timeout.expired', limit, seconds })

/**
 * Aborts a model that stalls, before its answer or in the middle, with a `TimeoutError` that `retry` and
 * `fallback` act on. An answer that keeps coming may take any time, unless `totalSeconds` is set.
 *
 * @example
 * timeout({ startSeconds: 20, idleSeconds: 10, tools: ['getQuote'], toolSeconds: 5 })
 */
export function timeout(options?: TimeoutOptions): Middleware<Map<string, () => void>> {
  const settings = parseOptions('timeout', timeoutOptions, options)
  const { startSeconds, idleSeconds, totalSeconds, tools, toolSeconds } = settings

  const layer: ReturnType<typeof timeout> = {
    name: 'timeout',
    appendOnly: true,

    async wrapModelCall(request, next, ctx) {
      const total = totalSeconds ? deadline('totalSeconds', totalSeconds) : undefined
      total?.start()
      try {
        return await next(request, { signal: total?.signal })
      } catch (error) {
        if (error instanceof TimeoutError) noteExpiry(ctx, error)
        throw error
      } finally {
        total?.stop()
      }
    },

    // At the core, so that every attempt and every fallback model is watched, wherever this layer stands.
    guardModelCall(request, ctx) {
      ctx.note('Watching the model for a stall.', { code: 'timeout.watching', startSeconds, idleSeconds })
      return { ...request, model: watch(request.model, settings) }
    },
  }
  if (!tools.length) return layer

  return {
    ...layer,
    state: () => new Map(),
    beforeModel: (_, ctx) => refuseMisspeltTools('timeout', tools, ctx.tools),

    // The clock starts with the tool itself: the time that a person takes to approve it does not count.
    onEvent(event, { state }) {
      if (event.type === 'tool-start') state.get(event.before.id)?.()
    },

    async wrapToolCall(call, next, ctx) {
      if (!isNamed(call.name, tools)) return next(call)
      const { signal, start, stop } = deadline('toolSeconds', toolSeconds)
      // Some providers give parallel calls one id, so a clock that is already waiting on it stays.
      const earlier = ctx.state.get(call.id)
      let open = true
      ctx.state.set(call.id, () => {
        earlier?.()
        if (open) start()
      })
      try {
        return await next(call, { signal })
      } catch (error) {
        if (!signal.aborted) throw error
        noteExpiry(ctx, signal.reason)
        return {
          output: `No result in ${toolSeconds} s. The call may still have taken effect.`,
          isError: true,
          error,
        }
      } finally {
        open = false
        stop()
      }
    },
  }
}
