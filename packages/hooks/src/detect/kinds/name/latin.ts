import { isCapitalAt, LETTERS } from '../../base/characters.js'
import { isCommonWord, isFunctionWord, isSurelyWord } from '../../base/english.js'
import { type Site, type Span, spanOf } from '../../base/kind.js'
import { wordSet } from '../../base/lazy.js'
import { isGivenName } from './given-names.js'
import { isOrganisationWord, isPublicLatinName } from './public.js'

/**
 * How surely the context announces a name, and so how little the words themselves must look like one:
 * `sure` after "my name is", `likely` after "my wife", `possible` after "tell".
 */
export type Evidence = 'sure' | 'likely' | 'possible'

const MAX_WORDS = 8

const WORD_RUN = new RegExp(`[${LETTERS}\u0300-\u036f'’-]{0,40}\\.?`, 'y')

const isParticle = wordSet(
  'de del della der den di da das do dos du van von ter ten la le bin binti bint ibn al el ben y los las',
)
const isTitle = wordSet('mr mrs ms miss mx dr prof sir madam mdm rev dearest')
const isSuffix = wordSet('jr sr ii iii iv')

interface Word {
  start: number
  end: number
  /** In lower case. */
  text: string
  isCapitalised: boolean
  isInitial: boolean
  /** A full stop, a possessive or anything but a space comes next. */
  isLast: boolean
}

/** A capital inside a word, as in `getAccount`. McDonald and DeShawn are names. */
export const isIdentifier = (text: string) =>
  /[a-z][A-Z]/.test(text.replace(/\b(?:Ma?c|D[aeiu]|L[aeo]|Fitz|Van)(?=[A-Z])/g, ''))

