import { FLAG_NAMES, type Flag, headOf } from './classes.js'
import { logOdds, type Model, type Reading } from './model.js'

/** Further from zero than these log-odds, the network hardly ever turns a verdict, so its time is saved. */
const CLOSE_CALL = 2.5

/** How many more tokens the network may read. Once none are left, the weights decide alone. */
export interface Allowance {
  tokensLeft: number
}

interface Circumstances {
  flag: Flag
  /** What the window's topic takes off its log-odds. */
  doubt: number
  /** By default there is no limit. */
  allowance?: Allowance
}

/** A flag's log-odds for a window. In a close call the network has an equal say: it errs elsewhere than the weights. */
export function flagOdds(model: Model, reading: Reading, circumstances: Circumstances): number {
  const { flag, doubt, allowance = { tokensLeft: Infinity } } = circumstances
  const odds = logOdds(model, reading, headOf(flag))
  const shift = (model.leanings[flag][Number(reading.isChinese)] as number) + doubt
  if (Math.abs(odds + shift) > CLOSE_CALL || allowance.tokensLeft <= 0) return odds + shift

  allowance.tokensLeft -= reading.sequence.length
  model.network.read(reading.sequence)
  return (odds + model.network.oddsOf(FLAG_NAMES.indexOf(flag))) / 2 + shift
}
