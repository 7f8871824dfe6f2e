import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { type Model, memoryStore, type Store } from '@stockpilot/hooks'
import { fromAiSdk } from '@stockpilot/hooks/ai-sdk'
import { mockModel } from '@stockpilot/hooks/mock'
import { redisStore } from '@stockpilot/hooks/redis'
import { createClient } from 'redis'
import type { Config } from './config.js'

export function chooseModel({ MODEL_BASE_URL: baseURL, MODEL_ID: id, MODEL_API_KEY: apiKey }: Config): Model {
  if (!baseURL || !id) return mockModel({ delayMs: 25 })
  return fromAiSdk(createOpenAICompatible({ name: 'provider', baseURL, apiKey, includeUsage: true })(id))
}

/** With Redis, waits until it is reachable. The client reconnects by itself after that. */
export async function openStore({ REDIS_URL: url }: Config): Promise<Store> {
  if (!url) return memoryStore()
  const client = createClient({ url }).on('error', (error) =>
    console.error(`Redis: ${error.code ?? error.message}`),
  )
  return redisStore(await client.connect())
}
