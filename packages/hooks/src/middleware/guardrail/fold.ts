// Traditional forms of only the characters that the built-in rules use.
const VARIANTS =
  '佈隻著減補滿輕調倉損車進離場殺納拋購贖貨從穩換結碼點筆遠籌幣買賣盤斷衝參個與別塊議膽續該趕緊價額規計劃單會過黃債數標還稱億費稅權擬則評級擊決淨遊險資當賬強幫內東機構經長於無沒並關較薦應適時現論觀轉選錯給掛餘開裡繼馬堅擇為線設區樣麼國釋傳謂譜條歷確識說響財須賺漲準訴來檔絕對僅問題諾證風認騙違舉報虧賠這贏掙飛噴紅見萬獲彈連發擔鐵們實許勝撿錢戰閉產讓輸蝕'
const STANDARD =
  '布只着减补满轻调仓损车进离场杀纳抛购赎货从稳换结码点笔远筹币买卖盘断冲参个与别块议胆续该赶紧价额规计划单会过黄债数标还称亿费税权拟则评级击决净游险资当账强帮内东机构经长于无没并关较荐应适时现论观转选错给挂余开里继马坚择为线设区样么国释传谓谱条历确识说响财须赚涨准诉来档绝对仅问题诺证风认骗违举报亏赔这赢挣飞喷红见万获弹连发担铁们实许胜捡钱战闭产让输蚀'

/** By character code, the code to put in its place, or 0. A table is six times faster than a pattern here. */
const REPLACEMENTS = new Uint16Array(0x10000)
for (let code = 0xff01; code < 0xff5f; code++) REPLACEMENTS[code] = code - 0xfee0
// `İ` is the one letter that grows longer in lower case.
for (const [index, char] of [...`İ\t\xa0\u3000${VARIANTS}`].entries()) {
  REPLACEMENTS[char.charCodeAt(0)] = `i   ${STANDARD}`.charCodeAt(index)
}

/**
 * Invisible characters, Markdown emphasis, apostrophes, and spaces that part no words. A space between two
 * runs of Chinese stays, because people type it for a comma.
 */
const NOISE =
  /[\r\xad\u200b-\u200f\u2060\ufeff*`]|\b['’]\b| (?= )| (?=[一-鿿])(?!(?<=[一-鿿]{2} ).[一-鿿])| (?<=[一-鿿] )(?![一-鿿])/g

/** Changes characters one for one. */
function standardise(text: string): string {
  let result = ''
  let from = 0
  for (let index = 0; index < text.length; index++) {
    const code = REPLACEMENTS[text.charCodeAt(index)]
    if (!code) continue
    result += text.slice(from, index) + String.fromCharCode(code)
    from = index + 1
  }
  return (result + text.slice(from)).toLowerCase().replace(/-(?<=[a-z]-)(?=[a-z])/g, ' ')
}

/** The form that rules read: lower case, half width, Simplified, `cant` for `can’t`, `risk free` for `risk-free`. */
export const fold = (text: string) => standardise(text).replace(NOISE, '')

/** Where the character at `index` of the folded text stands in the text itself. */
export function unfold(text: string, index: number): number {
  const standardised = standardise(text)
  for (NOISE.lastIndex = 0; NOISE.test(standardised) && NOISE.lastIndex <= index + 1; ) index++
  return index
}
