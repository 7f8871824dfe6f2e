import { CAPITALS, isHan, isLower, isUpper, LONG_NUMBER } from '../../base/characters.js'
import { isSurname, SURNAMES } from '../../base/chinese.js'
import { listOfWord } from '../../base/english.js'
import { AT_START, type Rule, type Site, type Span } from '../../base/kind.js'
import { WORD } from '../../base/lists.js'
import { mayStartChineseName } from './chinese.js'
import { nameAt, namesAt, ODDS } from './find.js'
import { isGivenNameAt, mayStartLatinName } from './latin.js'

// These rules only say where to ask the judge. In a message that is wherever a name could start. Deep in a report,
// where that would be slow and mostly wrong, it is beside a few words and values, and on a short line.

const NAME_START = { chars: CAPITALS + SURNAMES }

const isInsideValue = (site: Site, offset: number) => offset < (site.previous?.end ?? 0)

/** Whether a capital or a surname is worth the judge's time, with no word that leads to it. */
export const mayStartName = (site: Site, start: number) =>
  isHan(site.codeAt(start)) ? mayStartChineseName(site, start) : mayStartLatinName(site, start)

function guess(site: Site): Span[] | undefined {
  const { start } = site
  if (isInsideValue(site, start) || !mayStartName(site, start)) return
  // Under a key that ends in `name`, the key decides.
  return site.before(1) === '"' && /name": ?"$/i.test(site.before(8)) ? undefined : namesAt(site, start)
}

/** A signature, or the first line of an address. */
function guessOnShortLine(site: Site): Span[] | undefined {
  if (site.isInMessage) return
  const line = site.take(/[^\n,，。:：(（<|\d]{0,30}/y, site.start)
  const isShort = isHan(line.charCodeAt(0)) ? line.length < 6 : line.length > 2 && line.length < 30
  return isShort && site.ahead(1, site.start + line.length) !== '|' ? guess(site) : undefined
}

/** What stands between a word that leads to a name and the name. */
const GAP = /^[.,!:，：]?\s*(?:[-—]+ ?)?(?:(?:to|with|of|by|is|it'?s) |[是叫做])?/

/** After these a name may be in lower case, or be a word too, and may be anywhere in a text. */
export const LEADS = `i'm, im, i am, dear, hi, hello, hey, regards, sincerely, thanks, thx, cheers, mr, mrs, ms, miss, dr,
  wife, husband, son, daughter, mother, mom, father, dad, brother, sister, friend, colleague, spoke, talked, behalf, payable,
  名叫, 我是, 叫我, 尊敬的, 老婆, 老公, 儿子, 女儿, 父亲, 母亲, 我爸, 我妈, 朋友, 同事, 转给, 转告, 人：, 人叫, 他叫, 她叫`

/** A lead speaks only for what looks like a name: not in "i am overdrawn", "This is Ridiculous" or 我是小白. */
function oddsAfterLead(site: Site, start: number): number {
  if (isLower(site.codeAt(start))) return isGivenNameAt(site, start) ? ODDS.none : -ODDS.led
  if (mayStartName(site, start)) return ODDS.led
  return listOfWord(site.trigger) === WORD.title ? ODDS.none : -ODDS.led
}

function findAfterLead(site: Site): Span[] | undefined {
  const gap = GAP.exec(site.take(/[.,!:，：]?\s{0,4}[-—]{0,2} ?[a-z'是叫做]{0,4} ?/y))?.[0] ?? ''
  const start = site.end + gap.length
  return isInsideValue(site, start) ? undefined : namesAt(site, start, oddsAfterLead(site, start))
}

/** After these, and at the start of a text, a listed given name may be in lower case. */
export const LEADS_IN_MESSAGE = "to, from, for, with, is, its, it's"

function findInLowerCase(site: Site): Span[] | undefined {
  const start = site.end && site.end + 1
  if (!isLower(site.codeAt(start)) || !isGivenNameAt(site, start)) return
  // A text of one such word is a user name or a setting.
  return start || site.take(/[a-z]{0,20} ?/y).endsWith(' ') ? namesAt(site, start) : undefined
}

/** The short labels of a form, whose value fills the line. */
function findInForm(site: Site): Span | undefined {
  const name = '\n'.includes(site.before(1)) ? nameAt(site, site.end + 1, ODDS.announced) : undefined
  return name && '\n'.includes(site.ahead(1, name.end)) ? name : undefined
}

/** What may be a name, and a mark or two after it. */
const WORDS_BEFORE = /(?:[一-鿿]{1,4}|(?:[A-Z][\w'.-]* ?){2,4})[ ,，、:：(（<|/-]{0,2}$/

/** The name that ends at an offset. In a message, it has been judged already. */
function nameBefore(site: Site, end: number, odds: number): Span | undefined {
  const words = site.isInMessage ? '' : (WORDS_BEFORE.exec(site.before(40, end))?.[0] ?? '')
  for (let start = end - words.length; start < end; start++) {
    const mayStart = isSurname(site.codeAt(start)) || isUpper(site.codeAt(start))
    const name = mayStart && mayStartName(site, start) && nameAt(site, start, odds)
    if (name) return name
  }
}

/** The name before a phone number, an ID or an email address that has just been found. */
function findBeforeValue(site: Site): Span | undefined {
  const value = site.previous
  return value && value.end >= site.end ? nameBefore(site, value.start, ODDS.led) : undefined
}

export const rules: Rule[] = [
  { trigger: [NAME_START], onlyInMessage: true, find: guess },
  { trigger: [{ chars: '\n' }, NAME_START], find: guessOnShortLine },
  { trigger: LEADS, find: findAfterLead },
  { trigger: 'call me, i go by, this is, thank you, Contact:', onlyInMessage: true, find: findAfterLead },
  { trigger: '我叫, 我姓, 贵姓, 敝姓', find: (site) => namesAt(site, site.end, ODDS.stated) },
  { trigger: AT_START, find: findInLowerCase },
  { trigger: LEADS_IN_MESSAGE, onlyInMessage: true, find: findInLowerCase },
  { trigger: 'First:, Last:, Given:, Middle:', find: findInForm },
  {
    trigger: '先生, 女士, 小姐, 电话, 手机, 身份, 名下, 的账, 是我, 让我',
    find: (site) => nameBefore(site, site.start, ODDS.none),
  },
  { trigger: LONG_NUMBER, find: findBeforeValue },
  { trigger: '@', find: findBeforeValue },
]
