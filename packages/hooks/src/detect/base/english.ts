import { isLetter, LETTERS } from './characters.js'
import type { Site } from './kind.js'
import { FIRST_GRAMMAR, FIRST_TOPIC, WORD } from './lists.js'
import { listOf, UNLISTED, WORDS } from './word-table.js'

/** For `site.take`. */
export const LETTER_RUN = new RegExp(`[${LETTERS}]{0,30}`, 'y')

/** The letters that end at an offset. */
export function wordBefore(site: Site, end: number): string {
  let length = 0
  while (length < 30 && isLetter(site.codeAt(end - length - 1))) length++
  return site.before(length, end)
}

/** Endings that names seldom have. */
const WORD_ENDING =
  /...(?:ing|[^aeimr]ed|[aeiou]red|[^aeil]ly|ally|tely|[ts]ion|ment|ness|ity|ive|ous|[ai]ble|ful|less|ical|[^i]ial|onal|ual|[ae]nc[ey]|ship|i[sz]e|is[mt]|ture|ogy|ator|ies|[ao]ry|[lgr]ian|ese|ish)s?$/i

/** "Precious" and "Dohring" do too, so this is only a hint. */
export const endsLikeWord = (word: string) => word.length > 5 && WORD_ENDING.test(word)

/** Whether a list is one of ordinary words, and not of names. */
export const isOrdinary = (list: number) =>
  list === WORD.everyday || list === WORD.organisation || list >= FIRST_GRAMMAR

/** The list that has an English word, in any letter case: as it is, or else without an s, or as a topic without -ed or -ing. */
export function listOfWord(text: string, start = 0, end = text.length): number {
  const list = listOf(WORDS, text, start, end)
  if (list !== UNLISTED || end - start < 4) return list
  const last = text[end - 1]
  if (last === 's') {
    const singular = listOf(WORDS, text, start, end - 1)
    return isOrdinary(singular) ? singular : UNLISTED
  }
  if (last !== 'd' && last !== 'g') return UNLISTED
  const stemEnd = text.endsWith('ed', end) ? end - 2 : text.endsWith('ing', end) ? end - 3 : start
  if (stemEnd - start < 3) return UNLISTED
  const stem = listOf(WORDS, text, start, stemEnd) || listOf(WORDS, `${text.slice(start, stemEnd)}e`)
  return stem >= FIRST_TOPIC ? stem : UNLISTED
}

/** Whether a word is everyday English. */
export const isCommonWord = (word: string) =>
  /^[a-z']+$/i.test(word) && (isOrdinary(listOfWord(word)) || endsLikeWord(word))
