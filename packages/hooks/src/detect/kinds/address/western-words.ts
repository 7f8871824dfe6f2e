import { isCapitalAt, LETTERS } from '../../base/characters.js'
import { endsLikeWord, isOrdinary, listOfWord } from '../../base/english.js'
import type { Site } from '../../base/kind.js'
import { ADDRESS, isGrammar } from '../../base/lists.js'
import { ADDRESS_WORDS, listOf, UNLISTED } from '../../base/word-table.js'

const MAX_WORDS = 28

const WORD = new RegExp(`[${LETTERS}\\d½〒#°ºª'’/().-]{0,40}`, 'y')

/** Spaces, commas and line breaks, with the marks that quote a line of an email. */
const GAP = /:?[ ,\n\t>]{0,24}/y

/** Phone numbers, dates and times, which follow an address and are no part of it. */
const OTHER_NUMBER =
  /^(?:\d{8,}|\d+-\d{6}|\(\d{2,4}\)|\d{2,4}[-.]\d{3,4}[-.]\d{3,4}|\d{1,4}[/-]\d\d?[/-]\d{4}|\d{4}-\d\d-\d\d|\d\d?[ap]m|\d+\.\d)/

/** In much of Europe the word for a street ends its name: Hauptstraße, Kalverstraat, Storgatan, Koskikatu. */
const STREET_ENDING =
  /..(?:stra(?:ss|ß)e|str|gasse|platz|allee|weg|damm|ufer|straat|laan|gracht|plein|kade|gatan?|vägen|veien|vegen|vej|gade|katu|ntie|kuja|braut|vegur|ská|nagar|marg|-ro|-gil)$/

/** What a word is to an address: one of `ADDRESS`, or one of these. */
export const ROLE = { number: 20, name: 21, ordinary: 22, grammar: 23 } as const

export interface Word {
  /** Without a full stop. */
  text: string
  end: number
  role: number
  isCapitalised: boolean
  gapBefore: string
  /** The full stops after it. */
  stops: string
}

export function roleOf(word: string): number {
  if (/\d/.test(word)) return OTHER_NUMBER.test(word) ? ADDRESS.closing : ROLE.number
  const role = listOf(ADDRESS_WORDS, word)
  if (role !== UNLISTED && role !== ADDRESS.lead) return role
  // A state, a block or a part of a postcode.
  if (word.length < 4 && /^(?:[A-Z]{2,3}|[A-HJ-Za-z〒])$/.test(word)) return ADDRESS.joining
  const list = listOfWord(word)
  if (isGrammar(list)) return ROLE.grammar
  if (
    role ||
    isOrdinary(list) ||
    /^(?:April|May|June|August)$/.test(word) ||
    (!isCapitalAt(word) && endsLikeWord(word))
  )
    return ROLE.ordinary
  return STREET_ENDING.test(word) ? ADDRESS.street : ROLE.name
}

/** Whether the full stop after a word shortens it, and ends no sentence. */
const isAbbreviation = (text: string, after: string) =>
  !/\d{3}/.test(text) &&
  (/^(?:,| \d)/.test(after) ||
    text.length < 5 ||
    (text.length < 6 && !after.includes('\n') && !/[aeiouy].*[aeiouy]/i.test(text)))

