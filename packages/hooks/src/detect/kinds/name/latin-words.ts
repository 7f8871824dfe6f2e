import { isCapitalAt, isLower, LETTERS } from '../../base/characters.js'
import { endsLikeWord, isOrdinary, listOfWord } from '../../base/english.js'
import type { Site } from '../../base/kind.js'
import { isGrammar, WORD } from '../../base/lists.js'
import { UNLISTED } from '../../base/word-table.js'

const MAX_WORDS = 7

const WORD_RUN = new RegExp(`[${LETTERS}\u0300-\u036f'’/-]{0,40}\\.?`, 'y')

/** What is no part of the word: a possessive, a dash, a slash (but for "s/o") and a full stop. */
const TAIL = /(?:['’]s?|-+|\/(?!o$).*)?\.?$/

/** How a word is written. */
export const FORM = { lower: 0, capitalised: 1, upper: 2, initial: 3 } as const

export interface Word {
  start: number
  end: number
  written: string
  list: number
  form: number
  /** Where the next word of the same name would start, if one can follow. */
  next?: number
}

/** A capital inside a word, as in `getAccount`. McDonald and DeShawn are names. */
export const isIdentifier = (text: string) =>
  /[a-z][A-Z]/.test(text) && !/\b(?:Ma?c|D[aeiu]|L[aeo]|Fitz|Van)[A-Z]/.test(text)

/** The list of a word as part of a name. "José" and "Anne-Marie" are given names by "jose" and "anne", and "Inc-A" is "inc". */
export function listInName(word: string): number {
  const list = listOfWord(word)
  if (list !== UNLISTED) return list
  if (/[^A-Za-z]/.test(word)) {
    const plainList = listOfWord(word.normalize('NFD').replace(/[\u0300-\u036f]|-.*/g, ''))
    if (plainList === WORD.given || plainList === WORD.organisation) return plainList
  }
  return endsLikeWord(word) ? WORD.wordlike : UNLISTED
}

function formOf(written: string): number {
  if (!isCapitalAt(written) && !isCapitalAt(written.replace(/^(?:d'|[ae]l-)/, ''))) return FORM.lower
  return !isLower(written.charCodeAt(1)) && written === written.toUpperCase() ? FORM.upper : FORM.capitalised
}

function wordAt(site: Site, start: number): Word | undefined {
  const run = site.take(WORD_RUN, start)
  const written = /['’/.-]/.test(run) ? run.replace(TAIL, '') : run
  const following = site.ahead(1, start + run.length)
  // Part of an email address or of a path of properties.
  const isCode = run.endsWith('.') ? run.length > 5 && /[a-z]/.test(following) : /[\d@_]/.test(following)
  if (!/^[^'’-]/.test(written) || isCode || isIdentifier(written)) return
  const isInitial = run.length < 3 && /^(?:.\.|[^IAa-z])$/.test(run)
  const list = isInitial ? UNLISTED : listInName(written)
  const keepsStop = run.endsWith('.') && (isInitial || list === WORD.title)
  const end = start + (keepsStop ? run : written).length
  const goesOn = keepsStop || (run === written && following === ' ')
  const next = goesOn ? end + Number(following === ' ') : undefined
  return { start, end, written, list, form: isInitial ? FORM.initial : formOf(written), next }
}

function continues(words: Word[], { list, form, written }: Word): boolean {
  const [first] = words
  if (isGrammar(list))
    return form === (first?.form ?? FORM.capitalised) && /^(?:An|AN|Do|He|So)$/.test(written)
  if (form !== FORM.lower || list === WORD.particle) return true
  if (!first) return !isOrdinary(list) && list !== WORD.wordlike
  // "John smith" and "bill long" are typed in haste. A third word in lower case is more often the next clause.
  return words.length < (first.form === FORM.lower && !isOrdinary(list) ? 3 : 2)
}

/** The words from an offset on that could be in one name, after any title. */
export function wordsAt(site: Site, start: number): Word[] {
  const words: Word[] = []
  let word = wordAt(site, start)
  while (word && words.length < MAX_WORDS && continues(words, word)) {
    if (words.length || word.list !== WORD.title) words.push(word)
    word = word.next && word.next - start < 100 ? wordAt(site, word.next) : undefined
  }
  return words
}
