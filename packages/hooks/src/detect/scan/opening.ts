import { codeSet, isCapitalAt, isDigit, isDigitGap, isHan, isLetter, isLower } from '../base/characters.js'
import { isFunctionCharacter, isSurname } from '../base/chinese.js'

const MAX_TOKEN = 64
const MAX_CAPITALISED_WORDS = 8
const MAX_PLACE_NAME = 6
const MAX_CHINESE_NAME = 4

const SPACE = 0x20
const COMMA = 0x2c

/** The small words inside names of people and streets. */
const PARTICLE =
  /^(?:d[aeiou]|d[ao]s|de[lnr]|della|v[ao]n|te[nr]|l[ae]|bint?i?|[ae]l|od|[sd]\/o|gate|iela|utca|út|g\.|nr\.|ap\.|apto|depto|vul\.|rue)$/

const isWordMark = codeSet(() => "_.%+'’:/#〒º\\-")
const opensNumber = codeSet(() => '+(（')
const opensHouseNumber = codeSet(() => '#〒')
const isDateUnit = codeSet(() => '年月日号')
const followsBirthDate = codeSet(() => '出生是')
const followsChineseName = codeSet(() => ' ,，、:：(（/-')

const isInWord = (code: number) => isLetter(code) || isDigit(code) || isWordMark(code)

function wordStart(text: string, end: number): number {
  let start = end
  while (start > 0 && end - start < MAX_TOKEN && isInWord(text.charCodeAt(start - 1))) start--
  return start
}

function numberStart(text: string, end: number): number {
  let start = end
  for (let offset = end - 1; offset >= 0 && end - offset <= MAX_TOKEN; offset--) {
    const code = text.charCodeAt(offset)
    if (isLetter(code)) break
    if (isDigit(code) || opensNumber(code)) start = offset
    else if (!isDigitGap(code) && !isDateUnit(code)) break
  }
  return start
}

function startsNameAt(text: string, offset: number): boolean {
  const code = text.charCodeAt(offset)
  return !isLower(code) && (isDigit(code) || isCapitalAt(text, offset) || opensHouseNumber(code))
}

/** Goes back over the capitalised words and house numbers before a token: `Mei Tan`, `12 Baker`. */
function capitalsStart(text: string, tokenStart: number): number {
  let start = tokenStart
  for (let count = 0; count < MAX_CAPITALISED_WORDS && start > 1; count++) {
    let end = start
    if (text.charCodeAt(end - 1) === SPACE) end--
    if (text.charCodeAt(end - 1) === COMMA) end--
    if (end === start) break
    let word = wordStart(text, end)
    const isParticle = end - word < 6 && PARTICLE.test(text.slice(word, end))
    // In `To:Mei`, the name starts inside the token.
    while (!isParticle && word < end && !startsNameAt(text, word)) word++
    if (word === end) break
    start = word
  }
  return start
}

const isInChineseName = (text: string, offset: number) =>
  offset >= 0 && isHan(text.charCodeAt(offset)) && !isFunctionCharacter(text.charCodeAt(offset))

function placeStart(text: string, end: number): number {
  let start = end
  while (end - start < MAX_PLACE_NAME && isInChineseName(text, start - 1)) start--
  return start
}

/** Goes back over a Chinese name and a mark or two after it: `张三，`. */
function chineseNameStart(text: string, tokenStart: number): number {
  let end = tokenStart
  while (end > 0 && tokenStart - end < 2 && followsChineseName(text.charCodeAt(end - 1))) end--
  let start = tokenStart
  for (let offset = end - 1; end - offset <= MAX_CHINESE_NAME && isInChineseName(text, offset); offset--) {
    if (isSurname(text.charCodeAt(offset))) start = offset
  }
  return start
}

const leadStart = (text: string, tokenStart: number) =>
  Math.min(capitalsStart(text, tokenStart), chineseNameStart(text, tokenStart))

/**
 * Where a value can start whose trigger has not been read by offset `end`. A stream holds back the text from there,
 * and no rule can reach further back than this from its trigger. It covers:
 *
 * - the last word, number or date, and up to eight capitalised words or numbers before it;
 * - the last six Chinese characters, which may be the name of a place;
 * - a Chinese name before the last word, number or character.
 */
export function openingAt(text: string, end: number): number {
  if (end === 0) return 0
  if (isHan(text.charCodeAt(end - 1))) {
    const name = chineseNameStart(text, end - 1)
    const date = numberStart(text, followsBirthDate(text.charCodeAt(end - 1)) ? end - 1 : end)
    return Math.min(placeStart(text, end), name < end - 1 ? name : end, date < end - 1 ? date : end)
  }
  const word = wordStart(text, end)
  const number = numberStart(text, end)
  const opening = leadStart(text, word)
  return number < word ? Math.min(opening, leadStart(text, wordStart(text, number))) : opening
}
