import { CAPITALISED_PAIR, isDigit, LETTERS } from '../../base/characters.js'
import { isCommonWord } from '../../base/english.js'
import type { Rule, Shape, Site, Span } from '../../base/kind.js'
import { isInMessage } from '../../base/sentences.js'
import { STREET_ENDING } from './street-words.js'
import { hasSplitPostcode, isAddressWord, isPostcode, spanOver, wordsAt } from './western.js'
import { houseNumberBefore, startOfAddress, uncuedAt } from './western-start.js'

const CAPITALISED_WORDS = new RegExp(`(?<![${LETTERS}])(?:[A-ZÀ-ɏΆ-Я][${LETTERS}.-]+ ){1,3}$`)

/** With no word that says "street", it takes the layout of an address: several parts, one a postcode or a unit. */
function laidOutAt(site: Site, start: number): Span | undefined {
  const firstPart = site.take(/[^,\n]{0,60}/y, start)
  if (firstPart.length === 60 || !site.ahead(1, start + firstPart.length)) return
  const words = wordsAt(site, start)
  const firstBreak = words.findIndex(({ startsPart }) => startsPart)
  if (firstBreak < 2 || words.some(({ text }) => /\d\.\d/.test(text))) return
  const names = words.filter(({ text }) => /^\D{3}/.test(text) && !isCommonWord(text))
  const hasUnit = words.some(
    ({ text }, index) => /^(?:apt|suite|flat|unit)$/.test(text) && words[index + 1]?.hasDigit,
  )
  const later = words.slice(firstBreak)
  const hasPostcode = later.some(isPostcode) || hasSplitPostcode(later)
  const numbers = words.filter(({ hasDigit }) => hasDigit).length
  const isAddress = (hasUnit || hasPostcode) && names.length > 1 && numbers < 7
  const address = isAddress ? uncuedAt(site, start) : undefined
  return address && !/,\S/.test(site.before(address.end - start, address.end)) ? address : undefined
}

/** The ends of the words that most often stand before a number: months, and "Note". */
const DATED = /(?:uary|arch|pril|May|June|July|gust|[mo]ber|Note) $/

/** "Hauptstraße 5", "Kossuth Lajos 12, 1053 Budapest". */
const byNumberAfter: Rule = {
  trigger: CAPITALISED_PAIR,
  find(site) {
    if (!isDigit(site.before(1, site.end).charCodeAt(0))) return
    if (DATED.test(site.before(5))) return
    const number = site.take(/\d{0,4}[%.:]?\d?/y, site.start)
    const street = /^\d{1,3}\.?$/.test(number) && CAPITALISED_WORDS.exec(site.before(48))?.[0]
    if (!street) return
    const names = street.trimEnd().split(' ')
    const last = (names.at(-1) as string).toLowerCase()
    if (isCommonWord(last)) return
    while (isCommonWord((names[0] as string).toLowerCase())) names.shift()
    const nameStart = site.start - names.join(' ').length - 1
    const start = nameStart - houseNumberBefore(site, nameStart).length
    return last.length > 6 && STREET_ENDING.test(last) ? uncuedAt(site, start) : laidOutAt(site, start)
  },
}

const NUMBER_AND_CAPITAL: Shape = [{ chars: '0-9' }, { chars: ' ' }, { chars: 'A-ZÀ-ÞĀ-ɏΆ-ΫЀ-Я' }]

/** "88 Rosemont Heights, Dunedin 9010". */
const byNumberBefore: Rule = {
  trigger: NUMBER_AND_CAPITAL,
  find(site) {
    const number = houseNumberBefore(site, site.start)
    if (
      !number ||
      /^(?:19|20)\d\d $/.test(number) ||
      isCommonWord(site.take(/[a-z]{0,20}/iy, site.start).toLowerCase())
    )
      return
    return laidOutAt(site, site.start - number.length)
  },
}

/** A short line of names and a number, which the next lines carry on: any country's address, as on an envelope. */
const byLines: Rule = {
  trigger: '\n',
  find(site) {
    const tail = site.before(24)
    if (
      tail.includes('|') ||
      tail.endsWith('。') ||
      /(?:[a-z]{4}\.|[:\n ])$/.test(tail) ||
      !isInMessage(site)
    )
      return
    const start = startOfAddress(site, site.start)
    const line = site.before(site.start - start)
    if (!/\d/.test(line) || /\d\.\d|,\S|^-/.test(line)) return
    const words = wordsAt(site, start)
    const later = words.filter(({ end }) => end > site.end)
    const names = words.filter(({ text }) => /^\D{3}/.test(text) && !isCommonWord(text))
    const isAddress =
      words.some(({ text }) => isAddressWord(text)) ||
      later.some(isPostcode) ||
      line[0] === '〒' ||
      hasSplitPostcode(later)
    return later.length && names.length && isAddress ? spanOver(site, start, words) : undefined
  },
}

/** Find addresses by how their numbers, names and lines are laid out. */
export const layoutRules = [byLines, byNumberAfter, byNumberBefore]
