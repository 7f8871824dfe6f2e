// Traditional forms of only the characters that the built-in rules use.
const VARIANTS =
  '萬東兩個為麼買虧僅從倉們價會債兌淨準減別動單賣參隻國場塊實對幣佈師幫應開彈當懸戰拋報擔掛掙撈損撿換數無時機條來構檔沒測漲滿點現監著碼確離稱穩籌緊紅級納線結給絕繼續膽勝脫薦獲蝕補觀讓議許論設證評該誤說請諾調謂敗貨購費資贖賠賺贏趕車轉輕輸過這進遠連適選裡釘錢鐵鎖錯閉問險頂須風騙'
const STANDARD =
  '万东两个为么买亏仅从仓们价会债兑净准减别动单卖参只国场块实对币布师帮应开弹当悬战抛报担挂挣捞损捡换数无时机条来构档没测涨满点现监着码确离称稳筹紧红级纳线结给绝继续胆胜脱荐获蚀补观让议许论设证评该误说请诺调谓败货购费资赎赔赚赢赶车转轻输过这进远连适选里钉钱铁锁错闭问险顶须风骗'

/** By character code, the code to put in its place, or 0. A table is six times faster than a pattern here. */
const REPLACEMENTS = new Uint16Array(0x10000)
for (let code = 0xff01; code < 0xff5f; code++) REPLACEMENTS[code] = code - 0xfee0
// `İ` is the one letter that grows longer in lower case.
for (const [index, char] of [...`İ\t\xa0\u3000${VARIANTS}`].entries()) {
  REPLACEMENTS[char.charCodeAt(0)] = `i   ${STANDARD}`.charCodeAt(index)
}

/**
 * Invisible characters, Markdown emphasis, apostrophes, a final line break, and spaces that part no words. A space between two
 * runs of Chinese stays, because people type it for a comma.
 */
const NOISE =
  /[\r\xad\u200b-\u200f\u2060\ufeff*`]|\n$|\b['’]\b| (?= )| (?=[一-鿿])(?!(?<=[一-鿿]{2} ).[一-鿿])| (?<=[一-鿿] )(?![一-鿿])/g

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
