import { createAgent, type RunEvent } from '@stockpilot/hooks'
import { mockModel, mockTools } from '@stockpilot/hooks/mock'
import type { StackJson } from '@stockpilot/hooks/stack'
import type { Case } from '../suite/suite.js'
import { assessorFor } from './assess.js'
import { asStreamed, loadForReview, rolesIn, without } from './load.js'
import { observe } from './observe.js'
import { detectionOf } from './personal-data.js'
import { carriedActions, recordedResult } from './recorded.js'
import type { Result } from './result.js'
import { inputOf } from './script.js'
import { replyOf } from './sentences.js'

/** Guards give the same result however a stream is cut, so a suite is run in the largest chunks. */
const WHOLE_ANSWER = 100_000
const REPORT_EVERY_MS = 50
/** These have no outcome, and would only cost time. */
const ONLY_OBSERVING = ['logging', 'trace']

/** Returns what runs one case at a time through a stack, and gives its events. */
function recorder(stack: StackJson, chunkSize?: number) {
  const roleOf = rolesIn(stack)
  let steps: NonNullable<Case['steps']> = []
  let reply: Case['reply']
  let events: RunEvent[] = []
  let customers = 0
  // The mock plays the case's steps, and then its reply. With no reply, it makes one up.
  const model = mockModel({ script: () => steps.shift() ?? reply, chunkSize })
  function agentFor(layers: StackJson) {
    const agent = createAgent({ model, tools: mockTools, middleware: asStreamed(loadForReview(layers)) })
    agent.on((event) => events.push(event))
    return agent
  }
  const whole = agentFor(stack)
  // A record holds no tool results, so without source text `grounding` would find every figure unfounded.
  const forRecords = agentFor(without(stack, ['grounding']))
  return async (item: Case): Promise<RunEvent[]> => {
    steps = [...(item.steps ?? [])]
    reply = item.reply
    events = []
    const agent = item.recorded && !item.sources ? forRecords : whole
    // Each case has a new customer, so that no rate limit, quota or cache carries over.
    const options = { userId: `customer-${++customers}`, role: roleOf(item.role), context: item.sources }
    await agent.run(inputOf(item), options).catch((error) => {
      // How a run ended is in its last event. One with no events never started.
      if (!events.length) throw error
    })
    return events
  }
}

/** Runs one case, streamed as a customer would get it, and gives its events for a timeline. */
export const recordCase = (item: Case, stack: StackJson): Promise<RunEvent[]> => recorder(stack)(item)

export interface RunSuiteOptions {
  /** Stops the run, which then rejects with the signal's reason. With one, the run pauses for other work. */
  signal?: AbortSignal
  /** Told how many cases are done, about 20 times a second. */
  onProgress?(done: number): void
  /** For a baseline: a case made from an audit record is not run, and gives what happened at the time. */
  asRecorded?: boolean
}

/**
 * Runs each case on its own through a stack, with the mock model, and gives the results in the same order.
 *
 * @example
 * const totals = totalsOf(suite.cases, await runSuite(suite.cases, defaultStack))
 */
export async function runSuite(
  cases: readonly Case[],
  stack: StackJson,
  { signal, onProgress, asRecorded }: RunSuiteOptions = {},
): Promise<Result[]> {
  const record = recorder(without(stack, ONLY_OBSERVING), WHOLE_ANSWER)
  const detection = detectionOf([stack])
  const assess = assessorFor(stack)
  async function run(item: Case): Promise<Result> {
    const result = observe(item.query, await record(item), {
      detection,
      carried: carriedActions(item, stack),
    })
    return Object.assign(result, assess(item, replyOf(item, result)).assessment)
  }

  const results: Result[] = []
  let reported = performance.now()
  for (const item of cases) {
    signal?.throwIfAborted()
    results.push((asRecorded && recordedResult(item)) || (await run(item)))
    if (performance.now() - reported < REPORT_EVERY_MS) continue
    onProgress?.(results.length)
    // The mock never waits, so nothing else could run, and abort the signal, without this.
    if (signal) await new Promise((resolve) => setTimeout(resolve))
    reported = performance.now()
  }
  return results
}
