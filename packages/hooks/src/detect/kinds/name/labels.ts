import { isCapitalAt, isHan, LETTERS } from '../../base/characters.js'
import { isCommonWord } from '../../base/english.js'
import type { Field, Mention, Site, Span } from '../../base/kind.js'
import { chineseNameIn } from './chinese.js'
import { isGivenName } from './given-names.js'
import { type Evidence, isIdentifier } from './latin.js'
import { FIRM, isOrganisationWord, isPublicLatinName } from './public.js'
import { nameAt, namesAt } from './read.js'

/** Labels of a person's name, whatever stands under them. */
const NAME_LABELS = `full name, first name, last name, middle name, given name, family name, maiden name, legal name, real name, surname,
  forename, nickname, fname, lname, 姓名, 户名, 开户名, 全名, 真名, 实名, 英文名, 拼音, 中文名, 曾用名, 署名, 签名, 落款`

/** Roles of a private person. A firm may have some of them. */
const ROLES = `holder, cardholder, policyholder, payee, payer, beneficiary, recipient, sender, applicant, customer, client, owner,
  contact person, emergency contact, next of kin, spouse, adviser, advisor, nominee, trustee, guarantor, guardian, owners, holders, beneficiaries, borrower, insured,
  receiver, addressee, trusted contact, executor, witness, patient, passenger, guest, caller, attn, attention, signed, signature, 开户人, 持卡人, 收款人, 付款人, 汇款人, 收款方, 收件人, 收货人,
  寄件人, 联系人, 联络人, 受益人, 持有人, 申请人, 投保人, 被保人, 被保险人, 经办人, 代办人, 委托人, 代理人, 监护人, 继承人, 借款人, 担保人, 推荐人,
  受托人, 提交人, 投诉人, 签收人, 见证人, 介绍人, 授权人,  户主, 车主, 法人, 经办, 复核, 预约人, 业主, 机主, 买家, 旅客, 用户, 抬头, 客户, 客户名称, 账户名称, 客户经理, 理财经理, 理财师, 投顾, 顾问, 经纪人, 业务员, 本人, 患者, 乘客`

export const CUES = `name, am i speaking, 名字, 称呼, 哪位, ${NAME_LABELS}, ${ROLES}`

const PERSONS_NAME =
  /^(?:my|his|her|your|s|correct|new|married|preferred|display|cust(?:omer)?|client|account|acct|(?:card)?holder|owner|payee|beneficiary|recipient|contact|member|patient|employee|person|user|investor|applicant|sender|advis[eo]r|spouse)[ _-]?name$|(?:[我他她人户戶]的?|[爸妈媽子儿兒婆公])名字$/i

const THINGS_NAME =
  /[a-z][_-]?name$|^(?:company|business|firm|fund|stock|security|product|bank|branch|brand|file|domain|host|street|city|project|plan|model|function|tool|column|field|table|short|index|its|trade|class|variable|app) name$|(?:股票|基金|公司|[产產]品|票|它)的?名字$/i

/** Keys that tell whose `name` a record has. */
const PERSON_RECORD =
  /phone|mobile|e-?mail|birth|dob|gender|\bage\b|address|ssn|passport|customer|client|holder|user|payee|beneficiar|contact|[电電][话話]|手[机機]|身份|性[别別]|地址|客[户戶]/i
const THING_RECORD =
  /symbol|ticker|code|isin|cusip|price|close|volume|market|sector|industry|exchange|shares|qty|quantity|weight|nav|fund|stock|holding|position|ceo|officer|executive|title|manager|arguments|parameters|description|version|代[码碼]|[价價]|市值|[涨漲]|行[业業]|基金|股票|持[仓倉股]|[职職][务務位]/i

/** How surely a label announces a private person's name, if it does at all. */
function evidenceOf({ cue, label, neighbours }: Field): Evidence | undefined {
  // `httpClient` and `mailSender` are parts of a program.
  if (/^(?:client|sender|caller)$/.test(cue) && /[a-z][A-Z_]/.test(label)) return
  if (cue.endsWith('s')) return 'possible'
  if (cue !== 'name' && cue !== '名字') return /name$|[名款音]$/.test(cue) ? 'sure' : 'likely'
  if (PERSONS_NAME.test(label)) return 'sure'
  if (THINGS_NAME.test(label)) return
  const record = neighbours()
  if (/"(?:symbol|ticker|isin)"/.test(record)) return
  if (/\bposition\b|\btitle\b/i.test(record) && /\bage\b/i.test(record)) return
  if (PERSON_RECORD.test(record)) return /symbol|ticker|isin/i.test(record) ? 'possible' : 'sure'
  return THING_RECORD.test(record) ? undefined : 'likely'
}