/** The word at an offset and the gap after it, unless it starts a label, an email address or an amount. */
function wordAt(site: Site, offset: number, gapBefore: string): Word | undefined {
  const run = site.take(WORD, offset)
  const text = run.replace(/\.+$/, '')
  const next = site.ahead(1, offset + run.length)
  if (!/^[^.]/.test(text) || next === '@' || next === '%') return
  if (next === ':' && !/^(?:No|Kat|D)$/.test(text)) return
  if (next === ',' && /^\d+,(?:\d{3}|[A-Z])/.test(site.ahead(run.length + 4, offset))) return
  return {
    text,
    end: offset + text.length,
    role: roleOf(text),
    isCapitalised: isCapitalAt(text.replace(/^\(|^[dl]['’]/, '')),
    gapBefore,
    stops: run.slice(text.length),
  }
}

/** Whether a word may as well begin what follows the address: "in", or "Card" at the start of a line. */
const isDoubtful = ({ role, isCapitalised, gapBefore }: Word) =>
  role === ROLE.grammar || (role === ROLE.ordinary && (!isCapitalised || gapBefore.includes('\n')))

/** Whether a word goes on with an address. After a doubtful one it must bear that out: "Bond Street", "in Dayton". */
function continues(word: Word, previous?: Word): boolean {
  const { text, role, isCapitalised } = word
  if (role === ADDRESS.closing) return false
  if (
    role === ROLE.grammar &&
    !(text === 'in' ? previous?.role === ADDRESS.street : /^(?:on|Off|The)$/.test(text))
  )
    return false
  if (!previous || !isDoubtful(previous)) return true
  if (role === ROLE.number)
    return /^[a-z]/i.test(text) || (previous.isCapitalised && /[,\n]/.test(word.gapBefore))
  if (!previous.isCapitalised && word.gapBefore !== ' ') return false
  return (
    role === ADDRESS.street || (isCapitalised && (role !== ROLE.ordinary || previous.role === ROLE.grammar))
  )
}

/** The words from an offset on that could be one address, over several lines. */
export function wordsAt(site: Site, start: number): Word[] {
  const words: Word[] = []
  /** How many of them there are up to the last that can end an address. */
  let count = 0
  let hasCapitals = false
  for (
    let word = wordAt(site, start, '');
    word && words.length < MAX_WORDS && continues(word, words.at(-1));
  ) {
    const { text, role, end, stops, isCapitalised } = word
    words.push(word)
    hasCapitals ||= /^[A-Z][a-z]/.test(text)
    const gap = site.take(GAP, end + stops.length)
    const isSmall =
      role === ADDRESS.joining || (role === ROLE.name && hasCapitals && !stops && gap[0] === ' ')
    const fillsLine = isCapitalised && role === ROLE.ordinary && !/^[ ,]/.test(gap) && !stops
    if (fillsLine || (!isDoubtful(word) && (isCapitalised || !isSmall))) count = words.length
    // A bracket that opened before the address is no part of it.
    if (text.endsWith(')') && !site.before(end - start, end).includes('(')) {
      word.end--
      break
    }
    const next = end + stops.length + gap.length
    // A blank line ends an address, unless what follows is indented or quoted as it is.
    if (!gap || (/\n[^\n]*\n/.test(gap) && !/\n[ >][^\n]*$/.test(gap))) break
    if (stops && !isAbbreviation(text, gap + site.ahead(1, next))) break
    word = wordAt(site, next, gap)
  }
  return words.slice(0, count)
}

const WORD_BEFORE = new RegExp(`(?<![^\\s:(\u3000-\uffff])(?:[${LETTERS}\\d#〒º'’/.-]+,?|(?:No|Kat|D):) ?$`)

/**
 * Goes back from an offset over the words of the same address on its line: "Lot 62, ", "Rúa do ". Gives nothing
 * past eight words, where an earlier trigger has read the line already.
 */
export function startOfAddress(site: Site, offset: number): number | undefined {
  let start = offset
  for (let count = 0, from = offset; count < 8; count++) {
    const written = WORD_BEFORE.exec(site.before(30, from))?.[0]
    if (!written) return start
    const word = written.replace(/[.,: ]+$/, '')
    const role = roleOf(word)
    const isPart =
      role === ROLE.name || role === ROLE.ordinary
        ? isCapitalAt(word)
        : role === ROLE.number || role <= ADDRESS.place || word === 'The'
    const endsSentence = written.endsWith('. ') && word.length > 4 && role !== ADDRESS.street
    from -= written.length
    // The name of a street may have passed for a person's, but "Ann Lee, 12 Elm Road" has both.
    const isAfterValue =
      from < (site.previous?.end ?? 0) && (site.previous?.kind !== 'name' || /[a-z], $/.test(written))
    if (!isPart || endsSentence || isAfterValue) return start
    const isSmall = role >= ADDRESS.joining && role <= ADDRESS.place && /^[a-z-]/.test(word)
    if (role !== ROLE.ordinary && !isSmall) start = from
  }
}
