import {
  codeSet,
  FULL_STOP,
  isCapitalAt,
  isDigit,
  isHan,
  isLetter,
  LINE_BREAK,
  SPACE,
} from '../../base/characters.js'
import { listOfWord } from '../../base/english.js'
import { FIRST_GRAMMAR, WORD } from '../../base/lists.js'
import { listOf, UNLISTED, WORDS } from '../../base/word-table.js'

/** Tokens that no list has. Their numbers lie between those of the named lists and those of grammar. */
export const TOKEN = { capitalised: 10, number: 11, longNumber: 12, lineBreak: 13, edge: 14 } as const

/** The first two paragraphs of grammar.txt are the marks that end a sentence. */
export const endsSentence = (token: number) =>
  token === TOKEN.lineBreak || token === FIRST_GRAMMAR || token === FIRST_GRAMMAR + 1

const LONGEST_CHINESE_WORD = 3

const isWordMark = codeSet(() => "'’-/")

/** Where the word at an offset ends. It may have marks inside, as "I'm", "co-founder" and "c/o" do. */
function wordEnd(text: string, start: number): number {
  let end = start + 1
  for (; end < text.length; end++) {
    const code = text.charCodeAt(end)
    if (!isLetter(code) && !(isWordMark(code) && isLetter(text.charCodeAt(end + 1)))) break
  }
  return end
}

/** The first words and marks of a text as the judge of names reads them: each is the number of its list. */
export function tokensOf(text: string, most = text.length): number[] {
  const tokens: number[] = []
  let token: number = TOKEN.edge
  for (let start = 0, end = 1; start < text.length && tokens.length < most; start = end++) {
    const code = text.charCodeAt(start)
    const isSkipped =
      code === SPACE ||
      (code === FULL_STOP && token === WORD.title) ||
      (code === LINE_BREAK && token === TOKEN.lineBreak)
    if (isSkipped) continue
    if (code === LINE_BREAK) token = TOKEN.lineBreak
    else if (isDigit(code)) {
      while (end < text.length && isDigit(text.charCodeAt(end))) end++
      token = end - start > 4 ? TOKEN.longNumber : TOKEN.number
    } else if (isLetter(code) || (start === 0 && isWordMark(code) && text[1] === 's')) {
      end = wordEnd(text, start)
      token = listOfWord(text, start, end)
      if (token <= WORD.given && isCapitalAt(text, start)) token = TOKEN.capitalised
    } else {
      if (isHan(code)) end = Math.min(text.length, start + LONGEST_CHINESE_WORD)
      token = listOf(WORDS, text, start, end)
      while (token === UNLISTED && end - start > 1) token = listOf(WORDS, text, start, --end)
    }
    tokens.push(token)
  }
  return tokens
}
