import { isCapitalAt, LETTERS } from '../../base/characters.js'
import { isCommonWord } from '../../base/english.js'
import type { Rule } from '../../base/kind.js'
import {
  isPlaceWord,
  isStreetWord,
  STREET_ENDING,
  STREET_PREFIXES,
  STREET_TYPES,
  UNITS,
} from './street-words.js'
import { isPostcode, spanOver, wordsAt } from './western.js'
import { houseNumberBefore, startOfAddress, uncuedAt } from './western-start.js'

/** The house number and the capitalised words of a street's name, before its type. */
const NUMBER_AND_NAME = new RegExp(
  `(?<![\\w$.,:/-])(?:\\d{1,5}[A-Za-z]?(?:[/-]\\d{1,4})?,? ){1,2}(?:(?:[A-ZÀ-Þ][${LETTERS}'’.-]*|\\d{1,3}(?:st|nd|rd|th)) ){1,3}$`,
)

/** "221B Baker Street". */
const byStreetType: Rule = {
  trigger: STREET_TYPES,
  find(site) {
    if (
      !isCapitalAt(site.before(site.end - site.start, site.end)) &&
      !/^(?:street|st|road|rd|ave)/.test(site.trigger)
    )
      return
    // A date may end right before the house number.
    const lead = NUMBER_AND_NAME.exec(site.before(60))?.[0].replace(/^(?:19|20)\d\d, (?=\d)/, '')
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
    if (!/^\.? #?(?:[A-Z]?\d|[A-Z],)/.test(site.ahead(5))) return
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

/** Find addresses by a word for a street or a unit. */
export const streetRules = [byStreetType, byStreetPrefix, byUnit]
