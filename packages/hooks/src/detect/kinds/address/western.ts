import { isCapitalAt, LETTERS } from '../../base/characters.js'
import { isCommonWord, isFunctionWord, isListedWord } from '../../base/english.js'
import { type Site, type Span, spanOf } from '../../base/kind.js'
import { isJoiningWord, isPlaceWord, isStreetWord, isUnitWord, STREET_ENDING } from './street-words.js'

const MAX_WORDS = 28

const WORD = new RegExp(`[${LETTERS}\\d〒#°ºª'’/().-]{0,40}`, 'y')

/** Spaces, commas and line breaks, with the marks that quote a line of an email. */
const GAP = /:?[ ,\r\n\t>]{0,24}/y

/** Phone numbers, dates and times, which follow an address and are no part of it. */
const OTHER_NUMBER =
  /^(?:\d{8,}|\(\d{2,4}\)|\d{2,4}[-.]\d{3,4}[-.]\d{3,4}|\d{1,4}[/-]\d\d?[/-]\d{4}|\d{4}-\d\d-\d\d|\d\d?[ap]m)/

const CLOSING =
  /^(?:phone|tel|mobile|cell|fax|email|e-mail|dob|ssn|best|kind|cheers|yours|attn|account|order|effective|starting|sent|call|note|postal|swift|[a-z]{3,6}day)$/

interface Word {
  /** In lower case, without a full stop. */
  text: string
  end: number
  hasDigit: boolean
  /** It may stand inside an address, and not at its end. */
  isJoining: boolean
  startsPart: boolean
}

export const isAddressWord = (text: string) =>
  isStreetWord(text) || isUnitWord(text) || STREET_ENDING.test(text)

/** Words of grammar that, with a capital, may be in the name of a street or a town. */
const MAY_BE_NAME = /^(?:The|An|May|Will|On|Over|Under|Do|So)$/

/** How a word may stand in an address: anywhere, only inside it, or not at all. */
function roleOf(
  written: string,
  place: { startsLine: boolean; startsPart: boolean; isLowerCase: boolean; endsClause: boolean },
) {
  const text = written.toLowerCase()
  if (isJoiningWord(written) || written === '-' || written === '#') return 'inside'
  if (CLOSING.test(text) || OTHER_NUMBER.test(text)) return
  if (
    /\d/.test(text) ||
    isAddressWord(text) ||
    isPlaceWord(text) ||
    /^(?:[A-Z]{2,3}|[A-HJ-Z])$/.test(written)
  )
    return 'anywhere'
  if ((written === 'on' && place.isLowerCase) || written === 'Off') return 'inside'
  if (isFunctionWord(text))
    return MAY_BE_NAME.test(written) && !place.startsLine
      ? place.endsClause
        ? 'anywhere'
        : 'inside'
      : undefined
  if (isCapitalAt(written.replace(/^\(|^[dl]['’]/, '')))
    return place.startsLine && isListedWord(text) ? undefined : 'anywhere'
  if (place.isLowerCase && place.startsPart ? isListedWord(text) : isCommonWord(text)) return
  return place.isLowerCase || place.endsClause ? 'anywhere' : 'inside'
}

function isTownAt(site: Site, start: number): boolean {
  const word = site.take(/[A-Za-z]{0,20}/y, start)
  return isCapitalAt(word) && !isListedWord(word.toLowerCase())
}

/** The words from an offset on that could be one address, over several lines. */
export function wordsAt(site: Site, start: number): Word[] {
  const words: Word[] = []
  let isLowerCase = true
  let gap = ''
  for (let offset = start; words.length < MAX_WORDS; ) {
    const run = site.take(WORD, offset)
    const written = run.replace(/\.+$/, '')
    const next = site.ahead(1, offset + run.length)
    // A label, an email address or an amount starts something else.
    if (
      !written ||
      written[0] === '.' ||
      /[@%]/.test(next) ||
      (next === ':' && !/^(?:No|Kat|D)$/.test(written)) ||
      (/^\d+$/.test(run) && /^,\d{3}\b/.test(site.ahead(5, offset + run.length)))
    )
      break
    // "12 Mill Road in Franklin".
    const leadsToTown =
      written === 'in' && isStreetWord(words.at(-1)?.text ?? '') && isTownAt(site, offset + 3)
    const role = leadsToTown
      ? 'inside'
      : roleOf(written, {
          startsLine: gap.includes('\n'),
          startsPart: gap.includes(','),
          isLowerCase,
          endsClause: next !== ' ' || run !== written,
        })
    if (!role) break
    if (/^[A-Z][a-z]/.test(written)) isLowerCase = false
    const text = written.toLowerCase()
    const isUnopened =
      written.endsWith(')') && !site.before(offset + run.length - start, offset + run.length).includes('(')
    const end = offset + written.length - (isUnopened ? 1 : 0)
    words.push({
      text,
      end,
      hasDigit: /\d/.test(text),
      isJoining: role === 'inside',
      startsPart: /[,\n]/.test(gap),
    })
    gap = site.take(GAP, offset + run.length)
    offset += run.length + gap.length
    // A blank line ends an address, unless what follows is indented or quoted as it is.
    if (isUnopened || !gap || (/\n[^\n]*\n/.test(gap) && !/\n[ >][^\n]*$/.test(gap))) break
    if (run !== written && !isAbbreviation(text, gap + site.ahead(1, offset))) break
  }
  while (words.at(-1)?.isJoining) words.pop()
  return words
}

/** Whether the full stop after a word shortens it, and ends no sentence. */
const isAbbreviation = (text: string, after: string) =>
  !/\d{3}/.test(text) &&
  (/^(?:,| \d)/.test(after) ||
    text.length < 5 ||
    (text.length < 6 && !after.includes('\n') && !/[aeiouy].*[aeiouy]/.test(text)))

export const spanOver = (site: Site, start: number, words: Word[]) => {
  const { end } = words.at(-1) as Word
  return spanOf('address', start, site.before(end - start, end))
}

export const isPostcode = ({ text }: Word) =>
  /^(?:\d{4,6}|\d{2,5}-\d{3,4}|\d[a-z]{2}|\d[a-z]\d|[a-z]{1,2}-?\d{3,5})$/.test(text) &&
  !/^(?:19|20)\d\d$/.test(text)

/** `114 51` in Sweden, `560 001` in India. */
export const hasSplitPostcode = (words: Word[]) =>
  words.some(({ text }, index) => /^\d{3} \d{2,3}$/.test(`${text} ${words[index + 1]?.text}`))

/** Reads the address that a cue introduces, in any country's order. A town alone is none. */
export function westernAddressAt(site: Site, start: number): Span | undefined {
  const words = wordsAt(site, start)
  const names = words.filter(
    ({ text, hasDigit }) => !hasDigit && text.length > 2 && (!isCommonWord(text) || isPlaceWord(text)),
  )
  const hasNumber = words.some(({ hasDigit }) => hasDigit)
  if (words.some(({ text }) => /^(?:fiscal|ended|quarter|[es]ma)$/.test(text))) return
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
