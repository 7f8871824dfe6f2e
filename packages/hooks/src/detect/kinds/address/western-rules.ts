import { CAPITALISED_PAIR, isCapitalAt, isDigit, LETTERS } from '../../base/characters.js'
import { isCommonWord } from '../../base/english.js'
import type { Rule, Shape, Site, Span } from '../../base/kind.js'
import {
  isPlaceWord,
  isStreetWord,
  STREET_ENDING,
  STREET_PREFIXES,
  STREET_TYPES,
  UNITS,
} from './street-words.js'
import { isPostcode, spanOver, westernAddressAt, wordsAt } from './western.js'

/** The house number and the capitalised words of a street's name, before its type. */
const NUMBER_AND_NAME = new RegExp(
  `(?<![\\w$.,:/-])(?:\\d{1,5}[A-Za-z]?(?:[/-]\\d{1,4})?,? ){1,2}(?:(?:[A-ZÀ-Þ][${LETTERS}'’.-]*|\\d{1,3}(?:st|nd|rd|th)) ){1,3}$`,
)

/** With no cue, the address of a firm is news. */
const OF_A_FIRM =
  /\b(?:headquarter\w*|(?:principal|executive|registered|corporate|head|its) offices?|branch|store|facility|premises)\b[^.\n]*$/i

function uncuedAt(site: Site, start: number): Span | undefined {
  return OF_A_FIRM.test(site.before(60, start)) ? undefined : westernAddressAt(site, start)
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
    return isAddress && words.length ? spanOver(site, start, words) : undefined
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
  const hasPostcode = words
    .slice(firstBreak)
    .some(
      (word, index, rest) =>
        isPostcode(word) || /^\d{3} \d{2,3}$/.test(`${word.text} ${rest[index + 1]?.text}`),
    )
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

export const westernRules = [byStreetType, byStreetPrefix, byUnit, byNumberAfter, byNumberBefore]
