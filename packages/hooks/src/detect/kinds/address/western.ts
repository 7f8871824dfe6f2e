import { CAPITALISED_PAIR, isCapitalAt, isDigit, LETTERS } from '../../base/characters.js'
import { isCommonWord, isFunctionWord } from '../../base/english.js'
import { type Rule, type Site, type Span, spanOf } from '../../base/kind.js'
import {
  isJoiningWord,
  isPlaceWord,
  isStreetWord,
  isUnitWord,
  STREET_ENDING,
  STREET_PREFIXES,
  STREET_TYPES,
  UNITS,
} from './street-words.js'

const MAX_WORDS = 28

const WORD = new RegExp(`[${LETTERS}\\d#°ºª'’/().-]{0,40}`, 'y')

/** Spaces, commas and line breaks, with the marks that quote a line of an email. */
const GAP = /[ ,\r\n>]{0,10}/y

/** Phone numbers, dates and times, which follow an address and are no part of it. */
const OTHER_NUMBER =
  /^(?:\d{8,}|\(\d{2,4}\)|\d{2,4}[-.]\d{3,4}[-.]\d{3,4}|\d{1,4}[/-]\d\d?[/-]\d{4}|\d{4}-\d\d-\d\d|\d\d?[ap]m)/

const CLOSING =
  /^(?:phone|tel|mobile|cell|fax|email|e-mail|dob|ssn|best|kind|cheers|yours|attn|account|order|effective|starting|sent|call|note)$/

interface Word {
  /** In lower case, without a full stop. */
  text: string
  end: number
  hasDigit: boolean
  /** It may stand inside an address, and not at its end. */
  isJoining: boolean
  startsPart: boolean
}

const isAddressWord = (text: string) => isStreetWord(text) || isUnitWord(text) || STREET_ENDING.test(text)

