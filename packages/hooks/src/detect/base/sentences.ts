import type { Site } from './kind.js'

/** The sentence up to an offset, or its last `length` characters. */
export function sentenceBefore(site: Site, offset: number, length: number): string {
  const text = site.before(length, offset)
  let start = text.length
  for (; start > 0; start--) {
    const character = text[start - 1]
    if (character === '\n' || character === '。' || character === '?' || character === '？') break
    if (character === '!' || character === '！') break
    // A full stop after an initial or a title ends no sentence.
    if (character === '.' && /^[^A-Z.]{3}\. $/.test(text.slice(Math.max(0, start - 4), start + 1))) break
  }
  return text.slice(start)
}

/** The sentence around a value, without the value. */
export const sentenceAround = (site: Site, start: number, end: number) =>
  `${sentenceBefore(site, start, 100)} ${site.take(/[^.。!！?？\n]{0,48}/y, end)}`
