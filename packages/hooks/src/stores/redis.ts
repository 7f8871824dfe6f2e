import * as v from 'valibot'
import { optionError } from '../core/errors.js'
import { parseOptions } from '../internal/options.js'
import { GET, HIT, RESERVE, SET, SETTLE } from './redis-scripts.js'
import type { Store } from './store.js'

interface NodeRedis {
  eval(script: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>
  evalSha: unknown
  isReady?: boolean
}

interface IoRedis {
  eval(script: string, keyCount: number, ...keysAndArguments: string[]): Promise<unknown>
  status: string
}

/** A client or cluster client of node-redis or ioredis. */
export type RedisClient = NodeRedis | IoRedis

export interface RedisStoreOptions {
  /** Goes before every key. Default: `stockpilot:`. */
  prefix?: string
}

const schema = v.strictObject({ prefix: v.optional(v.string(), 'stockpilot:') })

const isDown = (client: RedisClient) =>
  'evalSha' in client ? client.isReady === false : ['close', 'reconnecting', 'end'].includes(client.status)

/**
 * A store that many servers share, on Redis's clock. You connect the client, listen to its `error` event and
 * close it; the store recovers when the client reconnects.
 *
 * @example
 * const client = await createClient({ url }).on('error', console.error).connect()
 * rateLimit({ store: redisStore(client) })
 */
export function redisStore(client: RedisClient, options?: RedisStoreOptions): Store {
  const { prefix } = parseOptions('redisStore', schema, options)
  if (typeof client?.eval !== 'function') {
    throw optionError('redisStore', 'client must be a node-redis or ioredis client, not a URL or a promise.')
  }

  function send(script: string, key: string, ...values: (string | number)[]) {
    const words = values.map(String)
    return 'evalSha' in client
      ? client.eval(script, { keys: [prefix + key], arguments: words })
      : client.eval(script, 1, prefix + key, ...words)
  }

  // Both clients queue commands while offline, and would later count requests that had already failed.
  const sendNow: typeof send = async (...command) => {
    if (isDown(client)) throw new Error('The Redis client is not connected.')
    return send(...command)
  }

  // A client may be set to give numbers as strings.
  const numbers = (reply: unknown) =>
    (reply as unknown[]).map(Number) as [number, number, number, ...number[]]

  return {
    async hit(key, { limit, windowMs }) {
      const [admitted, used, resetMs] = numbers(await sendNow(HIT, key, limit, windowMs))
      return { admitted: admitted === 1, used, resetMs }
    },
    async reserve(key, { amounts, limits, periodMs }) {
      const pairs = amounts.flatMap((amount, index) => [amount, limits[index] as number])
      const [admitted, resetMs, period, ...used] = numbers(await sendNow(RESERVE, key, periodMs, ...pairs))
      return { admitted: admitted === 1, used, resetMs, period }
    },
    // Left to the client's queue: a late correction is still right.
    settle: async (key, { amounts, period }) => void (await send(SETTLE, key, period, ...amounts)),
    get: async (key) => (await sendNow(GET, key))?.toString(),
    set: async (key, { value, ttlMs }) => void (await sendNow(SET, key, value, ttlMs)),
  }
}
