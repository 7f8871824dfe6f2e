// One of several processes that race for the same limits. Its clock is wrong, as a real server's may be.
import { once } from 'node:events'
import { createAgent, quota, rateLimit } from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'
import { redisStore } from '@stockpilot/hooks/redis'
import { clients } from './redis-clients.js'

const [url, library, skewMs] = process.argv.slice(2)
const { client, close } = await clients[library].single(url)
const shared = { store: redisStore(client), storeTimeoutMs: 30_000, now: () => Date.now() + Number(skewMs) }

async function admittedBy(layer) {
  const agent = createAgent({ model: mockModel({ script: ['Fine.'] }), middleware: [layer] })
  const runs = await Promise.allSettled(
    Array.from({ length: 100 }, () => agent.run('hi', { userId: 'racer' })),
  )
  return runs.filter((run) => run.status === 'fulfilled').length
}

process.send('ready')
await once(process, 'message')
const admitted = await Promise.all([
  admittedBy(rateLimit({ maxRequests: 150, windowSeconds: 3600, ...shared })),
  admittedBy(quota({ maxModelCalls: 130, ...shared })),
])
close()
process.send(admitted, () => process.disconnect())
