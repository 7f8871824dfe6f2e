import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { Redis as Upstash } from '@upstash/redis'
import { Cluster, Redis } from 'ioredis'
import { createClient, createCluster } from 'redis'

const ignore = () => {}

async function whenReady(client) {
  await once(client.on('error', ignore), 'ready')
  return { client, close: () => client.disconnect() }
}

async function connected(client) {
  await client.on('error', ignore).connect()
  return { client, close: () => client.destroy() }
}

/** Each client library, with its default settings, for one server and for a cluster. */
export const clients = {
  'node-redis': {
    single: (url) => connected(createClient({ url })),
    cluster: (url) => connected(createCluster({ rootNodes: [{ url }] })),
  },
  ioredis: {
    single: (url) => whenReady(new Redis(url)),
    cluster: (url) => whenReady(new Cluster([url])),
  },
}

/** Upstash's own client, on a loopback stand-in for its REST service that hands each command to `redis`. */
export async function upstashOver(redis) {
  const server = createServer(async (request, response) => {
    const wantsBase64 = request.headers['upstash-encoding'] === 'base64'
    const run = async (command) => {
      const reply = await redis.call(...command)
      return {
        result: wantsBase64 && typeof reply === 'string' ? Buffer.from(reply).toString('base64') : reply,
      }
    }
    const body = await json(request)
    response.end(JSON.stringify(await (request.url === '/pipeline' ? Promise.all(body.map(run)) : run(body))))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const client = new Upstash({ url: `http://127.0.0.1:${server.address().port}`, token: 'test' })
  return { client, close: () => server.close() }
}
