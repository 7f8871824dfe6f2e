import { Redis as Upstash } from '@upstash/redis'
import { Cluster, Redis } from 'ioredis'
import { createClient, createCluster } from 'redis'
import { redisStore } from './redis.js'

redisStore(createClient())
redisStore(createCluster({ rootNodes: [] }))
redisStore(new Redis())
redisStore(new Cluster([]))
redisStore(Upstash.fromEnv())
// @ts-expect-error The client must be awaited.
redisStore(createClient().connect())
