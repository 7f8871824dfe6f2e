import { declaredScales, type Unit } from '../../text/figure-units.js'
import type { Figure } from '../../text/figures.js'
import { SENTENCE_END } from './cues.js'

/** A figure that the answer states, with what would make it true. */
export interface Claim {
  figure: Figure
  /** The units that it may be meant in, its own first. */
  units: Unit[]
  /** The range of digits that it is a fair way to write. */
  low: number
  high: number
}

const ABOUT = /(?:about|around|approx\w*\.?|roughly|some|close to|[~≈约約]|[约約][为為合]|大概) *$/i
const OVER = /(?:over|than|above|exceed\w*|at least|upwards of|[超逾破]|超[过過]|[高大]于)[ 了]*$/i
const UNDER = /(?:nearly|almost|under|below|less than|近|不[到足]|[低小]于) *$/i

/** "No more than 102" is a limit that someone set, and no rounding of another figure. */
const LIMIT = /(?:\bnot? (?:\w+ than|exceed\w*)|不得?(?:超[过過]?|[高低大小]于)) *$/i

/** "A ratio above 1.5 is generally considered healthy" says nothing about the sources. */
const RULE_OF_THUMB =
  /(?:general|typical|usual|common|normal)ly (?:\w+ )?(?:consider|regard|seen|view|indicat)|rule of thumb|(?:一般|通常)(?:被?认为|被视为)/i

/** Code that an answer shows makes no claims. Data and working do. */
const CODE =
  /^ *```(?!(?:json\w*|te?xt|plain\w*|csv|math|latex|markdown|md)\b)[a-z].*\n[\s\S]*?(?:^ *```|(?![\s\S]))/gim

/** "1 billion = 1,000 million" */
const CONVERSION =
  /\$?1 [mb]illion (?:=|is|equals)[a-z ]{1,16}\$?1,?000 (?:million|thousand)|1 ?亿元? ?(?:=|等于) ?10,?000 ?万/g

/** "30多亿" is anything from 30 up to 40. */
const AND_SOME = /[\d十百千万亿][多余餘]/

/** What the last digit that is not a trailing zero is worth. */
function roundStep({ digits, step }: Figure): number {
  let round = step
  while (step === 1 && digits % (round * 10) === 0) round *= 10
  return round
}

/** A figure stands for whatever rounds to it. "About 1,500" and "over 20%" stand for more. */
function rangeOf(figure: Figure, text: string) {
  const { digits, step, start, end } = figure
  const before = text.slice(Math.max(0, start - 16), start)
  const after = text.slice(end - 2, end + 5)
  const round = Math.max(step, Math.min(roundStep(figure), digits / 10))
  const isAndSome = AND_SOME.test(text.slice(start, end + 1))
  const lead = LIMIT.test(before) ? '' : before
  const isUnder = UNDER.test(lead)
  const isOver = (!isUnder && OVER.test(lead)) || isAndSome || /[\d万亿]\+|以上/.test(after)
  // No one writes 96,000,000 and means the last digit.
  const isAbout = ABOUT.test(before) || /左右/.test(after) || (round >= 1e4 && digits >= 1e6)
  const margin = (isAbout ? round : step) / 2
  // Exactly 5% is not what "over 4%" means.
  const reach = (isAndSome ? roundStep(figure) : round) * 0.9999
  return { low: digits - (isUnder ? reach : margin), high: digits + (isOver ? reach : margin) }
}

/** A small ratio, such as 1.5, in a sentence that gives it as a common yardstick. */
function isYardstick({ digits, step, unit, start, end }: Figure, text: string): boolean {
  if (unit.kind !== 'bare' || digits > 3 || step < 0.1) return false
  const before = text
    .slice(Math.max(0, start - 80), start)
    .split(SENTENCE_END)
    .at(-1)
  const [after] = text.slice(end, end + 60).split(SENTENCE_END)
  return RULE_OF_THUMB.test(`${before} ${after}`)
}

/** "100%" and the "$1" of "for every $1 of assets" say nothing that a source could. */
export const isUnity = ({ digits, unit }: Figure) => digits * unit.factor === 1

/** The figures of an answer that need a source. A scale that it or the question declares may apply to any. */
export function claimsIn(text: string, figures: Figure[], question: string): Claim[] {
  const quantities = figures.filter(
    (figure) =>
      (figure.role === 'quantity' || (figure.role === 'count' && figure.sharedUnit)) &&
      figure.digits &&
      !isUnity(figure) &&
      !isYardstick(figure, text),
  )
  if (!quantities.length) return []
  const exempt = [...text.matchAll(CODE), ...text.matchAll(CONVERSION)]
  const declared = declaredScales(`${question.slice(-1000)}\n${text}`).map(
    ({ factor }): Unit => ({ kind: 'amount', factor }),
  )
  return quantities
    .filter(
      ({ start }) => !exempt.some(({ index, 0: { length } }) => index <= start && start < index + length),
    )
    .map((figure) => {
      const { unit, sharedUnit } = figure
      const units = [unit, ...(sharedUnit ? [sharedUnit] : []), ...(unit.factor === 1 ? declared : [])]
      return { figure, units, ...rangeOf(figure, text) }
    })
}

/** Floating point must not decide a tie, such as 1.005 written as 1.01. */
const SLACK = 1e-12

export const covers = ({ low, high }: Pick<Claim, 'low' | 'high'>, digits: number) =>
  digits >= low * (1 - SLACK) && digits <= high * (1 + SLACK)
