import { codeSet, isHan } from '../../base/characters.js'
import { isFunctionCharacter, isSurname, surnameRank } from '../../base/chinese.js'
import { isOrdinary } from '../../base/english.js'
import type { Site } from '../../base/kind.js'
import { CHARACTER, WORD } from '../../base/lists.js'
import { CHARACTERS, listOf, listOfCode, listOfPair, UNLISTED, WORDS } from '../../base/word-table.js'
import { type Candidate, NONE, pack, type Script } from './judge.js'

const CHINESE: Script = {
  id: 1,
  nearBefore: 5,
  farBefore: 24,
  nearAfter: /[^。]{0,5}。?/y,
  farAfter: /[^。]{0,20}。?/y,
}

const COMPOUND_SURNAMES =
  '欧阳 司马 司徒 上官 诸葛 东方 皇甫 尉迟 公孙 慕容 夏侯 令狐 端木 南宫 申屠 闻人 钟离 张简 范姜'

export const TITLE =
  /^(?:先生|女士|小姐|太太|阿姨|叔叔|爷爷|奶奶|老[师板]|经理|师傅|医生|律师|顾问|同学|大[爷妈哥姐叔]|[总姐哥叔姨])/

/** As in 老王, 小刘 and 阿杰. */
const startsNickname = codeSet(() => '老小阿')

const startsCompound = codeSet(() => COMPOUND_SURNAMES.replace(/. |.$/g, ''))

/** As in 我姓王. */
const SURNAMED = '姓'.charCodeAt(0)

const isCompound = (first: number, second: number) =>
  startsCompound(first) && isHan(second) && COMPOUND_SURNAMES.includes(String.fromCharCode(first, second))

/** The surname that a text starts with, if any. */
export function surnameOf(text: string): string {
  const first = text.charCodeAt(0)
  return isSurname(first) ? text.slice(0, isCompound(first, text.charCodeAt(1)) ? 2 : 1) : ''
}

/** How much a character speaks for a given name, by its number in `CHARACTER`. An unlisted one is rare. */
const GIVEN_LOOK = [2, 3, 2, 0]

const usageOf = (code: number) => listOfCode(CHARACTERS, code)

/** The list of two characters, with all lists of grammar and topics as one. Past a text's edge a code is `NaN`. */
const pairOf = (first: number, second: number) =>
  first && second ? Math.min(listOfPair(WORDS, first, second), WORD.place + 1) : UNLISTED

const pairAt = (text: string, offset: number) => pairOf(text.charCodeAt(offset), text.charCodeAt(offset + 1))

/** A quick test that spares most surname characters a closer look: nearly all of them begin an ordinary word. */
export function mayStartChineseName(site: Site, start: number): boolean {
  const previous = site.codeAt(start - 1)
  if (previous === SURNAMED) return true
  const second = site.codeAt(start + 1)
  if (!isHan(second) || isFunctionCharacter(second)) return false
  const first = site.codeAt(start)
  const third = site.codeAt(start + 2)
  const rank = surnameRank(first)
  // It may stand before a title.
  if (rank === 3 && pairOf(second, third) > WORD.place) return true
  const pair = pairOf(first, second)
  if (pair !== UNLISTED) return pair === WORD.everyday && usageOf(third) === CHARACTER.given
  const usage = usageOf(second)
  if (startsNickname(first)) return usage === CHARACTER.given || surnameRank(second) > 1
  if (rank === 3 || usage === CHARACTER.given || isCompound(first, second)) return true
  // A less common surname must not end a word, and needs a likely character after it, or a title.
  if (pairOf(previous, first) !== UNLISTED) return false
  if (rank === 1) return usage !== CHARACTER.plain && usageOf(third) === CHARACTER.given
  return usage !== CHARACTER.plain || pairOf(second, third) > WORD.place
}

const HAN_RUN = /[\u3400-\u9fff]{0,7}[·•・]?/y
const REST_OF_FOREIGN_NAME = /[\u3400-\u9fff·•・]{0,10}/y

