/** A stretch in quotation marks, or else one up to the next separator. The comma in 1,000 is none. */
const PHRASE =
  /\s*(?:["“”「『《](.+?)["“”」』》]|['‘](.+?)['’](?!\p{L}))(?=[\s,，、;；|"“「『《'‘]|$)|((?:(?<=\d),(?=\d)|[^,，、;；|])+)/gu

/**
 * The phrases in a text as people type them: one to a line or several, with or without quotation marks.
 * A line that is one of `kept` stays whole, since a phrase from a file may have a comma in it.
 */
export function phrasesIn(text: string, kept: readonly string[] = []): string[] {
  const phrases = text.split('\n').flatMap((line) => {
    if (kept.includes(line.trim())) return line.trim()
    return [...line.matchAll(PHRASE)].map(([, quoted, singly, bare]) =>
      (quoted ?? singly ?? bare ?? '').trim(),
    )
  })
  return [...new Set(phrases)].filter((phrase) => /[^\s"“”「」『』《》'‘’]/.test(phrase))
}
