// What runs alike in Node and in Chromium.
import { cache, createAgent, memoryStore, quota, rateLimit, type Store } from '@stockpilot/hooks'
import { instantModel } from '../fixtures.js'
import { timeCall } from '../timing.js'
import { FEATURES } from './features.js'
import { INTERFACES } from './interfaces.js'
import { WORKLOADS } from './workloads.js'

/** Milliseconds at the usual size and at ten times it. */
export type Pair = [usual: number, tenfold: number]

const BRIEF = { warmUpMs: 200, measureMs: 200 }

export const interfaceNames = Object.keys(INTERFACES)

export const SETS = { scaling: WORKLOADS, features: FEATURES }

export type SetName = keyof typeof SETS

/** One pair for each workload of the set, or null where the interface cannot do that job. */
export async function timeInterface(name: string, set: SetName, seed: number): Promise<(Pair | null)[]> {
  const pairs: (Pair | null)[] = []
  for (const [workload, [usual, make]] of Object.entries(SETS[set])) {
    const time = async (size: number) => {
      const job = make(size, seed)
      const once = INTERFACES[name]?.(job)
      const all = async () => {
        const texts = await Promise.all(Array.from({ length: job.runs ?? 1 }, () => once?.()))
        if (texts.some((text) => text !== job.answer))
          throw new Error(`${name} gave the wrong text: ${workload}.`)
      }
      return once && timeCall(all, BRIEF)
    }
    const [small, large] = [await time(usual), await time(usual * 10)]
    pairs.push(small && large ? [small, large] : null)
  }
  return pairs
}

/** 100 and 1,000 users, each asking once through the three layers that use a store. */
export async function timeStore(store: Store = memoryStore()): Promise<Pair> {
  const middleware = [
    rateLimit({ store, maxRequests: 1e6 }),
    cache({ store }),
    quota({ store, maxModelCalls: 1e9 }),
  ]
  const agent = createAgent({ model: instantModel(['ok']), middleware })
  let question = 0
  const time = (users: number) =>
    timeCall(async () => {
      for (let user = 0; user < users; user++)
        await agent.run(`question ${question++}`, { userId: `user${user}` })
    }, BRIEF)
  return [await time(100), await time(1000)]
}
