import { isCapitalAt, isHan, isLower, LETTERS } from '../../base/characters.js'
import { isFunctionCharacter, isSurname, surnameRank } from '../../base/chinese.js'
import { isOrdinary } from '../../base/english.js'
import type { Field, Mention, Site, Span } from '../../base/kind.js'
import { WORD } from '../../base/lists.js'
import { listOf, UNLISTED, WORDS } from '../../base/word-table.js'
import { mayStartChineseName, surnameOf, TITLE } from './chinese.js'
import { candidatesAt, nameAt, namesAt, ODDS } from './find.js'
import { isIdentifier, listInName } from './latin-words.js'

/** Labels of a person's name, whatever stands under them. */
const NAME_LABELS = `full name, first name, last name, middle name, given name, family name, maiden name, legal name, real name, surname,
  forename, nickname, fname, lname, 姓名, 户名, 开户名, 全名, 真名, 实名, 英文名, 拼音, 中文名, 曾用名, 署名, 签名, 落款`

/** Roles of a private person. A firm may have some of them. */
const ROLES = `holder, cardholder, policyholder, payee, payer, beneficiary, recipient, sender, applicant, customer, client, owner,
  contact person, emergency contact, next of kin, spouse, adviser, advisor, nominee, trustee, guarantor, guardian, owners, holders, beneficiaries, borrower, insured,
  receiver, addressee, trusted contact, executor, witness, patient, passenger, guest, caller, attn, attention, signed, signature, 开户人, 持卡人, 收款人, 付款人, 汇款人, 收款方, 收件人, 收货人,
  寄件人, 联系人, 联络人, 受益人, 持有人, 申请人, 投保人, 被保人, 被保险人, 经办人, 代办人, 委托人, 代理人, 监护人, 继承人, 借款人, 担保人, 推荐人,
  受托人, 提交人, 投诉人, 签收人, 见证人, 介绍人, 授权人,  户主, 车主, 法人, 经办, 复核, 预约人, 业主, 机主, 买家, 旅客, 用户, 抬头, 客户, 客户名称, 账户名称, 客户经理, 理财经理, 理财师, 投顾, 顾问, 经纪人, 业务员, 本人, 患者, 乘客`

export const CUES = `name, names, am i speaking, 名字, 称呼, 哪位, ${NAME_LABELS}, ${ROLES}`

const PERSONS_NAME =
  /^(?:my|his|her|your|s|correct|new|married|preferred|display|cust(?:omer)?|client|account|acct|(?:card)?holder|owner|payee|beneficiary|recipient|contact|member|patient|employee|person|user|investor|applicant|sender|advis[eo]r|spouse)[ _-]?name$|(?:[我他她人户]的?|[爸妈子儿婆公])名字$/i

const THINGS_NAME =
  /[a-z][_-]?name$|^(?:company|business|firm|fund|stock|security|product|bank|branch|brand|file|domain|host|street|city|project|plan|model|function|tool|column|field|table|short|index|its|trade|class|variable|app) name$|(?:股票|基金|公司|产品|票|它)的?名字$/i

/** Keys that tell whose `name` a record has. */
const PERSON_RECORD =
  /phone|mobile|e-?mail|birth|dob|gender|\bage\b|address|ssn|passport|customer|client|holder|user|payee|beneficiar|contact|电话|手机|身份|性别|地址|客户/i
const THING_RECORD =
  /symbol|ticker|code|isin|cusip|price|close|volume|market|sector|industry|exchange|shares|qty|quantity|weight|nav|fund|stock|holding|position|ceo|officer|executive|title|manager|arguments|parameters|description|version|代码|价|市值|涨|行业|基金|股票|持[仓股]|职[务位]/i

/** How surely a label announces a private person's name, if it does at all. */
function oddsOf({ cue, label, neighbours }: Field): number | undefined {
  // `httpClient` and `mailSender` are parts of a program.
  if (/^(?:client|sender|caller)$/.test(cue) && /[a-z][A-Z_]/.test(label)) return
  if (cue !== 'name' && cue !== '名字') return /name$|[名款音]$/.test(cue) ? ODDS.announced : ODDS.labelled
  if (PERSONS_NAME.test(label)) return ODDS.announced
  if (THINGS_NAME.test(label)) return
  const record = neighbours()
  if (/"(?:symbol|ticker|isin)"/.test(record)) return
  if (/\bposition\b|\btitle\b/i.test(record) && /\bage\b/i.test(record)) return
  if (PERSON_RECORD.test(record)) return /symbol|ticker|isin/i.test(record) ? ODDS.labelled : ODDS.announced
  return THING_RECORD.test(record) ? undefined : ODDS.labelled
}

