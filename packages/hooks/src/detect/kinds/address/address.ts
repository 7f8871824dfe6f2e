import { isHan } from '../../base/characters.js'
import type { Examples, Field, Kind, Mention, Rule, Site, Span } from '../../base/kind.js'
import { isInMessage } from '../../base/sentences.js'
import { chineseAddressAt, chinesePlaceRule, isChineseAddress, isOfFirm } from './chinese.js'
import { westernAddressAt } from './western.js'
import { layoutRules } from './western-layouts.js'
import { streetRules } from './western-streets.js'

const NOT_POSTAL =
  /^(?:e?-?mail|ip|mac|web|wallet|contract|server|memory|url|company|business|office|hq)[ _-]?addr|(?:[邮郵]箱|[网網]站|[钱錢]包|合[约約]|下[载載])地址$/i

const isPostal = ({ label }: Field) => !NOT_POSTAL.test(label) && !isOfFirm(label)

function fits(value: string, field: Field): boolean {
  if (!isPostal(field) || /@|:\/\//.test(value)) return false
  const isAddress = isHan(value.charCodeAt(0))
    ? isChineseAddress(value)
    : /\S\s+\S/.test(value) && /\d|,.*,/.test(value)
  return isAddress && !/symbol|ticker|industry|sector|股票代[码碼]/i.test(field.neighbours())
}

function addressAt(site: Site, start: number): Span | undefined {
  return isHan(site.ahead(1, start).charCodeAt(0))
    ? chineseAddressAt(site, start)
    : westernAddressAt(site, start)
}

function read(site: Site, mention: Mention): Span | undefined {
  if (mention.cue === 'street' && mention.link !== 'assigned') return
  const address = addressAt(site, mention.start)
  return address && isPostal(mention) ? address : undefined
}

/** Verbs after which an address comes at once. */
const whereabouts: Rule = {
  trigger: `live, lives, living, lived, reside, resides, residing, staying, moved, moving, relocated, i'm, im, i am, meet me, 住在, 家住, 我住,
    现住, 租在, 租住, 暂住, 邮到, 邮至, 家在, 寄到, 寄至, 寄往, 寄去, 送到, 送至, 搬到, 搬去, 搬至`,
  find(site) {
    const gap = /^[a-z]/.test(site.trigger)
      ? /^ (?:(?:now|here) )?(?:at|in|on|to):?\s+/.exec(site.take(/ ?[a-z]{0,4} ?[a-z]{0,2}:?\s{0,4}/y))?.[0]
      : site.take(/[在:：]?\s{0,4}/y)
    return gap === undefined ? undefined : addressAt(site, site.end + gap.length)
  },
}

/** Where an address may start, later in the sentence: after "to", "is" or a colon. */
const LEAD_IN = /(?:\b(?:to|at|in|is|are|from|be)\b:?|:|\n)[\s>]*(?=[^\sa-z]|rue|ul\.)/g

/** "Send the new card to …", "My address has changed, it is now: …". */
const delivery: Rule = {
  trigger:
    'address, send, sent, mail, mailed, post, ship, shipped, deliver, delivered, delivery, addresses, adress, moved, forward, change, update, return, home',
  find(site) {
    if (
      site.trigger === 'address' &&
      NOT_POSTAL.test(/\w*.address$/i.exec(site.before(18, site.end))?.[0] ?? '')
    )
      return
    if (!site.trigger.startsWith('ad') && !isInMessage(site)) return
    const sentence = site.take(/[^.!?\n。]{0,60}\n?[\s>]{0,4}.?/y)
    for (const { 0: lead, index } of [...sentence.matchAll(LEAD_IN)].slice(0, 3)) {
      const address = westernAddressAt(site, site.end + index + lead.length)
      // So loose a cue needs more than "to 3 Analysts".
      if (address && /[,\n].*\S/s.test(site.before(address.end - address.start, address.end))) return address
    }
  },
}

export const address: Kind<'address'> = {
  name: 'address',
  cues: 'address, addr, street, residence, 地址, 住址, 住所, 居住地, 户籍地, 收货地',
  fits,
  read,
  rules: [whereabouts, delivery, chinesePlaceRule, ...streetRules, ...layoutRules],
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
