import { fork } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as wait } from 'node:timers/promises'
import { cache, quota, rateLimit } from '@stockpilot/hooks'
import { redisStore } from '@stockpilot/hooks/redis'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { startRedis } from '../../../../scripts/redis-server.js'
import { clients, upstashOver } from '../../test/redis-clients.js'
import { expectReleasedLimits, released } from '../../test/store-fixtures.js'
import { storeSuite } from '../../test/store-suite.js'
import { scripted } from '../../test/support.js'

const libraries = Object.keys(clients)
const eventually = (check) => vi.waitFor(check, { timeout: 40_000, interval: 50 })

const cleanups = []
afterAll(async () => {
  for (const cleanup of cleanups.reverse()) await cleanup()
})

async function start(options?) {
  const server = await startRedis(options)
  cleanups.push(server.stop)
  return server
}

async function connect(library, { url }, kind = 'single') {
  const { client, close } = await clients[library][kind](url)
  cleanups.push(close)
  return client
}

/** Two nodes with half of the slots each, so that keys really are routed. */
async function startCluster() {
  const nodes = await Promise.all([start({ cluster: true }), start({ cluster: true })])
  const admins = await Promise.all(nodes.map((node) => connect('ioredis', node)))
  for (const [index, admin] of admins.entries()) {
    await admin.call('CLUSTER', 'ADDSLOTSRANGE', index * 8192, index * 8192 + 8191)
  }
  await admins[0].call('CLUSTER', 'MEET', nodes[1].host, nodes[1].port, nodes[1].busPort)
  for (const admin of admins) {
    await eventually(async () => expect(await admin.call('CLUSTER', 'INFO')).toContain('cluster_state:ok'))
  }
  return nodes[0]
}

const servers = {}
let admin
beforeAll(async () => {
  servers.single = await start()
  servers.cluster = await startCluster()
  admin = await connect('ioredis', servers.single)
})

describe.each(libraries.flatMap((library) => ['single', 'cluster'].map((kind) => [library, kind])))(
  '%s, %s',
  (library, kind) => {
    let store
    beforeAll(async () => {
      store = redisStore(await connect(library, servers[kind], kind))
    })
    storeSuite(() => ({ store, wait }))
  },
)

describe('Upstash', () => {
  let store
  beforeAll(async () => {
    const { client, close } = await upstashOver(admin)
    cleanups.push(close)
    store = redisStore(client)
  })
  storeSuite(() => ({ store, wait }))
})

test('limits that commit b1359f8 stored still count', async () => {
  const started = Date.now()
  for (const [key, times] of Object.entries(released.redis.lists))
    await admin.rpush(key, ...times.map((time) => time - released.writtenAt + started))
  for (const [key, fields] of Object.entries(released.redis.hashes))
    await admin.multi().hset(key, fields).pexpire(key, 60_000).exec()
  await expectReleasedLimits({ store: redisStore(admin) })
})

test('every key is prefixed, versioned and expiring, and nothing stored shows the user', async () => {
  const shared = { store: redisStore(admin, { prefix: 'app:' }), storeTimeoutMs: 30_000 }
  const { agent } = scripted(['Fine.'], [rateLimit(shared), quota(shared), cache(shared)])
  await agent.run('我的手机13812345678', { userId: 'mei.tan@example.org' })
  const keys = await admin.keys('app:*')
  expect(keys).toHaveLength(3)
  for (const key of keys) {
    expect(key).toMatch(/^app:v1:(rateLimit|quota|cache):[0-9a-f]{64}$/)
    expect(await admin.pttl(key)).toBeGreaterThan(0)
  }
})

test('the window slides, and survives a step back of the Redis clock', async () => {
  const store = redisStore(admin, { prefix: '' })
  const now = Number((await admin.time())[0]) * 1000
  const window = { limit: 3, windowMs: 600_000, now: 0 }
  await admin.rpush('slides', now - 700_000, now - 300_000, now + 9e9)
  expect(await store.hit('slides', window)).toMatchObject({ admitted: true, used: 3 })
  const { admitted, resetMs } = await store.hit('slides', window)
  expect(admitted).toBe(false)
  expect(resetMs).toBeLessThanOrEqual(300_000)
  expect(Number(await admin.lindex('slides', 1))).toBeLessThan(now + 600_000)
})

test('four processes with wrong clocks admit exactly the limit between them', async () => {
  const racers = [-1e9, 0, 1e9, 2e9].map((skewMs, index) =>
    fork(
      new URL('../../test/redis-racer.ts', import.meta.url),
      [servers.single.url, libraries[index % 2], skewMs],
      {
        execArgv: ['--import=tsx', '--conditions=stockpilot-source'],
      },
    ),
  )
  onTestFinished(() => {
    for (const racer of racers) racer.kill()
  })
  const reports = () => Promise.all(racers.map(async (racer) => (await once(racer, 'message'))[0]))
  await reports()
  for (const racer of racers) racer.send('go')
  const totals = (await reports()).reduce(([a, b], [c, d]) => [a + c, b + d])
  expect(totals).toEqual([150, 130])
}, 120_000)

test.each(libraries)(
  '%s: Redis killed mid-run gives clear errors, and recovery needs no restart',
  async (library) => {
    const server = await start()
    const client = await connect(library, server)
    const shared = { store: redisStore(client), storeTimeoutMs: 5000 }
    const killer = { name: 'killer', beforeModel: () => server.stop() }
    const limited = scripted(['Fine.'], [rateLimit({ maxRequests: 2, ...shared })]).agent
    const metered = scripted(['Fine.'], [quota(shared)]).agent
    const cached = scripted(['Fine.'], [cache(shared)]).agent

    await expect(metered.run('hi', { middleware: [killer] })).rejects.toMatchObject({
      code: 'store_unavailable',
    })
    await eventually(() => expect(limited.run('hi')).rejects.toThrow('The Redis client is not connected'))
    expect((await cached.run('hi')).text).toBe('Fine.')

    await start({ port: server.port })
    await eventually(() => metered.run('hi'))
    expect((await limited.run('hi')).text).toBe('Fine.')
  },
)

test('a Redis that hangs fails closed, and the late reservation is given back', async () => {
  const server = await start()
  const client = await connect('ioredis', server)
  const { agent } = scripted(['Fine.'], [quota({ store: redisStore(client), storeTimeoutMs: 50 })])
  process.kill(server.pid, 'SIGSTOP')
  await expect(agent.run('hi')).rejects.toThrow('No answer in 50 ms')
  process.kill(server.pid, 'SIGCONT')
  const [key] = await client.keys('*')
  await eventually(async () => expect(await client.hget(key, '1')).toBe('0'))
})

test.each(['redis://127.0.0.1', { eval() {} }])('%o in place of a client is refused by name', (client) => {
  expect(() => redisStore(client)).toThrow('client must be a node-redis or ioredis client')
})
