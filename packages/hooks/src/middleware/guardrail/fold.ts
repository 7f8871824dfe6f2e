// Only the characters that the built-in rules use, and the quotation marks.
const VARIANTS =
  '佈隻著減補滿倉損車進離場拋購贖貨穩換結碼點買賣盤斷別議續該趕緊參與個價規單會過標稱億權評級淨險資當內東機構於無沒並薦應適時關轉選強給開裡繼馬為長線設麼確須賺漲準絕對僅諾證問題風騙報贏掙噴萬獲彈連擔賠實勝錢虧輸蝕'
const STANDARD =
  '布只着减补满仓损车进离场抛购赎货稳换结码点买卖盘断别议续该赶紧参与个价规单会过标称亿权评级净险资当内东机构于无没并荐应适时关转选强给开里继马为长线设么确须赚涨准绝对仅诺证问题风骗报赢挣喷万获弹连担赔实胜钱亏输蚀'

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
