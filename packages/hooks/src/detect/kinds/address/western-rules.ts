import { CAPITALISED_PAIR, isCapitalAt, isDigit, LETTERS } from '../../base/characters.js'
import { isCommonWord } from '../../base/english.js'
import type { Rule, Shape, Site, Span } from '../../base/kind.js'
import { isInMessage } from '../../base/sentences.js'
import {
  isJoiningWord,
  isPlaceWord,
  isStreetWord,
  STREET_ENDING,
  STREET_PREFIXES,
  STREET_TYPES,
  UNITS,
} from './street-words.js'
import {
  hasSplitPostcode,
  isAddressWord,
  isPostcode,
  spanOver,
  westernAddressAt,
  wordsAt,
} from './western.js'

/** The house number and the capitalised words of a street's name, before its type. */
const NUMBER_AND_NAME = new RegExp(
  `(?<![\\w$.,:/-])(?:\\d{1,5}[A-Za-z]?(?:[/-]\\d{1,4})?,? ){1,2}(?:(?:[A-ZÀ-Þ][${LETTERS}'’.-]*|\\d{1,3}(?:st|nd|rd|th)) ){1,3}$`,
)

/** With no cue, the address of a firm is news. */
const OF_A_FIRM =
  /\b(?:headquarter\w*|(?:principal|executive|registered|corporate|head|its) offices?|branch|store|facility|premises)\b[^.\n]*$/i

const WORD_BEFORE = new RegExp(`(?<![^\\s:(])(?:[${LETTERS}\\d#〒º'’/.-]+,?|(?:No|Kat|D):) ?$`)

/** Goes back from an offset over the words of the same address on its line: "Lot 62, ", "Rúa do ". */
function startOfAddress(site: Site, offset: number): number {
  let start = offset
  for (let count = 0; count < 8; count++) {
    const written = WORD_BEFORE.exec(site.before(30, start))?.[0]
    const word = written?.replace(/[.,: ]+$/, '') ?? ''
    const text = word.toLowerCase()
    const isPart =
      /\d/.test(word) ||
      isAddressWord(text) ||
      isJoiningWord(text) ||
      word === 'The' ||
      (isCapitalAt(word) && (!isCommonWord(text) || isPlaceWord(text)))
    const endsSentence = /\. $/.test(written ?? '') && word.length > 4
    const from = start - (written?.length ?? 0)
    // The name of a street may have passed for a person's, but "Ann Lee, 12 Elm Road" has both.
    const isAfterValue =
      from < (site.previous?.end ?? 0) && (site.previous?.kind !== 'name' || /[a-z], $/.test(written ?? ''))
    if (!written || !isPart || endsSentence || word === 'a' || isAfterValue) break
    start = from
  }
  return start
}

function uncuedAt(site: Site, offset: number): Span | undefined {
  const address = OF_A_FIRM.test(site.before(60, offset)) ? undefined : westernAddressAt(site, offset)
  return address && { ...address, start: startOfAddress(site, offset) }
}

/** "221B Baker Street". */
const byStreetType: Rule = {
  trigger: STREET_TYPES,
  find(site) {
    if (
      !isCapitalAt(site.before(site.end - site.start, site.end)) &&
      !/^(?:street|st|road|rd|ave)/.test(site.trigger)
    )
      return
    const lead = NUMBER_AND_NAME.exec(site.before(60))?.[0]
    if (!lead || /\b(?:Wall|Downing) $|^(?:19|20)\d\d,/.test(lead)) return
    const isAlsoWord = /^(?:close|way|place|drive|court|walk|row|loop|circle|square|trail)$/.test(
      site.trigger,
    )
    const names = lead.toLowerCase().match(/[a-z]{3,}/g) ?? []
    if (/^ (?:Capital|Corp|Inc|Group|Partners|Fund|shares|stock)/.test(site.ahead(9))) return
    if (isAlsoWord && names.every((word) => isCommonWord(word) && !isPlaceWord(word))) return
    return uncuedAt(site, site.start - lead.length)
  },
}

const houseNumberBefore = (site: Site, offset: number) =>
  /(?<![\w$.,:/-])(?:\d{1,5}[a-z]?,? ){1,2}$/i.exec(site.before(16, offset))?.[0] ?? ''

/** "12 rue de la Paix", "Via Roma 5". */
const byStreetPrefix: Rule = {
  trigger: `${STREET_PREFIXES}, avenue, boulevard, av`,
  find(site) {
    const isCapitalised = isCapitalAt(site.before(site.end - site.start, site.end))
    if (site.trigger === 'via' && !isCapitalised) return
    const number = houseNumberBefore(site, site.start)
    const isNamed = /^\.? (?:[a-z']{1,5} ){0,2}[A-ZÀ-ɏ]/.test(site.ahead(14))
    const address = isNamed ? uncuedAt(site, site.start - number.length) : undefined
    return address && /\d/.test(site.before(address.end - address.start, address.end)) ? address : undefined
  },
}

/** "Flat 3, 14 Elm Road", "PO Box 12". */
const byUnit: Rule = {
  trigger: UNITS,
  find(site) {
    if (!/^\.? #?[A-Z]?\d/.test(site.ahead(5))) return
    const isBox = /^(?:box|psc)$/.test(site.trigger)
    const office = isBox ? (/\bP\.? ?O\.? $/i.exec(site.before(7))?.[0] ?? '') : ''
    // A unit vouches for the numbered street before it, in any language: "Kesk 53 Apt. 4".
    const street = /^(?:apt|suite|ste|flat)/.test(site.trigger)
      ? (STREET_BEFORE.exec(site.before(60))?.[0] ?? '')
      : ''
    const start = site.start - (office || street).length
    const words = wordsAt(site, start)
    const hasStreet = words.some(
      ({ text }) => isStreetWord(text) || STREET_ENDING.test(text) || /^\d+\/f$/.test(text),
    )
    const isAddress =
      office || /\d/.test(street) || (words.length > 3 && (hasStreet || words.slice(2).some(isPostcode)))
    return isAddress && words.length
      ? { ...spanOver(site, start, words), start: startOfAddress(site, start) }
      : undefined
  },
}

const STREET_BEFORE = new RegExp(`(?<![\\w$.,:/-])(?:[\\dA-ZÀ-ɏΆ-Я][${LETTERS}\\d'’.-]*,? ){1,5}$`)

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

export const westernRules = [byLines, byStreetType, byStreetPrefix, byUnit, byNumberAfter, byNumberBefore]
