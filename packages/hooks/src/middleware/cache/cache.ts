import * as v from 'valibot'
import type { Context, Middleware } from '../../core/middleware.js'
import type { ModelRequest, ModelResponse } from '../../core/model.js'
import { parseOptions } from '../../internal/options.js'
import { askStore, storeKey } from '../../stores/access.js'
import { memoryStore } from '../../stores/memory.js'
import { hasPersonalData } from '../pii/privacy.js'
import { type CacheOptions, cacheOptions } from './options.js'
import { describeRequest } from './request-key.js'

const storedAnswer = v.object({
  text: v.string(),
  reasoning: v.optional(v.string()),
  appended: v.optional(v.string()),
  isUntrusted: v.optional(v.boolean()),
  flags: v.array(v.string()),
})

type StoredAnswer = v.InferOutput<typeof storedAnswer>

const isPersonal = ({ text, reasoning, appended }: Omit<StoredAnswer, 'flags'>, ctx: Context) =>
  [text, reasoning, appended].some((words) => words && hasPersonalData(ctx, words))

const NOT_STORED = {
  'tool-calls': 'it calls tools',
  incomplete: 'it is incomplete',
  'other-model': 'the requested model did not give it',
  'personal-data': 'it holds personal data',
}

function whyNotStored(request: ModelRequest, response: ModelResponse, ctx: Context) {
  const { text, toolCalls, finishReason, modelId } = response
  if (toolCalls.length) return 'tool-calls'
  if (finishReason !== 'stop' || !text) return 'incomplete'
  if (modelId !== request.model.id) return 'other-model'
  if (isPersonal(response, ctx)) return 'personal-data'
}

interface State {
  /** This run's answers by key. They are stored once it has succeeded: an outer layer may yet refuse one. */
  answers: Map<string, StoredAnswer>
  /** The keys of its hits. */
  hits: string[]
}

/**
 * Answers a request that the same user has just made, without a model call. It keeps only complete answers, in
 * placeholder form, with no tool calls and no detected personal data. A store that fails is a miss.
 *
 * @example
 * cache({ ttlSeconds: 300, store: indexedDbStore() })
 */
export function cache(options?: CacheOptions): Middleware<State> {
  const settings = parseOptions('cache', cacheOptions, options)
  const { ttlSeconds, maxEntries, store = memoryStore(), storeTimeoutMs, namespace, now } = settings
  const ttlMs = Math.ceil(ttlSeconds * 1000)
  /** The keys that this layer has used, the least recent first. */
  const recent = new Set<string>()

  const write = async (key: string, value: string, ttlMs: number) =>
    askStore(storeTimeoutMs, () => store.set(key, { value, ttlMs, now: now() }))

  /** Marks a key as just used, and deletes the answer that it pushes out. */
  async function touch(key: string) {
    recent.delete(key)
    recent.add(key)
    if (recent.size <= maxEntries) return
    const [oldest = key] = recent
    recent.delete(oldest)
    await write(oldest, '', 0)
  }

  async function read(key: string, ctx: Context) {
    try {
      const value = await askStore(storeTimeoutMs, () => store.get(key, { now: now() }))
      if (value) return v.parse(storedAnswer, JSON.parse(value))
      ctx.note('Not in the cache.', { code: 'cache.miss' })
    } catch {
      ctx.note('The store gave no usable answer, which counts as a miss.', { code: 'cache.unavailable' })
    }
  }

  return {
    name: 'cache',
    appendOnly: true,
    state: () => ({ answers: new Map(), hits: [] }),

    async wrapModelCall(request, next, ctx) {
      const described = describeRequest(request)
      if (!described) {
        ctx.note('The request holds something that cannot be compared.', { code: 'cache.bypassed' })
        return next(request)
      }
      const key = storeKey('cache', namespace, ttlMs, ctx.userId, ctx.role, described)
      const found = await read(key, ctx)
      if (found) {
        const { flags, ...answer } = found
        ctx.note('Answered from the cache.', { code: 'cache.hit' })
        for (const flag of flags) ctx.flag(flag)
        ctx.state.hits.push(key)
        return { ...answer, toolCalls: [], finishReason: 'stop' }
      }

      const flagsBefore = ctx.flags.length
      const messagesBefore = ctx.messages.length
      const response = await next(request)
      // A model may run tools itself, and a hit would then report an order that was never placed.
      const ranTools = ctx.messages.slice(messagesBefore).some(({ role }) => role === 'tool')
      const why = ranTools ? 'tool-calls' : whyNotStored(request, response, ctx)
      if (why) ctx.note(`The answer is not kept: ${NOT_STORED[why]}.`, { code: 'cache.skipped', why })
      else {
        // A guarded server's flags, disclaimer and mark come with its answer, and would be lost on a hit.
        const { text, reasoning, appended, isUntrusted } = response
        const flags = ctx.flags.slice(flagsBefore)
        ctx.state.answers.set(key, { text, reasoning, appended, isUntrusted, flags })
      }
      return response
    },

    async afterAgent({ status }, ctx) {
      const { answers, hits } = ctx.state
      const writes = hits.map(touch)
      // A later call of the run may have shown that something in an earlier answer is personal.
      const kept = status === 'success' ? [...answers].filter(([, answer]) => !isPersonal(answer, ctx)) : []
      if (kept.length) {
        for (const [key, answer] of kept) writes.push(touch(key), write(key, JSON.stringify(answer), ttlMs))
        ctx.note(`Keeping the answer for ${ttlSeconds} s.`, { code: 'cache.stored', ttlSeconds })
      }
      await Promise.allSettled(writes)
    },
  }
}