/** Whether a word goes on with an address. */
function belongs(
  written: string,
  text: string,
  place: { startsLine: boolean; isLowerCase: boolean },
): boolean {
  if (/\d/.test(text)) return !OTHER_NUMBER.test(text)
  if (isAddressWord(text) || isPlaceWord(text) || /^(?:[A-Z]{2,3}|[A-HJ-Z]|#|-)$/.test(written))
    return !CLOSING.test(text)
  if (isFunctionWord(text) || CLOSING.test(text)) return false
  if (isCapitalAt(written.replace(/^\(|^[dl]['’]/, ''))) return !(place.startsLine && isCommonWord(text))
  return !isCommonWord(text) && (place.isLowerCase || /[^a-z]/.test(text) || text.length < 4)
}

/** The words from an offset on that could be one address, over several lines. */
function wordsAt(site: Site, start: number): Word[] {
  const words: Word[] = []
  let isLowerCase = true
  let gap = ''
  for (let offset = start; words.length < MAX_WORDS; ) {
    const run = site.take(WORD, offset)
    const written = run.replace(run.includes('(') ? /\.+$/ : /[.)]+$/, '')
    const text = written.toLowerCase()
    const isJoining = isJoiningWord(written) || written === '-' || written === '#'
    // A label, an email address or an amount starts something else.
    if (!written || /[:@%]/.test(site.ahead(1, offset + run.length))) break
    if (!isJoining && !belongs(written, text, { startsLine: gap.includes('\n'), isLowerCase })) break
    if (/^[A-Z][a-z]/.test(written)) isLowerCase = false
    const hasDigit = /\d/.test(text)
    words.push({ text, end: offset + written.length, hasDigit, isJoining, startsPart: /[,\n]/.test(gap) })
    const isAbbreviation = text.length < 5 && !/\d{3}/.test(text) && (isAddressWord(text) || text.length < 4)
    if (run !== written && !isAbbreviation) break
    gap = site.take(GAP, offset + run.length)
    if (!gap || (/\n[^\n]*\n/.test(gap) && !/\n [^\n]*$/.test(gap))) break
    offset += run.length + gap.length
  }
  while (words.at(-1)?.isJoining) words.pop()
  return words
}

const spanOver = (site: Site, start: number, words: Word[]) => {
  const { end } = words.at(-1) as Word
  return spanOf('address', start, site.before(end - start, end))
}

const isPostcode = ({ text }: Word) =>
  /^(?:\d{4,6}|\d{2,5}-\d{3,4}|\d[a-z]{2}|\d[a-z]\d)$/.test(text) && !/^(?:19|20)\d\d$/.test(text)

/** Reads the address that a cue introduces, in any country's order. A town alone is none. */
export function westernAddressAt(site: Site, start: number): Span | undefined {
  const words = wordsAt(site, start)
  const names = words.filter(
    ({ text, hasDigit }) => !hasDigit && text.length > 2 && (!isCommonWord(text) || isPlaceWord(text)),
  )
  const hasNumber = words.some(({ hasDigit }) => hasDigit)
  const hasStreet = words.some(({ text }) => isAddressWord(text))
  const hasParts = words.some(({ startsPart }) => startsPart)
  const isNumbered = words.some(
    ({ text }) => /^\d{1,5}[a-z]?$|^\d+[/-]\d+$/.test(text) && !/^(?:19|20)\d\d$/.test(text),
  )
  const isAddress = hasNumber
    ? words.length > 1 && (hasStreet || (names.length > 0 && (hasParts || isNumbered)))
    : hasStreet && hasParts && names.length > 1
  return isAddress ? spanOver(site, start, words) : undefined
}

/** The house number and the capitalised words of a street's name, before its type. */
const NUMBER_AND_NAME = new RegExp(
  `(?<![\\w$.,:/-])(?:\\d{1,5}[A-Za-z]?(?:[/-]\\d{1,4})?,? ){1,2}(?:(?:[A-ZÀ-Þ][${LETTERS}'’.-]*|\\d{1,3}(?:st|nd|rd|th)) ){1,3}$`,
)

/** With no cue, the address of a firm is news. */
const OF_A_FIRM =
  /\b(?:headquarter\w*|offices?|branch|store|located|based|facility|property|premises)\b[^.\n]*$/i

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
    if (!lead || /\bWall $|^(?:19|20)\d\d,/.test(lead)) return
    const isAlsoWord = /^(?:close|way|place|drive|court|walk|row|loop|circle|square|trail)$/.test(
      site.trigger,
    )
    const names = lead.toLowerCase().match(/[a-z]{3,}/g) ?? []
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
    const hasStreet = words.some(({ text }) => isStreetWord(text) || STREET_ENDING.test(text))
    const isAddress =
      office || /\d/.test(street) || (words.length > 3 && (hasStreet || words.slice(2).some(isPostcode)))
    return isAddress && words.length ? spanOver(site, start, words) : undefined
  },
}

const STREET_BEFORE = new RegExp(`(?<![\\w$.,:/-])(?:[\\dA-ZÀ-ɏΆ-Я][${LETTERS}\\d'’.-]*,? ){1,5}$`)

const CAPITALISED_WORD = new RegExp(`[A-ZÀ-Þ][${LETTERS}-]+$`)

/** "Hauptstraße 5". */
const byStreetEnding: Rule = {
  trigger: CAPITALISED_PAIR,
  find(site) {
    if (!isDigit(site.before(1, site.end).charCodeAt(0))) return
    const before = site.before(30, site.start - 1)
    const street = STREET_ENDING.test(before) && CAPITALISED_WORD.exec(before)?.[0]
    if (!street || street.length < 7 || !/^\d{1,3}(?![\d%.:-]\d|[\d%])/.test(site.ahead(6, site.start)))
      return
    const start = site.start - 1 - street.length
    return uncuedAt(site, start - houseNumberBefore(site, start).length)
  },
}

export const westernRules = [byStreetType, byStreetPrefix, byUnit, byStreetEnding]
