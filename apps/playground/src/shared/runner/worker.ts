import { createBridge } from './bridge'
import { probe } from './custom-layer'
import { createJobRunner } from './job-runner'
import type { Post, ToWorker } from './protocol'

const post: Post = (message) => postMessage(message)
const bridge = createBridge(post)
const runner = createJobRunner(post, bridge)

addEventListener('message', async ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === 'ping') post({ type: 'pong' })
  else if (data.type === 'run') await runner.run(data.job)
  else if (data.type === 'stop') runner.stop()
  else if (data.type === 'probe') post({ type: 'probed', ...(await probe(data.source)) })
  else bridge.receive(data)
})

post({ type: 'pong' })
