// Prints the heap after a full collection, in MB, at several points of a long job. Needs --expose-gc.
import { createAgent, type Model, rateLimit } from '@stockpilot/hooks'
import { instantModel, realStack } from './fixtures.js'
import { chunked, financeText } from './text.js'

function heap(): number {
  globalThis.gc?.()
  return process.memoryUsage().heapUsed / 1e6
}

const chunks = chunked(financeText(120, 1))

/** A million runs by a thousand users, on a clock that moves as if they came a thousand a second. */
async function manyRuns(): Promise<number[]> {
  let now = 0
  const middleware = realStack().with(1, rateLimit({ maxRequests: 100, now: () => now }))
  const agent = createAgent({ model: instantModel([chunks.join('')]), middleware })
  const heaps: number[] = []
  while (now++ < 1_000_000) {
    await agent.run(`平安银行怎么样？我的手机138${10_000_000 + now}`, { userId: `user${now % 1000}` })
    if (now % 250_000 === 0) heaps.push(heap())
  }
  return heaps
}

/** A model that never ends and never waits, read at a part a millisecond. */
async function slowReader(): Promise<number[]> {
  const model: Model = {
    id: 'endless',
    async *stream() {
      for (;;) for (const text of chunks) yield { type: 'text', text }
    },
  }
  const heaps: number[] = []
  let parts = 0
  for await (const _ of createAgent({ model, middleware: realStack() }).stream('平安银行怎么样？')) {
    await new Promise((resolve) => setTimeout(resolve, 1))
    if (++parts % 1000 === 0 && heaps.push(heap()) === 4) break
  }
  return heaps
}

console.log(JSON.stringify(await (process.argv[2] === 'runs' ? manyRuns() : slowReader())))
