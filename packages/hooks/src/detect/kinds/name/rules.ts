import { CAPITALS, isHan, isLower, LETTERS } from '../../base/characters.js'
import { SURNAMES } from '../../base/chinese.js'
import { listOfWord } from '../../base/english.js'
import { AT_START, type Rule, type Site, type Span, spanOf } from '../../base/kind.js'
import { WORD } from '../../base/lists.js'
import { mayStartChineseName } from './chinese.js'
import { nameAt, namesAt, ODDS, oddsInList } from './find.js'
import { isGivenNameAt, mayStartLatinName } from './latin.js'

// These rules only say where to ask the judge: wherever a name could start, however deep in a text.

const NAME_START = { chars: CAPITALS + SURNAMES }

const QUOTE = 0x22

const isInsideValue = (site: Site, offset: number) => offset < (site.previous?.end ?? 0)

/** Whether a capital or a surname is worth the judge's time, with no word that leads to it. */
export const mayStartName = (site: Site, start: number) =>
  isHan(site.codeAt(start)) ? mayStartChineseName(site, start) : mayStartLatinName(site, start)

/** Several names and the marks between them, up to the end of one. */
const STRETCH = new RegExp(`[${LETTERS}一-鿿\\s,.;，、；]{0,32}[${LETTERS}一-鿿]{0,16}`, 'y')

/** Where a text is nothing but names, to judge each would take seconds a megabyte, so they are hidden unread. */
const stretchOfNames = (site: Site) => spanOf('name', site.start, site.take(STRETCH, site.start))

/** The label of a security's name, and the field of a quote that comes next. */
const SECURITY_LABEL =
  /(?:^|[\n,;，；、|] ?|\b(?:stock|fund|security) |股票|证券|基金)(?:name|名称|简称)[:：]? ?$/i
const QUOTE_FIELD =
  /^[^,;，；]*[,;，；] ?(?:(?:last )?price|close|change|volume|market ?cap|[一-鿿]{0,2}价|涨跌幅?|净值)[:：]? ?[$¥+-]?\d/i

/** As in "name Toast, price 37.4" and 名称金太阳，最新价23.58. */
const namesSecurity = (site: Site) =>
  SECURITY_LABEL.test(site.before(16)) && QUOTE_FIELD.test(site.take(/[^\n。]{0,60}/y))

function guess(site: Site): Span | Span[] | undefined {
  const { start } = site
  if (isInsideValue(site, start) || !mayStartName(site, start)) return
  // Under a key that ends in `name`, the key decides.
  if (site.codeAt(start - 1) === QUOTE && /name": ?"$/i.test(site.before(8))) return
  if (site.isCrowded()) return stretchOfNames(site)
  const names = namesAt(site, start, oddsInList(site, start))
  return names.length && namesSecurity(site) ? undefined : names
}

/** What stands between a word that leads to a name and the name. */
const GAP = /^[.,!:，：]?\s*(?:[-—]+ ?)?(?:(?:to|with|of|by|is|it'?s) |[是叫做])?/

/** After these a name may be in lower case, or be a word too. */
export const LEADS = `i'm, im, i am, dear, hi, hello, hey, regards, sincerely, thanks, thx, cheers, mr, mrs, ms, miss, dr,
  wife, husband, son, daughter, mother, mom, father, dad, brother, sister, friend, colleague, spoke, talked, behalf, payable,
  call me, i go by, this is, thank you, Contact:,
  名叫, 我是, 叫我, 尊敬的, 老婆, 老公, 儿子, 女儿, 父亲, 母亲, 我爸, 我妈, 朋友, 同事, 转给, 转告, 人：, 人叫, 他叫, 她叫,
  客户名称`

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
export const WEAK_LEADS = "to, from, for, with, is, its, it's"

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

export const rules: Rule[] = [
  { trigger: [NAME_START], find: guess },
  { trigger: LEADS, find: findAfterLead },
  { trigger: '我叫, 我姓, 贵姓, 敝姓', find: (site) => namesAt(site, site.end, ODDS.stated) },
  { trigger: AT_START, find: findInLowerCase },
  { trigger: WEAK_LEADS, find: findInLowerCase },
  { trigger: 'First:, Last:, Given:, Middle:', find: findInForm },
]
