import { createAgent, type Model, type RunEvent, retry, timeout } from '@stockpilot/hooks'
import type { StackJson } from '@stockpilot/hooks/stack'
import { loadForReview, rolesIn } from '../run/load.js'
import { inputOf, turnsOf } from '../run/script.js'
import type { Case } from '../suite/suite.js'

/** A wrong key or address fails every call, so there is no point in making them all. */
const MAX_FAILURES_IN_A_ROW = 5

export const lacksReply = (item: Case) => !item.reply && !item.steps

export interface FillOptions<Item extends Case> {
  model: Model
  /** The candidate. Only its `pii` layers are used, and the standard one if it has none. */
  stack: StackJson
  system?: string
  /** How many calls may be under way at once. Default: 4. */
  concurrency?: number
  /** Stops the work. The replies given so far stand. */
  signal?: AbortSignal
  /** Gets each reply as it comes, with placeholders as the model wrote them. A throw stops the work. */
  onReply(item: Item, reply: string): unknown
  onFailure?(item: Item, error: unknown): void
}

export interface FillOutcome {
  filled: number
  failed: number
  /** The cases that were not tried or not finished, because the work was stopped or gave up. */
  left: number
  /** Why the last failure failed. */
  error?: unknown
}

/** Questions leave the device here, so they are hidden even for a role that the stack exempts. */
function privacyOf(stack: StackJson): StackJson {
  const layers = stack.layers
    .filter(({ use, enabled }) => use === 'pii' && enabled !== false)
    .map(({ use, options }) => ({ use, options }))
  return { ...stack, layers: layers.length ? layers : [{ use: 'pii' }] }
}

/** Asks a real model the question of each case that has no reply. */
export async function fillReplies<Item extends Case>(
  cases: readonly Item[],
  { model, stack, system, concurrency = 4, signal, onReply, onFailure }: FillOptions<Item>,
): Promise<FillOutcome> {
  const middleware = [...loadForReview(privacyOf(stack)), retry(), timeout()]
  const roleOf = rolesIn(stack)
  const wanted = cases.filter(lacksReply)
  const outcome: FillOutcome = { filled: 0, failed: 0, left: wanted.length }
  const queue = wanted.values()
  let failuresInARow = 0
  let hasBroken = false

  async function ask(item: Item): Promise<string> {
    const events: RunEvent[] = []
    const agent = createAgent({ model, system, middleware })
    agent.on((event) => events.push(event))
    await agent.run(inputOf(item), { role: roleOf(item.role), context: item.sources, signal })
    const reply = turnsOf(events).at(-1)?.text
    if (!reply?.trim()) throw new Error('The model gave an empty answer.')
    return reply
  }
  async function fill(item: Item): Promise<void> {
    let reply: string
    try {
      reply = await ask(item)
    } catch (error) {
      if (signal?.aborted) return
      // A case that `pii` refuses says nothing of the endpoint.
      if (!Object(error).refusal) failuresInARow++
      Object.assign(outcome, { error, failed: outcome.failed + 1, left: outcome.left - 1 })
      return onFailure?.(item, error)
    }
    failuresInARow = 0
    await onReply(item, reply)
    outcome.filled++
    outcome.left--
  }
  async function work(): Promise<void> {
    for (const item of queue) {
      if (signal?.aborted || hasBroken || failuresInARow >= MAX_FAILURES_IN_A_ROW) return
      await fill(item).catch((error) => {
        hasBroken = true
        outcome.error = error
      })
    }
  }

  await Promise.all(Array.from({ length: concurrency }, work))
  return outcome
}
