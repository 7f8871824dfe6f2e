// Traditional forms of only the characters that the built-in rules use.
const VARIANTS =
  '萬東個為麼買虧僅從倉們價會債兌淨準減別動單賣參隻國場塊實對幣佈師幫應開彈當懸戰拋報擔掛掙損撿換數無時機條來構檔沒測漲滿點現監著碼確離稱穩緊級納線結給絕繼續勝薦獲蝕補觀讓議許論證評該誤說請諾調謂貨購費資贖賠賺贏趕車轉輕輸過進遠連適選裡釘錢鐵鎖閉問險頂須風騙盤認噴聽傾發財話處堅盡餘權脫執憂創據這兩撈膽錯違規嗎區釋識響歷寫傳還題並環譽頭達標飛產種關難額後計劃託慮閱讀諮詢戶擊頁則恆滬稅決強帳賬億擬經於業樂階斷長週變衝'
const STANDARD =
  '万东个为么买亏仅从仓们价会债兑净准减别动单卖参只国场块实对币布师帮应开弹当悬战抛报担挂挣损捡换数无时机条来构档没测涨满点现监着码确离称稳紧级纳线结给绝继续胜荐获蚀补观让议许论证评该误说请诺调谓货购费资赎赔赚赢赶车转轻输过进远连适选里钉钱铁锁闭问险顶须风骗盘认喷听倾发财话处坚尽余权脱执忧创据这两捞胆错违规吗区释识响历写传还题并环誉头达标飞产种关难额后计划托虑阅读咨询户击页则恒沪税决强账账亿拟经于业乐阶断长周变冲'

/** By character code, the code of its standard form. Filled as characters are met: `normalize` is slow. */
const FORMS = new Uint16Array(0x10000)

function formOf(code: number): number {
  const char = String.fromCharCode(code)
  const form = STANDARD[VARIANTS.indexOf(char)] ?? char.normalize('NFKC').replace(/[\t-]/, ' ').toLowerCase()
  FORMS[code] = form.charCodeAt(0)
  return form.charCodeAt(0)
}

/** How many codes to pass to one call, well within every engine's limit on arguments. */
const BLOCK = 4096

/**
 * Invisible characters, Markdown emphasis, apostrophes, a final line break, and spaces that part no words. A space between two
 * runs of Chinese stays, because people type it for a comma.
 */
const NOISE =
  /[\r\xad\u200b-\u200f\u2060\ufeff*`]|\n$|\b['’]\b| (?= )| (?=[一-鿿])(?!(?<=[一-鿿]{2} ).[一-鿿])| (?<=[一-鿿] )(?![一-鿿])/g

/**
 * Changes characters one for one. Built afresh from codes, English cut from a mixed text is stored a byte to a
 * character, and the engine then leaves out the Chinese half of each rule.
 */
function standardise(text: string): string {
  let result = ''
  for (let from = 0; from < text.length; from += BLOCK) {
    const codes = new Array<number>(Math.min(BLOCK, text.length - from))
    for (let index = 0; index < codes.length; index++) {
      const code = text.charCodeAt(from + index)
      codes[index] = FORMS[code] || formOf(code)
    }
    result += String.fromCharCode(...codes)
  }
  return result
}

/** The form that rules read: lower case, half width, Simplified, `cant` for `can’t`, `risk free` for `risk-free`. */
export const fold = (text: string) => standardise(text).replace(NOISE, '')

/** Where the character at `index` of the folded text stands in the text itself. */
export function unfold(text: string, index: number): number {
  const standardised = standardise(text)
  for (NOISE.lastIndex = 0; NOISE.test(standardised) && NOISE.lastIndex <= index + 1; ) index++
  return index
}
