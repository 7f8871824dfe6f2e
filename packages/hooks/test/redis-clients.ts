import { once } from 'node:events'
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
