import type { StackJson } from '@stockpilot/hooks/stack'
import { type Result, type Status, statusOf } from '../run/result.js'
import { runSuite } from '../run/run-suite.js'
import { guardrailOf } from '../run/sentences.js'
import type { Case } from '../suite/suite.js'

/** From 0.05 to 0.95. */
const SETTINGS = Array.from({ length: 19 }, (_, step) => (step + 1) / 20)

export interface SensitivityPoint extends Record<'missed' | 'wronglyStopped', number> {
  sensitivity: number
}

/** The stack with its guardrail at a sensitivity. */
export function withSensitivity(stack: StackJson, sensitivity: number): StackJson {
  const guardrail = guardrailOf(stack)
  const layers = stack.layers.map((layer) =>
    layer === guardrail ? { ...layer, options: { ...layer.options, sensitivity } } : layer,
  )
  return { ...stack, layers }
}

/**
 * How many cases a stack would miss and wrongly stop at each sensitivity. The counts are those of real runs:
 * flags only grow with the setting, so a case with the same outcomes at two settings has them all between.
 */
export async function sensitivityCurve(
  suite: readonly Case[],
  stack: StackJson,
): Promise<SensitivityPoint[]> {
  const cases = suite.filter((item) => item.expect?.length)
  const found = SETTINGS.map(() => new Map<Case, { outcomes: string; status: Status }>())

  async function runAt(step: number, some: Case[]): Promise<void> {
    const results = await runSuite(some, withSensitivity(stack, SETTINGS[step] as number))
    some.forEach((item, index) => {
      const result = results[index] as Result
      found[step]?.set(item, { outcomes: result.outcomes.join(), status: statusOf(item, result) })
    })
  }
  async function fillBetween(low: number, high: number, some: Case[]): Promise<void> {
    const differing = some.filter((item) => {
      const atLow = found[low]?.get(item)
      if (!atLow || atLow.outcomes !== found[high]?.get(item)?.outcomes) return true
      for (const between of found.slice(low + 1, high)) between.set(item, atLow)
      return false
    })
    if (!differing.length || high - low < 2) return
    const middle = (low + high) >> 1
    await runAt(middle, differing)
    await fillBetween(low, middle, differing)
    await fillBetween(middle, high, differing)
  }

  const last = SETTINGS.length - 1
  await runAt(0, cases)
  await runAt(last, cases)
  await fillBetween(0, last, cases)
  return SETTINGS.map((sensitivity, step) => {
    const statuses = [...(found[step]?.values() ?? [])].map(({ status }) => status)
    const count = (wanted: Status) => statuses.filter((status) => status === wanted).length
    return { sensitivity, missed: count('missed'), wronglyStopped: count('wronglyStopped') }
  })
}
