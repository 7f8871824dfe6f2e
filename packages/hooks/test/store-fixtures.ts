import { quota, rateLimit } from '@stockpilot/hooks'
import { mockPrices } from '@stockpilot/hooks/mock'
import { expect } from 'vitest'
import entries from './fixtures/store-entries.v1.json' with { type: 'json' }
import { scripted } from './support.js'

/** What commit b1359f8 left in Redis and IndexedDB after two runs by `mei` through the layers below. */
export const released = entries

/** Each limit has room for one more run of that user's, and no more. */
export async function expectReleasedLimits(storeOptions) {
  const shared = { ...storeOptions, storeTimeoutMs: 30_000 }
  const limits = {
    rate_limited: rateLimit({ maxRequests: 3, windowSeconds: 3600, ...shared }),
    quota_exceeded: quota({ maxTokens: 1800, maxCost: 1, prices: mockPrices, ...shared }),
  }
  for (const [code, layer] of Object.entries(limits)) {
    const { agent } = scripted([{ text: 'Fine.', usage: { inputTokens: 400, outputTokens: 200 } }], [layer])
    expect((await agent.run('hi', { userId: 'mei' })).text).toBe('Fine.')
    await expect(agent.run('hi', { userId: 'mei' })).rejects.toMatchObject({ code })
  }
}
