import { Cluster, Redis } from 'ioredis'
import { createClient, createCluster } from 'redis'
import { redisStore } from './redis.js'

redisStore(createClient())
redisStore(createCluster({ rootNodes: [] }))
redisStore(new Redis())
redisStore(new Cluster([]))
// @ts-expect-error The client must be awaited.
redisStore(createClient().connect())
