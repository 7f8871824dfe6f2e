import { isHan } from '../../base/characters.js'
import { isFunctionCharacter, isSurname, surnameRank } from '../../base/chinese.js'
import { isOrdinary } from '../../base/english.js'
import type { Site } from '../../base/kind.js'
import { CHARACTER, WORD } from '../../base/lists.js'
import { CHARACTERS, listOf, UNLISTED, WORDS } from '../../base/word-table.js'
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
const NICKNAMES = '老小阿'

/** The surname that a text starts with, if any. */
export function surnameOf(text: string): string {
  if (!isSurname(text.charCodeAt(0))) return ''
  const pair = text.slice(0, 2)
  return isHan(pair.charCodeAt(1)) && COMPOUND_SURNAMES.includes(pair) ? pair : text.charAt(0)
}

/** How much a character speaks for a given name, by its number in `CHARACTER`. An unlisted one is rare. */
const GIVEN_LOOK = [2, 3, 2, 0]

const usageAt = (text: string, offset: number) => listOf(CHARACTERS, text, offset, offset + 1)

/** The list of the two characters at an offset, with all lists of grammar and topics as one. */
const pairAt = (text: string, offset: number) =>
  offset + 2 > text.length ? UNLISTED : Math.min(listOf(WORDS, text, offset, offset + 2), WORD.place + 1)

/** A quick test that spares most surname characters a closer look: nearly all of them begin an ordinary word. */
export function mayStartChineseName(site: Site, start: number): boolean {
  const previous = site.before(1, start)
  if (previous === '姓') return true
  const next = site.codeAt(start + 1)
  if (!isHan(next) || isFunctionCharacter(next)) return false
  const text = site.ahead(3, start)
  const rank = surnameRank(text.charAt(0))
  // It may stand before a title.
  if (rank === 3 && pairAt(text, 1) > WORD.place) return true
  const pair = pairAt(text, 0)
  if (pair !== UNLISTED) return pair === WORD.everyday && usageAt(text, 2) === CHARACTER.given
  const second = usageAt(text, 1)
  if (NICKNAMES.includes(text.charAt(0))) return second === CHARACTER.given || surnameRank(text.charAt(1)) > 1
  if (rank === 3 || second === CHARACTER.given || surnameOf(text).length > 1) return true
  // A less common surname must not end a word, and needs a likely character after it, or a title.
  if (previous && pairAt(previous + text, 0) !== UNLISTED) return false
  if (rank === 1) return second !== CHARACTER.plain && usageAt(text, 2) === CHARACTER.given
  return second !== CHARACTER.plain || pairAt(text, 1) > WORD.place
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
  const surname = surnameOf(run) || run.charAt(0)
  const isNickname = NICKNAMES.includes(surname)
  const rank = isNickname ? 5 : surname.length > 1 ? 4 : surnameRank(surname)
  const count = length - surname.length
  let usages = 0
  let givenLook = 3
  for (let offset = surname.length; offset < length; offset++) {
    const usage = isNickname && surnameRank(run.charAt(offset)) > 1 ? CHARACTER.given : usageAt(run, offset)
    usages = pack(usages, usage)
    givenLook = Math.min(givenLook, GIVEN_LOOK[usage] as number)
  }
  const previous = site.before(1, start)
  const firstPair = pairAt(run, 0)
  const strength = Math.min(rank, 3) + givenLook + Math.min(count, 2) - (firstPair && rank !== 4 ? 3 : 0)
  return {
    script: CHINESE,
    start,
    end: start + length,
    // 李宁华 is somebody else, but 李宁和… and 巴菲… are not.
    isPublic:
      count > 0 &&
      (isListedName(run.slice(0, 3)) || (isListedName(run.slice(0, 2)) && (length < 3 || givenLook < 2))),
    look: count ? Math.max(1, strength - 3) : 0,
    traits: [
      pack(rank, count),
      pack(usages, count),
      pack(firstPair, count),
      // Whether its ends make words with each other, and with the characters outside.
      count > 1 ? pairAt(run, length - 2) : NONE,
      pack(pairAt(run, length - 1), count),
      pack(length < run.length ? usageAt(run, length) : 4, count),
      previous ? pairAt(previous + run, 0) : UNLISTED,
      isHan(previous.charCodeAt(0)) ? usageAt(previous, 0) : NONE,
    ],
  }
}

function isListedName(text: string): boolean {
  const list = listOf(WORDS, text)
  return list === WORD.public || list === WORD.place
}

/** The names that could start at an offset: a surname alone, as before a title, or with up to three characters. */
export function chineseCandidates(site: Site, start: number): Candidate[] {
  const run = site.take(HAN_RUN, start)
  if (run.length > 2 && !isHan(run.charCodeAt(run.length - 1)) && !isFunctionCharacter(run.charCodeAt(1)))
    return isHan(site.codeAt(start + run.length)) ? [foreignCandidate(site, start, run)] : []
  // A character too rare to be listed may be a rare surname.
  const surname = surnameOf(run) || (usageAt(run, 0) === UNLISTED ? run.charAt(0) : '')
  if (!surname || isFunctionCharacter(run.charCodeAt(0))) return []
  const rest = run.slice(surname.length)
  const isNickname = NICKNAMES.includes(surname)
  const lengths = !isNickname && (TITLE.test(rest) || site.before(1, start) === '姓') ? [surname.length] : []
  // A married woman in Hong Kong may put her husband's surname before her own.
  const longestGiven =
    pairAt(rest, 0) > WORD.place
      ? 0
      : isNickname
        ? 1
        : rest.length === 3 && surnameRank(rest.charAt(0)) > 1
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
