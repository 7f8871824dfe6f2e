import { isHan } from '../../base/characters.js'
import { isFunctionCharacter, isSurname, surnameRank } from '../../base/chinese.js'
import type { Site } from '../../base/kind.js'
import { CHARACTER, FIRST_TOPIC, WORD } from '../../base/lists.js'
import { CHARACTERS, listOf, UNLISTED, WORDS } from '../../base/word-table.js'
import type { Candidate, Script } from './judge.js'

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

const usageAt = (text: string, offset: number) => listOf(CHARACTERS, text, offset, offset + 1)

/** The list of the two characters at an offset, with all ordinary words as one. */
function pairAt(text: string, offset: number): number {
  const list = offset < 0 || offset + 2 > text.length ? UNLISTED : listOf(WORDS, text, offset, offset + 2)
  return list > WORD.place ? WORD.title : list
}

/** A quick test that spares most surname characters a closer look: nearly all of them begin an ordinary word. */
export function mayStartChineseName(text: string): boolean {
  if (!isHan(text.charCodeAt(1)) || isFunctionCharacter(text.charCodeAt(1))) return false
  const rank = surnameRank(text.charAt(0))
  const usage = usageAt(text, 1)
  if (pairAt(text, 0) !== UNLISTED)
    return (
      usageAt(text, 2) === CHARACTER.given ||
      (rank === 3 && pairAt(text, 0) === WORD.everyday && usage === CHARACTER.wordy)
    )
  if (NICKNAMES.includes(text.charAt(0))) return usage === CHARACTER.given || surnameRank(text.charAt(1)) > 1
  if (usage === CHARACTER.plain)
    return rank === 3 || (rank === 2 && pairAt(text, 1) === WORD.title) || surnameOf(text).length > 1
  return (
    rank > 1 ||
    usage === CHARACTER.given ||
    usageAt(text, 2) === CHARACTER.given ||
    surnameOf(text).length > 1 ||
    (usage === CHARACTER.wordy && usageAt(text, 2) === CHARACTER.wordy)
  )
}

const HAN_RUN = /[\u3400-\u9fff]{0,7}[·•・]?/y
const REST_OF_FOREIGN_NAME = /[\u3400-\u9fff·•・]{0,10}/y

/** How much each character of a given name speaks for it, by its number in `CHARACTER`. */
const GIVEN_LOOK = [2, 3, 2, 0]

/** A name with a middle dot ends at the first word of grammar. 买买提 is none. */
function foreignCandidate(site: Site, start: number, first: string): Candidate {
  const rest = site.take(REST_OF_FOREIGN_NAME, start + first.length)
  let length = 1
  while (length < rest.length && (rest[length] === '买' || !isFunctionCharacter(rest.charCodeAt(length))))
    length++
  const isPublic = listOf(WORDS, rest.slice(0, length)) === WORD.public
  return { script: CHINESE, start, end: start + first.length + length, isPublic, look: 9, traits: [] }
}

const isSurnameAlone = (site: Site, start: number, rest: string) =>
  TITLE.test(rest) || site.before(1, start) === '姓'

/** The names that could start at an offset: a surname alone, as before a title, or with up to three characters. */
export function chineseCandidates(site: Site, start: number): Candidate[] {
  const run = site.take(HAN_RUN, start)
  if (run.length > 2 && !isHan(run.charCodeAt(run.length - 1)) && !isFunctionCharacter(run.charCodeAt(1)))
    return isHan(site.codeAt(start + run.length)) ? [foreignCandidate(site, start, run)] : []
  const surname = surnameOf(run)
  if (!surname) return []
  const isNickname = NICKNAMES.includes(surname)
  const rank = isNickname ? 5 : surname.length > 1 ? 4 : surnameRank(surname)
  // A married woman in Hong Kong may put her husband's surname first.
  const longest = isNickname ? 2 : surname.length + (surnameRank(run.charAt(1)) > 1 && rank < 4 ? 3 : 2)
  const joinsLeft = pairAt(site.before(1, start) + run, start > 0 ? 0 : -1)
  const candidates: Candidate[] = []
  let given = 0
  let givenLook = 3
  for (let length = surname.length; length <= longest && isHan(run.charCodeAt(length - 1)); length++) {
    const count = length - surname.length
    if (count > 0) {
      if (isFunctionCharacter(run.charCodeAt(length - 1))) break
      if (count === 1 && listOf(WORDS, run, length - 1, length + 1) >= FIRST_TOPIC) break
      const usage = isNickname && surnameRank(run.charAt(1)) > 1 ? CHARACTER.given : usageAt(run, length - 1)
      given = given * 4 + usage
      givenLook = Math.min(givenLook, GIVEN_LOOK[usage] as number)
    } else if (isNickname || !isSurnameAlone(site, start, run.slice(length))) continue
    const list = count > 0 ? listOf(WORDS, run, 0, length) : UNLISTED
    if (list > WORD.title && list !== WORD.place) continue
    const isPublic =
      list === WORD.public || list === WORD.place || (count === 1 && listOf(WORDS, run, 0, 3) === WORD.public)
    const isWord = count > 0 && rank !== 4 && pairAt(run, 0) !== UNLISTED
    const strength = Math.min(rank, 3) + givenLook + Math.min(count, 2) - (isWord ? 3 : 0)
    const traits = [
      rank * 4 + count,
      given * 4 + count,
      pairAt(run, 0) * 4 + count,
      count > 1 ? pairAt(run, length - 2) : 20,
      pairAt(run, length - 1) * 4 + count,
      (length < run.length ? usageAt(run, length) : 4) * 4 + count,
      joinsLeft,
      start > 0 ? Math.min(4, isHan(site.codeAt(start - 1)) ? usageAt(site.before(1, start), 0) : 4) : 4,
    ]
    const look = count === 0 ? 1 : 2 + Math.max(0, strength - 4)
    candidates.push({ script: CHINESE, start, end: start + length, isPublic, look, traits })
  }
  return candidates
}
