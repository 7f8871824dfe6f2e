import { serve } from '@hono/node-server'
import { createApp } from './app.js'
import { readConfig } from './config.js'
import { chooseModel, openStore } from './services.js'

function quit(error: unknown) {
  console.error(`Cannot start: ${error instanceof Error ? error.message : error}`)
  process.exit(1)
}

try {
  const config = readConfig(process.env)
  const model = chooseModel(config)
  const { fetch } = createApp(config, model, await openStore(config))
  serve({ fetch, hostname: '127.0.0.1', port: config.PORT }, ({ port }) => {
    console.info(
      `Model: ${model.id}. Limits: ${config.REDIS_URL ? 'Redis' : 'memory'}. Open http://127.0.0.1:${port}/`,
    )
  }).on('error', quit)
} catch (error) {
  quit(error)
}
