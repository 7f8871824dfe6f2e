import type { Figure } from '../../text/figures.js'
import { addTo, type Source } from './source.js'

export interface Slip {
  source: Source
  figure: Figure
  /** The words before it are the answer's too, so the answer was very likely copying it. */
  hasSameWords: boolean
}

/** A figure's digits as one whole number: 1235 for 12.35. */
const wholeOf = ({ digits, step }: Figure) => Math.round(digits / step)

/** Whether a slip is worth showing. Any two-digit number is one slip from many others. */
export const isTelling = ({ figure, hasSameWords }: Slip) => hasSameWords || wholeOf(figure) >= 100

/** The numbers that differ from `whole` in one digit, or in the order of two neighbours. */
function* slipsOf(whole: number): Generator<number> {
  const digits = String(whole)
  for (let at = 0; at < digits.length; at++) {
    const [head, digit, tail] = [digits.slice(0, at), digits[at], digits.slice(at + 1)]
    for (const other of '0123456789') if (other !== digit) yield Number(head + other + tail)
    if (tail && tail[0] !== digit) yield Number(head + tail[0] + digit + tail.slice(1))
  }
}

/** The last few letters before a figure: about two words of English, or four characters of Chinese. */
export const wordsBefore = (text: string, { start }: Figure) =>
  /(?:\p{sc=Han}{4}|[a-z]{12})$/u.exec(
    text
      .slice(Math.max(0, start - 30), start)
      .toLowerCase()
      .replace(/\P{L}/gu, ''),
  )?.[0]

/** Whether two figures have as many decimals, and units that could be the same. */
function isWrittenLike({ step, unit }: Figure, figure: Figure): boolean {
  if (step !== figure.step || figure.role === 'count') return false
  if (unit.kind === 'ratio') return figure.unit.kind === 'bare' || figure.unit.factor === unit.factor
  return figure.unit.factor === 1 || unit.factor === 1 || figure.unit.factor === unit.factor
}

/** More figures than this with the same digits are not told apart. */
const MAX_ALIKE = 8

/** Finds the source figure that a figure of the answer may be a slip of the pen for. */
export function slipFinder(answer: string, sources: Source[]) {
  const byDigits = new Map<number, { source: Source; figure: Figure }[]>()
  for (const source of sources) {
    for (const figure of source.figures)
      if (figure.role !== 'label') addTo(byDigits, wholeOf(figure), { source, figure })
  }
  return (claimed: Figure): Slip | undefined => {
    const words = wordsBefore(answer, claimed)
    const alike = [...slipsOf(wholeOf(claimed))]
      .flatMap((whole) => byDigits.get(whole)?.slice(0, MAX_ALIKE) ?? [])
      .filter(({ figure }) => isWrittenLike(claimed, figure))
    const copied = words && alike.find(({ source, figure }) => wordsBefore(source.text, figure) === words)
    if (copied) return { ...copied, hasSameWords: true }
    return alike[0] && { ...alike[0], hasSameWords: false }
  }
}
