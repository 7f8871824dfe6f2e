import { codeSet, isCapitalAt, isDigit, isLetter, SPACE } from '../../base/characters.js'
import {
  endsLikeWord,
  isCommonWord,
  isOrdinary,
  LETTER_RUN,
  listOfWord,
  wordBefore,
} from '../../base/english.js'
import type { Site } from '../../base/kind.js'
import { WORD } from '../../base/lists.js'
import { listOf, UNLISTED, WORDS } from '../../base/word-table.js'
import { type Candidate, NONE, pack, type Script } from './judge.js'
import { FORM, listInName, type Word, wordsAt } from './latin-words.js'

const LATIN: Script = {
  id: 2,
  nearBefore: 22,
  farBefore: 80,
  nearAfter: /[^。?]{0,18}[。?]?/y,
  farAfter: /[^。]{0,44}。?/y,
}

const isNamelike = ({ list }: Word) => list === UNLISTED || list === WORD.given || list === WORD.particle
const isGiven = ({ list }: Word) => list === WORD.given
const isLowerCase = ({ form, list }: Word) => form === FORM.lower && list !== WORD.particle

/** A word's list and form as one number, with all lists of grammar and topics as one. */
const shapeOf = (word?: Word) => (word ? pack(Math.min(word.list, WORD.place + 1), word.form) : NONE)

function candidateOf(words: Word[], next: Word | undefined, isPublic: boolean): Candidate {
  const first = words[0] as Word
  const last = words.at(-1) as Word
  const isSeveral = Number(words.length > 1)
  const quality = words.every(isNamelike) ? 2 + Number(isGiven(first)) : Number(words.some(isGiven))
  return {
    script: LATIN,
    start: first.start,
    end: last.end,
    isPublic,
    look: pack(pack(Number(words.some(isLowerCase)), isSeveral), quality),
    traits: [
      Math.min(words.length, 4),
      pack(shapeOf(first), isSeveral),
      isSeveral ? shapeOf(last) : NONE,
      words.length > 2 ? shapeOf(words[1]) : NONE,
      shapeOf(next),
      isSeveral ? NONE : pack(Math.min(first.written.length, 5), first.form),
      Number(words.some(({ written }) => /[^ -~’]/.test(written))),
      // The last letter: many names end in a, i, o or v.
      pack(last.written.charCodeAt(last.written.length - 1) % 32, isSeveral),
    ],
  }
}

/** The names that could start at an offset: each run of words that does not stop in the middle of one. */
export function latinCandidates(site: Site, offset: number): Candidate[] {
  const all = wordsAt(site, offset)
  const [first, second] = all
  const isPublicPair = !!second && listOf(WORDS, `${first?.written}_${second.written}`) === WORD.public
  const candidates: Candidate[] = []
  for (const [index, last] of all.entries()) {
    const next = all[index + 1]
    const isCut =
      last.form === FORM.lower
        ? last.list === WORD.particle
        : !!next && next.form !== FORM.lower && isNamelike(next)
    if (isCut) continue
    const words = all.slice(0, index + 1)
    if (words.every(({ form }) => form === FORM.initial)) continue
    const isPublicWord = index === 0 && (last.list === WORD.public || last.list === WORD.place)
    candidates.push(candidateOf(words, next, isPublicPair || isPublicWord))
  }
  return candidates
}

/** Whether a listed given name stands at an offset, which is all that gives one away in lower case. */
export function isGivenNameAt(site: Site, start: number): boolean {
  const list = listOfWord(site.take(LETTER_RUN, start))
  return list === WORD.given || list === WORD.wordOrName
}

/** "Moyo" may, and so may "Precious" before it. Neither "Deferred Revenue" nor "Refund Ann Lee" nor "TSLA" does. */
function mayBeFirstWord(site: Site, start: number): boolean {
  const word = site.take(LETTER_RUN, start)
  const list = listOfWord(word)
  const end = start + word.length
  // A short word in capitals is a ticker, but for "ANN" in "ANN LEE".
  if (word.length > 1 && word.length < 5 && isCapitalAt(word, 1))
    return list === WORD.given && /^ [A-Z]/.test(site.ahead(2, end))
  if (!isOrdinary(list) && !endsLikeWord(word)) return list !== WORD.title
  if (list > WORD.everyday || site.codeAt(end) !== SPACE) return false
  const next = site.take(LETTER_RUN, end + 1)
  return isCapitalAt(next) && listInName(next) === UNLISTED
}

const joinsWord = codeSet(() => "_@'’-.")

const followsInitial = codeSet(() => " .'’-/")

/** A lone capital is no name: "R&D", "Q3", "A股". Accents may be written after their letters. */
const goesOnWithName = (code: number) =>
  isLetter(code) || followsInitial(code) || (code >= 0x300 && code <= 0x36f)

/** A quick test that spares most capitals a closer look: they begin an ordinary word, or stand inside a name. */
export function mayStartLatinName(site: Site, start: number): boolean {
  const code = site.codeAt(start - 1)
  if (isLetter(code) || isDigit(code) || (joinsWord(code) && isLetter(site.codeAt(start - 2)))) return false
  if (!goesOnWithName(site.codeAt(start + 1)) || !mayBeFirstWord(site, start)) return false
  const previous = code === SPACE ? wordBefore(site, start - 1) : ''
  return !isCapitalAt(previous) || isCommonWord(previous) || listOfWord(previous) === WORD.title
}
