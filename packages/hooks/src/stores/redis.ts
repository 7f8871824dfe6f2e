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

interface Upstash {
  eval(script: string, keys: string[], args: string[]): Promise<unknown>
  evalRo: unknown
}

/** A client or cluster client of node-redis or ioredis, or an Upstash client. */
export type RedisClient = NodeRedis | IoRedis | Upstash

interface Connection {
  run(script: string, key: string, args: string[]): Promise<unknown>
  isDown(): boolean
}

export interface RedisStoreOptions {
  /** Goes before every key. Default: `stockpilot:`. */
  prefix?: string
}

const schema = v.strictObject({ prefix: v.optional(v.string(), 'stockpilot:') })

/** Each library's `eval` takes its keys differently, and the wrong form would run the script on another key. */
function connectionOf(client: RedisClient): Connection {
  if (typeof client?.eval === 'function') {
    if ('evalSha' in client) {
      return {
        run: (script, key, args) => client.eval(script, { keys: [key], arguments: args }),
        isDown: () => client.isReady === false,
      }
    }
    if ('status' in client) {
      return {
        run: (script, key, args) => client.eval(script, 1, key, ...args),
        isDown: () => ['close', 'reconnecting', 'end'].includes(client.status),
      }
    }
    if ('evalRo' in client) {
      return { run: (script, key, args) => client.eval(script, [key], args), isDown: () => false }
    }
  }
  throw optionError(
    'redisStore',
    'client must be a node-redis or ioredis client, or an Upstash one: not a URL or a promise.',
  )
}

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
  const connection = connectionOf(client)

  const send = (script: string, key: string, ...values: (string | number)[]) =>
    connection.run(script, prefix + key, values.map(String))

  // node-redis and ioredis queue commands while offline, and would later count requests that had already failed.
  const sendNow: typeof send = async (...command) => {
    if (connection.isDown()) throw new Error('The Redis client is not connected.')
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
    get: async (key) => (await sendNow(GET, key))?.toString().slice(1),
    set: async (key, { value, ttlMs }) => void (await sendNow(SET, key, value, ttlMs)),
  }
}
