import { createAgent, type Middleware, redact as redactText } from '@stockpilot/hooks'
import { instantModel, passThrough, readText, realStack } from '../fixtures.js'
import type { Work } from './work.js'

function running({ question, chunks }: Work, middleware: Middleware[]) {
  const agent = createAgent({ model: instantModel(chunks), middleware })
  return async () => (await agent.run(question)).text
}

function streaming({ question, chunks }: Work, middleware: Middleware[]) {
  const agent = createAgent({ model: instantModel(chunks), middleware })
  return () => readText(agent.stream(question))
}

export const run = (work: Work) => running(work, passThrough(work.layers))
export const stream = (work: Work) => streaming(work, passThrough(work.layers))
export const realRun = (work: Work) => running(work, realStack())
export const realStream = (work: Work) => streaming(work, realStack())
export const firstRun = (work: Work) => realRun(work)
export const redact = (work: Work) => () => work.pages.map((page) => redactText(page))