/** A name with a middle dot ends at the first word of grammar. 买买提 is none. */
function foreignCandidate(site: Site, start: number, first: string): Candidate {
  const rest = site.take(REST_OF_FOREIGN_NAME, start + first.length)
  let length = 1
  while (length < rest.length && (rest[length] === '买' || !isFunctionCharacter(rest.charCodeAt(length))))
    length++
  const isPublic = listOf(WORDS, rest.slice(0, length)) === WORD.public
  return { script: CHINESE, start, end: start + first.length + length, isPublic, look: NONE, traits: [] }
}

/** The name of `length` characters at the start of a run of them. */
function candidateOf(site: Site, start: number, run: string, length: number): Candidate {
  const first = run.charCodeAt(0)
  const surnameLength = isCompound(first, run.charCodeAt(1)) ? 2 : 1
  const isNickname = startsNickname(first)
  const rank = isNickname ? 5 : surnameLength > 1 ? 4 : surnameRank(first)
  const count = length - surnameLength
  let usages = 0
  let givenLook = 3
  for (let offset = surnameLength; offset < length; offset++) {
    const code = run.charCodeAt(offset)
    const usage = isNickname && surnameRank(code) > 1 ? CHARACTER.given : usageOf(code)
    usages = pack(usages, usage)
    givenLook = Math.min(givenLook, GIVEN_LOOK[usage] as number)
  }
  const previous = site.codeAt(start - 1)
  const firstPair = pairAt(run, 0)
  const strength = Math.min(rank, 3) + givenLook + Math.min(count, 2) - (firstPair && rank !== 4 ? 3 : 0)
  return {
    script: CHINESE,
    start,
    end: start + length,
    // 李宁华 is somebody else, but 李宁和… and 巴菲… are not.
    isPublic: count > 0 && (isListedName(run, 3) || (isListedName(run, 2) && (length < 3 || givenLook < 2))),
    look: count ? Math.max(1, strength - 3) : 0,
    traits: [
      pack(rank, count),
      pack(usages, count),
      pack(firstPair, count),
      // Whether its ends make words with each other, and with the characters outside.
      count > 1 ? pairAt(run, length - 2) : NONE,
      pack(pairAt(run, length - 1), count),
      pack(length < run.length ? usageOf(run.charCodeAt(length)) : 4, count),
      pairOf(previous, first),
      isHan(previous) ? usageOf(previous) : NONE,
    ],
  }
}

function isListedName(run: string, length: number): boolean {
  const list = listOf(WORDS, run, 0, Math.min(length, run.length))
  return list === WORD.public || list === WORD.place
}

/** The names that could start at an offset: a surname alone, as before a title, or with up to three characters. */
export function chineseCandidates(site: Site, start: number): Candidate[] {
  const run = site.take(HAN_RUN, start)
  if (run.length > 2 && !isHan(run.charCodeAt(run.length - 1)) && !isFunctionCharacter(run.charCodeAt(1)))
    return isHan(site.codeAt(start + run.length)) ? [foreignCandidate(site, start, run)] : []
  // A character too rare to be listed may be a rare surname.
  const surname = surnameOf(run) || (usageOf(run.charCodeAt(0)) === UNLISTED ? run.charAt(0) : '')
  if (!surname || isFunctionCharacter(run.charCodeAt(0))) return []
  const rest = run.slice(surname.length)
  const isNickname = startsNickname(run.charCodeAt(0))
  const lengths =
    !isNickname && (TITLE.test(rest) || site.codeAt(start - 1) === SURNAMED) ? [surname.length] : []
  // A married woman in Hong Kong may put her husband's surname before her own.
  const longestGiven =
    pairAt(rest, 0) > WORD.place
      ? 0
      : isNickname
        ? 1
        : rest.length === 3 && surnameRank(rest.charCodeAt(0)) > 1
          ? 3
          : 2
  for (let count = 1; count <= longestGiven; count++) {
    const code = rest.charCodeAt(count - 1)
    if (!isHan(code) || isFunctionCharacter(code)) break
    const list = listOf(WORDS, run, 0, surname.length + count)
    if (list === WORD.everyday || !isOrdinary(list)) lengths.push(surname.length + count)
  }
  return lengths.map((length) => candidateOf(site, start, run, length))
}
