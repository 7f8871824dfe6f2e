import { cache, createAgent, quota, rateLimit } from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'
import { expect, test } from 'vitest'

const HOUR = 3_600_000
const MONTH = 720 * HOUR

/**
 * What every store must do. `setUp` gives the store and `wait(ms)`, which lets that much of the store's time
 * pass. A store with its own clock has to really wait, so only the cases on expiry use a short time.
 */
export function storeSuite(setUp) {
  const storeTest = (name, body) =>
    test(name, async () => {
      const { store, wait } = await setUp()
      const key = `v1:test:${crypto.randomUUID()}`
      let now = 1_800_000_000_000
      const call = (method, options = {}, suffix = '') => store[method](key + suffix, { now, ...options })
      const pass = async (ms) => {
        now += ms
        await wait?.(ms)
      }
      await body({ store, call, pass, key })
    })

  const times = (length, make) => Promise.all(Array.from({ length }, (_, index) => make(index)))
  const admitted = (results) => results.filter((result) => result.admitted).length

  storeTest('admits exactly the limit from a burst, for each key', async ({ call }) => {
    const window = { limit: 7, windowMs: HOUR }
    expect(admitted(await times(40, () => call('hit', window)))).toBe(7)
    const refused = await call('hit', window)
    expect(refused).toMatchObject({ admitted: false, used: 7 })
    expect(refused.resetMs).toBeGreaterThan(HOUR - 60_000)
    expect(refused.resetMs).toBeLessThanOrEqual(HOUR)
    expect(await call('hit', window, 'other')).toMatchObject({ admitted: true, used: 1 })
  })

  storeTest('frees a slot once the window has passed', async ({ call, pass }) => {
    const window = { limit: 1, windowMs: 30 }
    await call('hit', window)
    await pass(35)
    expect(await call('hit', window)).toEqual({ admitted: true, used: 1, resetMs: 30 })
  })

  storeTest('still refuses in a 30-day window', async ({ call, pass }) => {
    const window = { limit: 1, windowMs: MONTH }
    await call('hit', window)
    await pass(20)
    expect(await call('hit', window)).toMatchObject({ admitted: false })
  })

  storeTest('reserves all counters or none', async ({ call }) => {
    const ask = { amounts: [1, 300], limits: [100, 1000], periodMs: HOUR }
    expect(admitted(await times(10, () => call('reserve', ask)))).toBe(3)
    expect(await call('reserve', ask)).toMatchObject({ admitted: false, used: [3, 900] })
    expect(await call('reserve', { ...ask, amounts: [1, 100] })).toMatchObject({
      admitted: true,
      used: [4, 1000],
    })
  })

  storeTest('settles up and down, never below zero, and keeps large totals exact', async ({ call }) => {
    const large = 2 ** 52 + 1
    const ask = { amounts: [5, 5, large], limits: [9, 9, Number.MAX_SAFE_INTEGER], periodMs: HOUR }
    const { period } = await call('reserve', ask)
    await call('settle', { period, amounts: [-8, 20, 2] })
    const after = await call('reserve', { ...ask, amounts: [0, 0, 0] })
    expect(after).toMatchObject({ admitted: false, used: [0, 25, large + 2], period })
  })

  storeTest('starts a new period, which a late settlement leaves alone', async ({ call, pass }) => {
    const ask = { amounts: [10], limits: [10], periodMs: HOUR }
    const old = await call('reserve', { ...ask, periodMs: 30 })
    await pass(35)
    await call('settle', { period: old.period, amounts: [7] })
    expect(await call('reserve', ask)).toMatchObject({ admitted: true, used: [10] })
    await call('settle', { period: old.period, amounts: [-10] })
    expect(await call('reserve', ask)).toMatchObject({ admitted: false, used: [10] })
  })

  storeTest('keeps a value until it expires or is deleted', async ({ call, pass }) => {
    const value = '{"text":"涨📈𠮷\\n"}'
    expect(await call('get')).toBeUndefined()
    await call('set', { value, ttlMs: HOUR })
    await call('set', { value, ttlMs: 30 }, 'brief')
    await pass(35)
    expect([await call('get'), await call('get', {}, 'brief')]).toEqual([value, undefined])
    await call('set', { value: '', ttlMs: 0 })
    expect(await call('get')).toBeUndefined()
  })

  storeTest('serves several layers at once, each with its own count', async ({ store, key }) => {
    const model = mockModel({ script: ['Fine.'] })
    const shared = { store, storeTimeoutMs: 30_000 }
    const middleware = [
      rateLimit({ maxRequests: 5, windowSeconds: 3600, ...shared }),
      rateLimit({ maxRequests: 4, windowSeconds: 600, ...shared }),
      cache({ ttlSeconds: 3600, ...shared }),
      quota({ maxModelCalls: 2, ...shared }),
      quota({ maxTokens: 10_000, ...shared }),
    ]
    const agent = createAgent({ model, middleware })
    const outcomes = []
    for (const question of ['a', 'a', 'b', 'c', 'a']) {
      outcomes.push(
        await agent.run(question, { userId: key }).then(
          ({ text }) => text,
          ({ code }) => code,
        ),
      )
    }
    expect(outcomes).toEqual(['Fine.', 'Fine.', 'Fine.', 'quota_exceeded', 'rate_limited'])
    expect(model.requests).toHaveLength(2)
  })
}
