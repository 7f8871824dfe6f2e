import type { Site, Span } from '../../base/kind.js'
import { ADDRESS } from '../../base/lists.js'
import { sentenceBefore } from '../../base/sentences.js'
import { ADDRESS_WORDS, listOf } from '../../base/word-table.js'
import { ROLE, type Word, wordsAt } from './western-words.js'

/** What each sign of an address counts. */
export const POINTS = {
  label: 3,
  lead: 2,
  street: 3,
  wordOrStreet: 2,
  unit: 2,
  postcode: 2,
  house: 1,
  name: 1,
  parts: 1,
}

const ENOUGH = 5

const YEAR = /^(?:19|20)\d\d$/
const POSTCODE = /^(?:\d{4,6}|〒?\d{2,5}-\d{3,4}|\d[a-z]{2}|\d[a-z]\d|[a-z]{1,2}-?\d{3,5})$/i
const HOUSE_NUMBER = /^#?\d{1,5}[a-z½]?(?:[/-]\w{1,4}){0,2}$/i

/** With no cue, the address of a firm is news. */
const OF_A_FIRM =
  /\b(?:headquarter\w*|(?:principal|executive|registered|corporate|head|its) offices?|branch|store|facility|premises)\b(?! (?:near|close))[^.\n]*$/i

/** Whether the words before an offset lead to an address: "send the card to", "my address has changed:". */
export function isLedTo(site: Site, start: number): boolean {
  if (!/(?:\b(?:to|at|in|on|is|are|from|be)|:|\n)[\s>]*$/.test(site.before(8, start))) return false
  const words = sentenceBefore(site, start - 1, 64).split(/\W+/)
  return words.some((word) => listOf(ADDRESS_WORDS, word) === ADDRESS.lead)
}

/** "Close" is a street in "9 Elm Close", and may be none in "250 Friday Close". */
const isStreet = ({ role, text }: Word, index: number, words: Word[]) =>
  role === ADDRESS.street ||
  (role === ADDRESS.wordOrStreet &&
    text < 'a' &&
    words[index - 1]?.role === ROLE.name &&
    words[0]?.role === ROLE.number)

const startsPart = ({ gapBefore }: Word) => /[,\n]/.test(gapBefore)

function pointsOf(words: Word[]): number {
  const count = (role: number) => words.filter((word) => word.role === role).length
  const firstBreak = words.findIndex(startsPart)
  const names = words.filter(
    ({ role, text }) => (role === ROLE.name || role === ADDRESS.place) && text.length > 2,
  ).length
  const hasHouse = words.some(({ text }) => HOUSE_NUMBER.test(text) && !YEAR.test(text))
  const hasUnit = words.some(
    ({ role }, index) => role === ADDRESS.unit && words[index + 1]?.role === ROLE.number,
  )
  // `114 51` in Sweden and `560 001` in India are written in two.
  const hasPostcode = words.some(
    ({ text }, index) =>
      firstBreak > 1 &&
      index >= firstBreak &&
      ((POSTCODE.test(text) && !YEAR.test(text)) ||
        /^\d{3} \d{2,3}$/.test(`${text} ${words[index + 1]?.text}`)),
  )
  const street = words.some(isStreet) ? POINTS.street : count(ADDRESS.wordOrStreet) ? POINTS.wordOrStreet : 0
  const numbers = count(ROLE.number)
  if (words.slice(0, 4).filter(({ text }) => /^\d{4}$/.test(text)).length > 2) return 0
  if (numbers > 7 || (!numbers && (!street || firstBreak < 0))) return 0
  const isBox = hasUnit && /^p\.?o$/i.test(words[0]?.text ?? '')
  return (
    (isBox ? POINTS.street : street) +
    (hasUnit && (street || isBox || firstBreak > 0) ? POINTS.unit : 0) +
    (hasPostcode ? POINTS.postcode : 0) +
    (hasHouse ? POINTS.house : numbers ? 0 : -3) +
    Math.min(2, Math.ceil(words.filter(startsPart).length / 2)) * POINTS.parts +
    Math.min(names, 2) * POINTS.name
  )
}

/** Reads the address that starts at an offset, in any country's order. `points` are those of what introduces it. */
export function westernAddressAt(site: Site, start: number, points = 0): Span | undefined {
  const words = wordsAt(site, start)
  const own = words.length > 1 ? pointsOf(words) : 0
  const isEnough = own + points >= ENOUGH || (own + POINTS.lead >= ENOUGH && isLedTo(site, start))
  if (!isEnough) return
  if (
    !points &&
    (words.some(({ role }) => role === ADDRESS.against) || OF_A_FIRM.test(site.before(60, start)))
  )
    return
  return { kind: 'address', start, end: (words.at(-1) as Word).end }
}