/** Arabic, Hebrew, the scripts of India and Thailand, Japanese and Korean, for which there are no lists. */
const OTHER_SCRIPT = /^(?=.*[\u0590-\u0eff\u3041-\u30fa\uac00-\ud7af]|[一-鿿]+ [一-鿿]+$)[^!-~]{2,30}$/

const LATIN_NAME = new RegExp(`^[${LETTERS}][${LETTERS} .,'’-]{0,70}$`)

export function fits(value: string, field: Field): boolean {
  const isChinese = isHan(value.charCodeAt(0))
  if (OTHER_SCRIPT.test(value)) return evidenceOf(field) === 'sure'
  if (!isChinese && (!LATIN_NAME.test(value) || FIRM.test(value) || isIdentifier(value))) return false
  const evidence = evidenceOf(field)
  if (!evidence) return false
  // Officers of a company are listed under 姓名 too.
  if (isChinese && /[职職][务務位]|任[职職期]/.test(field.neighbours())) return false
  if (isChinese)
    return (
      chineseNameIn(value, evidence) === value ||
      (evidence === 'sure' && /^[一-鿿]{1,5}$/.test(value) && !/[计計司金券行]$/.test(value))
    )
  const words = value
    .toLowerCase()
    .split(/[ .,]+/)
    .filter(Boolean)
  if (value.length < 2 || words.length > 6 || (words.length > 1 && words.some(isOrganisationWord)))
    return false
  const plain = words.filter((word) => isCommonWord(word) && !isGivenName(word)).length
  if (words.length > 2 && plain > 1) return false
  // Under a bare `name`, a word in lower case is more likely a setting's name.
  if (field.cue === 'name' && !isCapitalAt(value) && !PERSONS_NAME.test(field.label) && words.length === 1)
    return isGivenName(value)
  if (evidence === 'sure')
    return plain < words.length || (words.length === 1 && /^(?:last|sur|family)/.test(field.cue))
  if (isPublicLatinName(value)) return false
  return (
    isGivenName(words[0] as string) ||
    (!plain && words.length > 1 && isCapitalAt(value) && !/\b[A-Z]{2,3}$/.test(value))
  )
}

/** What may stand between a label and its name: "my maiden name, Petrakis", "Guest 2 Ann Lee", "attention of". */
function asideLength(site: Site, { cue, start }: Mention): number {
  const aside = cue.endsWith('name') ? /^, (?=[A-Z])/ : cue === 'attention' ? /^of / : /^\d (?=[A-Z])/
  return aside.exec(site.ahead(4, start))?.[0].length ?? 0
}

export function read(site: Site, mention: Mention): Span[] | undefined {
  const { cue, link } = mention
  const start = mention.start + (link === 'adjacent' ? asideLength(site, mention) : 0)
  const first = site.ahead(1, start)
  // After a bare "customer" or "name" comes prose, unless it has a capital or is Chinese.
  if (
    link === 'adjacent' &&
    !isHan(first.charCodeAt(0)) &&
    !isCapitalAt(first) &&
    !/\bmy $/i.test(site.before(3))
  )
    return
  // A value in quotes under a key has been judged whole.
  if (link === 'assigned' && /["'`]$/.test(site.before(1, start))) return
  const candidate = nameAt(site, start, 'sure')
  const evidence = candidate && (link === 'asked' ? 'sure' : evidenceOf(mention))
  if (!evidence) return
  // "Name: Smith, John".
  const isOneWord =
    link === 'assigned' && /^[A-Za-z'-]+, $/.test(site.ahead(candidate.end - start + 2, start))
  const given = isOneWord && nameAt(site, candidate.end + 2, 'possible')
  if (given) return [{ ...candidate, end: given.end }]
  const isLoose =
    link === 'adjacent' && evidence === 'likely' && /^(?:[a-z ]+|客户|用户|顾问|本人)$/.test(cue)
  return namesAt(site, start, isLoose ? 'possible' : evidence)
}
