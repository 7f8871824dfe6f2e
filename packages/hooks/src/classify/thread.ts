import type { Allowance } from './flag-odds.js'
import type { Topic } from './topic.js'

/** What the classifier carries from passage to passage, through a question and its answer. */
export type Thread = Topic & Allowance

/**
 * The network is ten times slower than the weights, so text that is all close calls must not keep it busy for long.
 * Real reports use up this many tokens after more than a million characters of English.
 */
const ALLOWANCE = 100_000

export const newThread = (): Thread => ({ odds: 0, tokensLeft: ALLOWANCE })