/** Arabic, Hebrew, the scripts of India and Thailand, Japanese and Korean, for which there are no lists. */
const OTHER_SCRIPT = /^(?=.*[\u0590-\u0eff\u3041-\u30fa\uac00-\ud7af]|[一-鿿]+ [一-鿿]+$)[^!-~]{2,30}$/

const LATIN_NAME = new RegExp(`^[${LETTERS}][${LETTERS} .,'’-]{1,70}$`)

function fitsChinese(value: string, field: Field, isAnnounced: boolean): boolean {
  // Officers of a company are listed under 姓名 too.
  if (/职[务位]|任[职期]/.test(field.neighbours())) return false
  if (/^[一-鿿]+(?:[·•・][一-鿿]+)+$/.test(value)) return true
  if (!/^[一-鿿]{1,5}$/.test(value) || /[计司券行]$|基金$/.test(value)) return false
  if (isAnnounced) return true
  const isShaped = value.length > 1 && value.length <= surnameOf(value).length + 2 && !!surnameOf(value)
  return (
    isShaped &&
    listOf(WORDS, value) === UNLISTED &&
    (surnameRank(value.charCodeAt(0)) > 2 || listOf(WORDS, value, 0, 2) === UNLISTED)
  )
}

function fitsLatin(value: string, field: Field, isAnnounced: boolean): boolean {
  const words = value.split(/[ .,]+/).filter(Boolean)
  const lists = words.map((word) => (word.length > 1 ? listInName(word) : UNLISTED))
  const ordinary = lists.filter(isOrdinary).length
  const isGiven = lists[0] === WORD.given || lists[0] === WORD.wordOrName
  if (words.length > 6 || (words.length > 2 && ordinary > 1) || lists.includes(WORD.organisation, 1))
    return false
  // Under a bare `name`, a word in lower case is more likely a setting's name.
  if (field.cue === 'name' && !isCapitalAt(value) && !PERSONS_NAME.test(field.label) && words.length === 1)
    return isGiven
  if (isAnnounced)
    return ordinary < words.length || (words.length === 1 && /^(?:last|sur|family)/.test(field.cue))
  if (listOf(WORDS, words.join('_')) === WORD.public) return false
  return isGiven || (!ordinary && words.length > 1 && isCapitalAt(value) && !/\b[A-Z]{2,3}$/.test(value))
}

/** A cell has no sentence for the judge to read, so its label and its own words decide. */
export function fits(value: string, field: Field): boolean {
  if (OTHER_SCRIPT.test(value)) return oddsOf(field) === ODDS.announced
  const isChinese = isHan(value.charCodeAt(0))
  if (!isChinese && (!LATIN_NAME.test(value) || isIdentifier(value))) return false
  const odds = oddsOf(field)
  return odds !== undefined && (isChinese ? fitsChinese : fitsLatin)(value, field, odds === ODDS.announced)
}

/** How much less a label says in a sentence than in a form. */
const LOOSENESS = { assigned: 0, asked: 0, stated: 2, adjacent: 3 }

/** A field's name may be longer than the judge takes it to be: "Name: Smith, John", "姓名：扎西顿珠". */
function endOfField(site: Site, { start, end }: Span): number {
  const run = site.take(/[一-鿿·•・]{0,5}/y, start)
  if (run)
    return run.length === 4 &&
      end - start > 1 &&
      !isFunctionCharacter(run.charCodeAt(end - start)) &&
      !TITLE.test(run.slice(end - start))
      ? start + 4
      : end
  const isOneWord = /^[A-Za-z'-]+, $/.test(site.ahead(end - start + 2, start))
  return (isOneWord && nameAt(site, end + 2, ODDS.labelled)?.end) || end
}

export function read(site: Site, mention: Mention): Span[] | undefined {
  const { link, start } = mention
  // After a bare "customer" or 客户 comes prose, unless it starts as a name does. "My name john" is typed in haste.
  if (link === 'adjacent') {
    const code = site.codeAt(start)
    const mayBeName = isHan(code)
      ? isSurname(code) && mayStartChineseName(site, start)
      : !isLower(code) || /my $/i.test(site.before(3))
    if (!mayBeName) return
  }
  // A value in quotes under a key has been judged whole.
  if (link === 'assigned' && /["'`]$/.test(site.before(1, start))) return
  if (!candidatesAt(site, start).length) return
  const odds = link === 'asked' ? ODDS.announced : oddsOf(mention)
  const names = odds === undefined ? [] : namesAt(site, start, odds - LOOSENESS[link])
  const [name] = names
  if (name && link === 'assigned') name.end = endOfField(site, name)
  return names
}
