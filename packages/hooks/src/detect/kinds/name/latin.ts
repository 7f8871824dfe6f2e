import { isCapitalAt, isLetter, LETTERS } from '../../base/characters.js'
import { endsLikeWord, isOrdinary, LETTER_RUN, listOfWord } from '../../base/english.js'
import type { Site } from '../../base/kind.js'
import { isGrammar, WORD } from '../../base/lists.js'
import { listOf, UNLISTED, WORDS } from '../../base/word-table.js'
import type { Candidate, Script } from './judge.js'

const LATIN: Script = {
  id: 2,
  nearBefore: 22,
  farBefore: 80,
  nearAfter: /[^。?]{0,18}[。?]?/y,
  farAfter: /[^。]{0,44}。?/y,
}

const MAX_WORDS = 7

const WORD_RUN = new RegExp(`[${LETTERS}\u0300-\u036f'’/-]{0,40}\\.?`, 'y')

/** How a word is written. */
const FORM = { lower: 0, capitalised: 1, upper: 2, initial: 3 } as const

/** Stands for the list of a word that has none but ends as ordinary words do. */
const WORDLIKE = 3

interface Word {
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
  /[a-z][A-Z]/.test(text.replace(/\b(?:Ma?c|D[aeiu]|L[aeo]|Fitz|Van)(?=[A-Z])/g, ''))

/** The list of a word as part of a name: without its accents, and of `Anne-Marie` by the first half. */
export function listInName(word: string): number {
  const list = listOfWord(word)
  if (list !== UNLISTED) return list
  const [plain = ''] = /[^a-z]/i.test(word)
    ? word
        .normalize('NFD')
        .replace(/[\u0300-\u036f]/g, '')
        .split('-')
    : []
  if (plain && listOfWord(plain) === WORD.given) return WORD.given
  return endsLikeWord(word) ? WORDLIKE : UNLISTED
}

function formOf(written: string): number {
  if (!isCapitalAt(written, written[1] === "'" ? 2 : written[2] === '-' && written[1] === 'l' ? 3 : 0))
    return FORM.lower
  if (written.length === 1) return FORM.initial
  return written === written.toUpperCase() ? FORM.upper : FORM.capitalised
}

function wordAt(site: Site, start: number): Word | undefined {
  const run = site.take(WORD_RUN, start)
  const written = run.replace(/(?:['’]s?|-+|\/(?!o$).*)?\.?$/, '')
  const following = site.ahead(1, start + run.length)
  // Part of an email address, a call or a path of properties.
  const isCode = run.endsWith('.') ? run.length > 5 && /[a-z]/.test(following) : /[\d@_]/.test(following)
  if (!/^[^'’-]/.test(written) || isCode || isIdentifier(written)) return
  const isShortened = run === `${written}.` && (written.length === 1 || listOfWord(written) === WORD.title)
  const isInitial = written.length === 1 && (isShortened || !/[IAa-z]/.test(written))
  const list = isInitial ? UNLISTED : listInName(written)
  const end = start + (isShortened ? run : written).length
  const next =
    run !== written && !isShortened ? undefined : following === ' ' ? end + 1 : isShortened ? end : undefined
  return { start, end, written, list, form: isInitial ? FORM.initial : formOf(written), next }
}

/** The words from an offset on that could be in one name, after any title. */
function wordsAt(site: Site, start: number): Word[] {
  const words: Word[] = []
  let word = wordAt(site, start)
  if (word?.list === WORD.title) word = word.next ? wordAt(site, word.next) : undefined
  while (word && words.length < MAX_WORDS) {
    const [first] = words
    // "An", "Do" and "He" are names too.
    if (
      isGrammar(word.list) &&
      !(word.form === (first?.form ?? FORM.capitalised) && /^(?:An|AN|Do|He|So)$/.test(word.written))
    )
      break
    // "John smith" and "bill long" are typed in haste. A third word in lower case is more often the next clause.
    if (first && word.form === FORM.lower && word.list !== WORD.particle) {
      if (words.length > (first.form === FORM.lower && !isOrdinary(word.list) ? 2 : 1)) break
    }
    words.push(word)
    word = word.next ? wordAt(site, word.next) : undefined
  }
  return words
}

/** A word's form and list as one number, with all ordinary words as one list. */
const shapeOf = ({ form, list }: Word) => Math.min(list, 10) * 4 + form

const isNamelike = ({ list }: Word) => list === UNLISTED || list === WORD.given || list === WORD.particle

function lookOf(words: Word[]): number {
  const first = words[0] as Word
  const quality = words.every(isNamelike)
    ? first.list === WORD.given
      ? 3
      : 2
    : +words.some(({ list }) => list === WORD.given)
  return (
    1 +
    quality +
    (words.length > 1 ? 4 : 0) +
    (words.some(({ form, list }) => form === FORM.lower && list !== WORD.particle) ? 8 : 0)
  )
}

/** The names that could start at an offset: each run of words that does not stop in the middle of one. */
export function latinCandidates(site: Site, offset: number): Candidate[] {
  const all = wordsAt(site, offset)
  const [first, second] = all
  if (!first || (first.form === FORM.lower && (isOrdinary(first.list) || first.list === WORDLIKE))) return []
  const isPublicPair = !!second && listOf(WORDS, `${first.written}_${second.written}`) === WORD.public
  return all.flatMap((last, index) => {
    const next = all[index + 1]
    const words = all.slice(0, index + 1)
    if (next && next.form !== FORM.lower && last.form !== FORM.lower && isNamelike(next)) return []
    if (last.list === WORD.particle && last.form === FORM.lower) return []
    if (words.every(({ form }) => form === FORM.initial)) return []
    const count = Math.min(words.length, 4)
    const inner = words.slice(1, -1)
    const traits = [
      count,
      shapeOf(first) * 2 + +(count > 1),
      count > 1 ? shapeOf(last) : 99,
      count > 1 ? first.form * 4 + last.form : 20 + Math.min(first.written.length, 5) * 4 + first.form,
      Math.min(10, Math.max(0, ...inner.map(({ list }) => list))),
      +words.some(({ written }) => /[^ -~’]/.test(written)),
      next ? shapeOf(next) : 99,
      (last.written.charCodeAt(last.written.length - 1) & 31) * 2 + +(count > 1),
    ]
    const isPublic = isPublicPair || (count === 1 && first.list === WORD.public)
    return { script: LATIN, start: first.start, end: last.end, isPublic, look: lookOf(words), traits }
  })
}

/** Whether a listed given name stands at an offset, which is all that gives one away in lower case. */
export function isGivenNameAt(site: Site, start: number): boolean {
  const list = listOfWord(site.take(LETTER_RUN, start))
  return list === WORD.given || list === WORD.wordOrName
}

/** A quick test that spares most capitals a closer look: they begin an ordinary word, or stand inside a name. */
export function mayStartLatinName(site: Site, start: number): boolean {
  const word = site.take(LETTER_RUN, start)
  const list = listOfWord(word)
  if (isOrdinary(list) || endsLikeWord(word)) {
    // "Precious Moyo", but neither "Deferred Revenue" nor "Refund Ann Lee".
    const end = start + word.length
    if (list > WORD.everyday || site.codeAt(end) !== 32) return false
    const next = site.take(LETTER_RUN, end + 1)
    if (!isCapitalAt(next) || listInName(next) !== UNLISTED) return false
  } else if (
    list === WORD.title ||
    (word.length > 1 && list === UNLISTED && word === word.toUpperCase() && word.length < 5)
  )
    return false
  if (site.codeAt(start - 1) !== 32) return true
  let from = start - 1
  while (isLetter(site.codeAt(from - 1)) && start - from < 30) from--
  const previous = site.before(start - 1 - from, start - 1)
  if (!isCapitalAt(previous) || previous === 'I') return true
  const before = listInName(previous)
  return isOrdinary(before) || before === WORD.title || before === WORDLIKE
}