/** Part of an email address, a call, a type or a path of properties. */
const isCode = (run: string, next: string) =>
  run.endsWith('.')
    ? run.length > 5 && /[a-z]/.test(next)
    : /[\d@_]/.test(next) ||
      (/^[a-z]/.test(run) && (next === '(' || isIdentifier(run)) && !/^(?:[ae]l-|d['’])/.test(run))

function wordAt(site: Site, start: number): Word | undefined {
  const run = site.take(WORD_RUN, start)
  const written = run.replace(/(?:['’]s?|-+)?\.?$/, '')
  const next = site.ahead(1, start + run.length)
  if (!written || "-'’".includes(written.charAt(0)) || isCode(run, next)) return
  const text = written.toLowerCase().replace('’', "'")
  const isCapitalised = isCapitalAt(written) || /^(?:[ae]l-|d')[A-Z]/.test(written)
  const isInitial = written.length === 1 && (isCapitalised || run.endsWith('.'))
  const isAbbreviated = run === `${written}.` && (isInitial || isTitle(text))
  const end = start + (isAbbreviated ? run : written).length
  const isLast = isAbbreviated ? false : run !== written || next !== ' '
  return { start, end, text, isCapitalised, isInitial, isLast }
}

const isEveryday = ({ text }: Word) => isCommonWord(text) && !isGivenName(text)

const isNoName = (word: Word) => isEveryday(word) && (!word.isCapitalised || isSurelyWord(word.text))

const isAlsoName = wordSet('will may he an so do per')

/** Whether a word goes on with a name that has these words so far. */
function continues(site: Site, words: Word[], word: Word, evidence: Evidence): boolean {
  const [first] = words
  if (word.isInitial || isParticle(word.text)) return true
  if (isFunctionWord(word.text) && !(word.isCapitalised && isAlsoName(word.text))) return false
  if (!first) return true
  // A surname may be a word, as in "Ann Price". A third word that is one starts something else.
  if (word.isCapitalised)
    return words.filter(isFullWord).length < 2 || !isEveryday(word) || word.isLast || word.text === 'an'
  if (!first.isCapitalised && !isEveryday(word)) return true
  // "John smith." and "my name is bill long and…" are names typed in haste; "John wants" is not.
  if (words.length > 1 || (word.text.endsWith('s') && evidence !== 'sure')) return false
  if (first.isCapitalised && /(?:ing|ed)$/.test(word.text)) return false
  if (evidence !== 'sure') return word.isLast && !isEveryday(word)
  return word.isLast || isFunctionWord(wordAt(site, word.end + 1)?.text ?? 'and')
}

/** The words from an offset on that could be one name, after any title. */
function candidateAt(site: Site, start: number, evidence: Evidence): Word[] {
  const words: Word[] = []
  let word = wordAt(site, start)
  for (let count = 0; word && count < MAX_WORDS; count++) {
    if (words.length && word.isCapitalised && isOrganisationWord(word.text)) return [...words, word]
    if (words.length || !isTitle(word.text)) {
      if (!continues(site, words, word, evidence)) break
      words.push(word)
    }
    if (word.isLast) break
    word = wordAt(site, word.end + (site.ahead(1, word.end) === ' ' ? 1 : 0))
  }
  while (words.length && isLooseEnd(words.at(-1) as Word, site)) words.pop()
  return words
}

const isFullWord = (word: Word) => !word.isInitial && (word.isCapitalised || !isParticle(word.text))

const isLooseEnd = (word: Word, site: Site) =>
  word.isInitial ? /^[IA]$/.test(site.before(word.end - word.start, word.end)) : !isFullWord(word)

/** What the words themselves say. */
export interface LatinName extends Span {
  wordCount: number
  /** It starts with a known given name, or has an initial, an accent or a particle such as "van". */
  isTypical: boolean
}

/** Reads the name in an alphabet that starts at an offset, after any title. */
export function latinNameAt(site: Site, start: number, evidence: Evidence): LatinName | undefined {
  const candidate = candidateAt(site, start, evidence)
  const words = candidate.filter((word) => isFullWord(word) && !isSuffix(word.text))
  const [first] = words
  if (!first) return
  const from = (candidate[0] as Word).start
  const end = (candidate.at(-1) as Word).end
  const written = site.before(end - from, end)
  const isGiven = words.some(({ text }, index) => isGivenName(text) && (index === 0 || !isEveryday(first)))
  const isTypical =
    isGiven || (!isEveryday(first) && (candidate.length > words.length || /[^ -~’]|[a-z]-/.test(written)))
  if (!isAccepted(words, written, { evidence, isGiven, isTypical })) return
  return { ...spanOf('name', from, written), wordCount: words.length, isTypical }
}

function isAccepted(
  words: Word[],
  written: string,
  signs: { evidence: Evidence; isGiven: boolean; isTypical: boolean },
) {
  const { evidence, isGiven, isTypical } = signs
  const first = words[0] as Word
  const isOrganisation = words.length > 1 && isOrganisationWord((words.at(-1) as Word).text)
  if (isOrganisation && (evidence !== 'sure' || words.length > 2)) return false
  if (evidence === 'sure') return first.isCapitalised ? !words.every(isNoName) : !isEveryday(first)
  const isWordFirst =
    words.length > 1 && !words.slice(1).some(isEveryday) ? isNoName(first) : isEveryday(first)
  if (
    isWordFirst ||
    isPublicLatinName(written) ||
    (words.length > 2 && isPublicLatinName(written.split(' ', 2).join(' ')))
  )
    return false
  // Neither "mark it" nor "I am will" has a name.
  if (!first.isCapitalised) return isGivenName(first.text) && (words.length > 1 || !isCommonWord(first.text))
  if (isGiven) return true
  const isAcronym =
    written === written.toUpperCase()
      ? written.length < 9
      : /\b[A-Z]{2,4}$/.test(written) && !isSuffix(written.toLowerCase().split(' ').at(-1) ?? '')
  if (isAcronym || isIdentifier(written)) return false
  if (words.length === 1) return evidence === 'likely' || /^[A-Z]\. /.test(written)
  return evidence === 'likely' || isTypical || !words.some(isNoName)
}
