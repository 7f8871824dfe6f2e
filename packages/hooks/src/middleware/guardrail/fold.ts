// Only the characters that the built-in rules use, and the quotation marks.
const VARIANTS = '穩賺賠證買賣漲虧風險'
const STANDARD = '稳赚赔证买卖涨亏风险'

/** Invisible characters, Markdown emphasis, apostrophes, and spaces that part no words. */
const NOISE =
  /[\xad\u200b-\u200f\u2060\ufeff*`]|\b['’]\b|[ \t\u3000](?:(?=[ \t\u3000]|[一-鿿](?![一-鿿]))|(?<=(?<![一-鿿])[一-鿿].)|(?<=[一-鿿].)(?![一-鿿])|(?<![一-鿿].)(?=[一-鿿]))/g
const VARIANT = new RegExp(`[${VARIANTS}！-～\\t\\xa0\\u3000]|(?<=[a-z])-(?=[a-z])`, 'gi')

const standard = (char: string) =>
  STANDARD[VARIANTS.indexOf(char)] ?? (char < '.' ? ' ' : char.normalize('NFKC'))

/** The form that rules read: lower case, half width, Simplified, `cant` for `can’t`, `risk free` for `risk-free`. */
export const fold = (text: string) => text.replace(VARIANT, standard).replace(NOISE, '').toLowerCase()

/** Where the character at `index` of the folded text stands in the text itself. */
export function unfold(text: string, index: number): number {
  for (const noise of text.replace(VARIANT, standard).matchAll(NOISE)) {
    if (noise.index > index) break
    index++
  }
  return index
}
