import { isCapitalAt, LETTERS } from '../../base/characters.js'
import { isSurelyWord } from '../../base/english.js'
import type { Site, Span } from '../../base/kind.js'
import { isJoiningWord, isPlaceWord, STREET_ENDING } from './street-words.js'
import { isAddressWord, westernAddressAt } from './western.js'

/** With no cue, the address of a firm is news. */
const OF_A_FIRM =
  /\b(?:headquarter\w*|(?:principal|executive|registered|corporate|head|its) offices?|branch|store|facility|premises)\b(?! (?:near|close))[^.\n]*$/i

const WORD_BEFORE = new RegExp(`(?<![^\\s:(])(?:[${LETTERS}\\d#〒º'’/.-]+,?|(?:No|Kat|D):) ?$`)

/** Goes back from an offset over the words of the same address on its line: "Lot 62, ", "Rúa do ". */
export function startOfAddress(site: Site, offset: number): number {
  let start = offset
  for (let count = 0; count < 8; count++) {
    const written = WORD_BEFORE.exec(site.before(30, start))?.[0]
    const word = written?.replace(/[.,: ]+$/, '') ?? ''
    const text = word.toLowerCase()
    const isPart =
      /\d/.test(word) ||
      isAddressWord(text) ||
      isJoiningWord(text) ||
      word === 'The' ||
      (isCapitalAt(word) && (!isSurelyWord(text) || isPlaceWord(text)))
    const endsSentence = /\. $/.test(written ?? '') && word.length > 4 && !STREET_ENDING.test(text)
    const from = start - (written?.length ?? 0)
    // The name of a street may have passed for a person's, but "Ann Lee, 12 Elm Road" has both.
    const isAfterValue =
      from < (site.previous?.end ?? 0) && (site.previous?.kind !== 'name' || /[a-z], $/.test(written ?? ''))
    if (!written || !isPart || endsSentence || word === 'a' || isAfterValue) break
    start = from
  }
  return start
}

/** Reads an address that no cue introduces, from an offset inside its first line. */
export function uncuedAt(site: Site, offset: number): Span | undefined {
  const address = OF_A_FIRM.test(site.before(60, offset)) ? undefined : westernAddressAt(site, offset)
  return address && { ...address, start: startOfAddress(site, offset) }
}

export const houseNumberBefore = (site: Site, offset: number) =>
  /(?<![\w$.,:/-])(?:\d{1,5}[a-z]?,? ){1,2}$/i.exec(site.before(16, offset))?.[0] ?? ''
