import { PERCENT, unitAt } from './figure-units.js'
import type { Figure } from './figures.js'

const DIGITS = '零一二三四五六七八九'
const PLACES: Record<string, number> = { 十: 10, 百: 100, 千: 1000 }
const ENGLISH = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ')

const WORDS = new RegExp(
  `(百分之)?([${DIGITS}两兩十百千]+)(?:[点點]([${DIGITS}]+))?|\\b(${ENGLISH.join('|')})(?= (?:per ?cent|[mb]illion|trillion))`,
  'gi',
)

function chineseValue(numeral: string): number {
  let total = 0
  let digit = 0
  for (const character of numeral) {
    const place = PLACES[character]
    if (place) total += (digit || 1) * place
    digit = place ? 0 : DIGITS.indexOf(character.replace(/[两兩]/, '二'))
  }
  return total + digit
}

/** Shares and large amounts that are spelled out, such as "两成", "百分之十五", "三千亿" and "five percent". */
export function findSpelledFigures(text: string): Figure[] {
  const figures: Figure[] = []
  for (const match of text.matchAll(WORDS)) {
    const { 0: words, 1: percent, 2: chinese, 3: decimals = '', 4: english = '', index: start } = match
    const end = start + words.length
    const suffix = percent ? { unit: PERCENT, length: 0 } : unitAt(text, end)
    // After digits, 千 and 百 belong to the scale.
    if (!suffix || /\d/.test(text[start - 1] ?? '')) continue
    const whole = chinese ? chineseValue(chinese) : ENGLISH.indexOf(english.toLowerCase())
    const fraction = Array.from(decimals, (digit) => DIGITS.indexOf(digit)).join('')
    figures.push({
      start,
      end: end + suffix.length,
      digits: Number(`${whole}.${fraction}`),
      step: 10 ** -fraction.length,
      sign: 0,
      isBracketed: false,
      unit: suffix.unit,
      role: 'quantity',
    })
  }
  return figures
}

const DIGIT = '[一二三四五六七八九两兩]'

/** One number in full: not a range (两三百), a clipped form (一百五), or a word such as 千万. */
const NUMERAL = `(?=${DIGIT}|十|零[点點])(?:${DIGIT}千)?(?:${DIGIT}百)?(?:零?${DIGIT}?十${DIGIT}?|(?<![百千])${DIGIT}|零${DIGIT}?)?(?:[点點][${DIGITS}]+)?`
const EXACT = new RegExp(`^(?:百分之${NUMERAL}|${NUMERAL}[多余餘]?(?:[万萬][亿億]?|[亿億]))$`)

/** With the character on each side: a vague numeral (数十亿, 百分之十几), or the end of a longer one (三亿五千万). */
const INEXACT = /^(?:[数數几幾上]十|[万萬亿億])|[几幾]$/
const MONEY_OR_SHARES = /^(?:[美港欧歐日]?元|股)/

/** Spares most texts the search. */
const SIGN_OF_ONE = /百分之|[万萬亿億][美港欧歐日]?[元股]/

/** The percentages and large sums that Chinese spells out and means as figures, as "三百二十亿元" but not "千万别买". */
export function findExactSpelledFigures(text: string): Figure[] {
  if (!SIGN_OF_ONE.test(text)) return []
  return findSpelledFigures(text).filter(({ start, end, unit }) => {
    if (!EXACT.test(text.slice(start, end))) return false
    if (INEXACT.test(text.slice(Math.max(0, start - 1), end + 1))) return false
    return unit.kind === 'ratio' || MONEY_OR_SHARES.test(text.slice(end, end + 2))
  })
}
