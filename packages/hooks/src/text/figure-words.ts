import { PERCENT, unitAt } from './figure-units.js'
import type { Figure } from './figures.js'

const DIGITS = '零一二三四五六七八九'
const PLACES: Record<string, number> = { 十: 10, 百: 100, 千: 1000 }
const ENGLISH = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ')

const WORDS = new RegExp(
  `(百分之)?([${DIGITS}两兩十百千]+)|\\b(${ENGLISH.join('|')})(?= (?:per ?cent|[mb]illion|trillion))`,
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
  for (const { 0: words, 1: percent, 2: chinese, 3: english = '', index: start } of text.matchAll(WORDS)) {
    const end = start + words.length
    const suffix = percent ? { unit: PERCENT, length: 0 } : unitAt(text, end)
    // After digits, 千 and 百 belong to the scale.
    if (!suffix || /\d/.test(text[start - 1] ?? '')) continue
    const digits = chinese ? chineseValue(chinese) : ENGLISH.indexOf(english.toLowerCase())
    figures.push({
      start,
      end: end + suffix.length,
      digits,
      step: 1,
      sign: 0,
      isBracketed: false,
      unit: suffix.unit,
      role: 'quantity',
    })
  }
  return figures
}
