import {
  CAPITALS,
  codeSet,
  isCapitalAt,
  isDigit,
  isHan,
  isUpper,
  LETTERS,
  LINE_BREAK,
} from '../../base/characters.js'
import { LETTER_RUN, wordBefore } from '../../base/english.js'
import type { Examples, Field, Kind, Mention, Rule, Site, Span } from '../../base/kind.js'
import { ADDRESS } from '../../base/lists.js'
import { chineseAddressAt, findChineseAddress, isChineseAddress, isOfFirm } from './chinese.js'
import { isLedTo, POINTS, westernAddressAt } from './western.js'
import { ROLE, roleOf, startOfAddress } from './western-words.js'

const NOT_POSTAL =
  /^(?:e?-?mail|ip|mac|web|wallet|contract|server|memory|url|company|business|office|hq)[ _-]?addr|(?:邮箱|网站|钱包|合约|下载)地址$/i

const isPostal = ({ label }: Field) => !NOT_POSTAL.test(label) && !isOfFirm(label)

function fits(value: string, field: Field): boolean {
  if (!isPostal(field) || /@|:\/\//.test(value)) return false
  const isAddress = isHan(value.charCodeAt(0))
    ? isChineseAddress(value)
    : /\S\s+\S/.test(value) && /\d|,.*,/.test(value)
  return isAddress && !/symbol|ticker|industry|sector|股票代码/i.test(field.neighbours())
}

function addressAt(site: Site, start: number): Span | undefined {
  return isHan(site.ahead(1, start).charCodeAt(0))
    ? chineseAddressAt(site, start)
    : westernAddressAt(site, start, POINTS.label)
}

function read(site: Site, mention: Mention): Span | undefined {
  if (mention.cue === 'street' && mention.link !== 'assigned') return
  const address = addressAt(site, mention.start)
  return address && isPostal(mention) ? address : undefined
}

/** Finds the Western address that a trigger is part of. */
function findAround(site: Site): Span | undefined {
  if (site.previous?.kind === 'address' && site.start < site.previous.end) return
  const start = startOfAddress(site, site.start)
  return start === undefined ? undefined : westernAddressAt(site, start)
}

/** Goes on only from a word that may be in the name of a street, as "December" and "million" may not. */
function findBy(site: Site, word: string): Span | undefined {
  const role = roleOf(word)
  return (role === ROLE.name ? word.length > 2 : role <= ADDRESS.place) ? findAround(site) : undefined
}

const isGapAfterNumber = codeSet(() => ', \n½')
const isPointOrComma = codeSet(() => '.,')

/** Whether the number before a word is no house's: "7.8 million", "14,026 Pension", "85,Sutro", or the last cell of a row. */
function followsFigure(site: Site): boolean {
  if (isPointOrComma(site.codeAt(site.start - 1)) && isUpper(site.codeAt(site.start))) return true
  const earliest = site.start - 12
  let last = site.start - 1
  while (last > earliest && isGapAfterNumber(site.codeAt(last))) last--
  let before = last
  while (before > earliest && isDigit(site.codeAt(before))) before--
  if (isPointOrComma(site.codeAt(before))) return isDigit(site.codeAt(before - 1))
  return site.codeAt(last + 1) === LINE_BREAK && site.before(2, before + 1) === '| '
}

/** An address may start with a name that nothing gives away: "Post it to The Old Rectory". */
function findAfterLead(site: Site): Span | undefined {
  const start = site.end + site.take(/:?[\s>]{0,4}/y).length
  return isCapitalAt(site.ahead(1, start)) && isLedTo(site, start) ? westernAddressAt(site, start) : undefined
}

/** "I live at", "we moved to": as sure a lead as a label. */
function findWhereabouts(site: Site): Span | undefined {
  const link = site.take(/ ?[a-z]{0,2}:?\s{0,4}/y)
  return /^ (?:at|to)\b/.test(link) && /\s$/.test(link) ? addressAt(site, site.end + link.length) : undefined
}

const digit = { chars: '0-9' }

/** "88 Rosemont Heights". */
const NUMBER_AND_WORD = [digit, { chars: ', \n½', repeats: true }, { chars: LETTERS }]

/** "Hauptstraße 5", "No. 12". */
const NAME_AND_NUMBER = [{ chars: CAPITALS }, { chars: `${LETTERS}.`, repeats: true }, { chars: ' ' }, digit]

const rules: Rule[] = [
  {
    trigger: NUMBER_AND_WORD,
    find: (site) => (followsFigure(site) ? undefined : findBy(site, site.take(LETTER_RUN, site.start))),
  },
  {
    trigger: NAME_AND_NUMBER,
    find: (site) => findBy(site, wordBefore(site, site.start - (site.before(2) === '. ' ? 2 : 1))),
  },
  {
    trigger: 'flat, unit, room, block, house, plot, ul, rua, via, utca, út, iela, gate, nr',
    find: findAround,
  },
  {
    trigger: 'street, st, road, rd, avenue, ave, boulevard, blvd, lane, drive, apt, suite, box, rue, calle',
    find: findAround,
  },
  // Lithuanian for a street, unless it ends a word.
  { trigger: 'g.', find: (site) => (site.before(1) === ' ' ? findAround(site) : undefined) },
  { trigger: 'to, at, is, :', find: findAfterLead },
  { trigger: 'live, lives, living, moved', find: findWhereabouts },
  {
    trigger: '住在, 家住, 我住, 现住, 租在, 家在, 寄到, 寄至, 寄往, 寄去, 送到, 搬到, 搬去',
    find: (site) => addressAt(site, site.end + site.take(/[在:：]?\s{0,4}/y).length),
  },
  {
    trigger: '省, 区, 县, 镇, 乡, 村, 路, 街, 巷, 大道, 胡同, 花园, 家园, 公寓, 大厦, 苑, 邨',
    find: findChineseAddress,
  },
  {
    trigger: '市, 北京, 上海, 深圳, 广州, 杭州, 成都, 香港, 九龙, 新界, 澳门, 新疆, 内蒙, 广西, 宁夏',
    find: findChineseAddress,
  },
]

export const address: Kind<'address'> = {
  name: 'address',
  cues: 'address, addresses, addr, street, residence, 地址, 住址, 住所, 居住地, 户籍地, 收货地',
  fits,
  read,
  rules,
}

export const examples: Examples = {
  found: [
    '对账单寄到«北京市朝阳区建国路88号1202室»',
    '«浙江省杭州市滨江区江南大道478号23栋2006室»，谢谢',
    '地址：«河南省周口市太康县马头镇李庄村3组»',
    '我住«九龍旺角彌敦道688號旺角中心12樓B室»',
    '现在租在«广州天河石牌东路12号3舍405»',
    'We live at «17 Cedar Road in Dayton, Ohio» now',
    '我家在«阳光小区5-2-301»',
    'I live at «221B Baker Street, London NW1 6XE» and want paper statements',
    'New address:\n«Flat 3, 14 Elm Road\nLeeds LS6 2AB\nUnited Kingdom»\nPhone: none',
    'Moved again:\n«Tērbatas iela 59-14\nRīga, LV-1001»',
    'Please send the card to «Hauptstraße 5, 10827 Berlin, Germany».',
    'my address is «12 baker street london nw1 6xe» thanks',
    'It went to «1600 Pine Ave Apt. 4, Austin, TX 78701» by mistake',
    '{"address":"«ul. Długa 12/4, 00-238 Warszawa»"}',
  ],
  kept: [
    '我住在北京市朝阳区',
    '上海市2023年GDP增长5%',
    '公司注册地址：深圳市南山区科技园路1号',
    'I live in Austin, Texas',
    'Wall Street expects 12 cents',
    'We address 3 risks',
    'AAPL moved to 250 Monday',
  ],
}
