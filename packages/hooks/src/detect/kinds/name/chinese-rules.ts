import { isHan, LONG_NUMBER } from '../../base/characters.js'
import { isCommonSurname, isFunctionCharacter } from '../../base/chinese.js'
import { type Rule, type Site, type Span, spanOf } from '../../base/kind.js'
import { sentenceAround } from '../../base/sentences.js'
import { chineseNameAt, chineseNameBefore, surnameOf } from './chinese.js'
import { hasPublicRole, isInConversation, isPublicChineseName } from './public.js'
import { nameAt, namesAfter, namesAt } from './read.js'
import { PUBLIC_TALK } from './uncued-chinese.js'

const introduction: Rule = {
  trigger:
    '我叫, 俺叫, 名叫, 他叫, 她叫, 人叫, 我是, 我係, 我就是, 叫我, 这里是, 这边是, 前叫, 在叫, 个叫, 不叫',
  find(site) {
    const start = site.end + site.take(/做?[ :：]?/y).length
    const name = nameAt(site, start, /[我俺]叫/.test(site.trigger) ? 'sure' : 'likely')
    if (name || site.trigger !== '我是') return name && isInConversation(site) ? name : undefined
    // "我是你们的老客户王建国", "我是深圳的李明".
    const clause = site.take(/[一-鿿]{0,16}/y)
    const described = /^.*(?:的|客[户戶]|用[户戶]|股民)(?=..)/.exec(clause)?.[0]
    const last = described ? nameAt(site, site.end + described.length, 'possible') : undefined
    return last?.end === site.end + clause.length ? last : undefined
  },
}

const surnameOnly: Rule = {
  trigger: '我姓, 贵姓, 敝姓, 本人姓, ，姓',
  find(site) {
    const text = site.take(/[一-鿿]{0,2}[，,]?名?[一-鿿]{0,2}/y)
    const surname = text.startsWith('名') ? '' : surnameOf(text)
    const full = surname && /^..?[，,]?名[一-鿿]{1,2}/.exec(text)?.[0]
    return surname ? spanOf('name', site.end, full || surname) : undefined
  },
}

const relative: Rule = {
  trigger: `老婆, 老公, 妻子, 丈夫, 爱人, 太太, 我先生, 媳妇, 配偶, 老伴, 对象, 男友, 女友, 前夫, 前妻, 儿子, 女儿, 孩子, 小孩, 闺女, 父亲, 母亲, 爸, 妈, 我哥, 我姐, 我弟,
    我妹, 哥哥, 姐姐, 弟弟, 妹妹, 表哥, 表姐, 表弟, 表妹, 堂哥, 堂弟, 岳父, 岳母, 公公, 婆婆, 爷爷, 奶奶, 外公, 外婆, 孙子, 孙女, 外孙, 女婿,
    儿媳, 舅舅, 叔叔, 姑姑, 侄子, 侄女, 外甥, 家属, 家人, 亲戚, 朋友, 同事, 同学, 室友, 房东, 老板, 合伙人, 股友, 助理, 秘书, 邻居, 阿姨, 嫂子, 姐夫, 妹夫, 姥姥, 姥爷`,
  find: (site) =>
    isInConversation(site) ? namesAfter(site, /^[儿兒]?(?:名?叫做?|是|係)?[ :：(（]?/, 'likely') : undefined,
}

const dealings: Rule = {
  trigger: `给, 俾, 畀, 搵, 听, 叫, 跟, 帮, 替, 找, 问了, 问下, 问问, 转到, 转至, 账至, 我代, 联系, 通知, 告诉, 转告, 我和, 查一下, 查下, 查询, 核实, 核对,
    尊敬的, 亲爱的, 你好, 您好, 会员, 学员, 员工, 股民, 投资者, 我写的, 填的, 人：, 人:`,
  find(site) {
    const names = namesAt(site, site.end + site.take(/[，, 是]?/y).length, 'possible')
    // These two also compare stocks and quote pundits.
    const mayBePublic = names.length > 0 && '跟听'.includes(site.trigger)
    return mayBePublic && PUBLIC_TALK.test(sentenceAround(site, site.start, site.end)) ? undefined : names
  },
}

const signOff: Rule = {
  trigger: '谢谢, 多谢, 感谢, 敬礼, 祝好, ——',
  find(site) {
    const gap = site.take(/[啦了你您]?[！!。，,~～]?\s{0,4}[—-]{0,2} ?/y)
    // A dash that follows a word explains it, and starts no signature.
    const isSetOff = gap || (site.trigger === '——' && !isHan(site.before(1).charCodeAt(0)))
    const name = chineseNameAt(site, site.end + gap.length, isSetOff ? 'likely' : 'possible')
    return name && /^(?:$|\s|敬上)/.test(site.ahead(2, name.end)) ? name : undefined
  },
}

/** What makes 总, 姐 or 哥 part of another word. */
const NO_TITLE =
  /^[额額计計数數量体體结結共裁理监監部统統市资資股收营營成和是书書经經工行算之价價值分局署队产规利投融负人面会能要有在体妹们伦]/

const honorific: Rule = {
  trigger:
    '先生, 女士, 小姐, 太太, 阿姨, 叔叔, 老师, 老板, 经理, 师傅, 医生, 律师, 顾问, 同学, 大爷, 大妈, 大哥, 大姐, 总, 姐, 哥',
  find(site) {
    const before = site.before(3)
    if (site.trigger.length === 1 && !isCommonSurname(before.slice(-1))) return
    if (
      isPublicChineseName(before) ||
      isPublicChineseName(before.slice(-2)) ||
      /(?:芒格|市[场場])$/.test(before)
    )
      return
    const isFormal = /^(?:先生|女士|小姐)$/.test(site.trigger)
    const full =
      site.trigger.length > 1
        ? chineseNameBefore(site, site.start, isFormal ? 'likely' : 'possible')
        : undefined
    const compound = surnameOf(before.slice(-2))
    const surname = compound.length === 2 ? compound : surnameOf(before.slice(-1))
    if (!full && (!surname || !(isFormal || isInformalAddress(site, surname)))) return
    const name = full ?? spanOf('name', site.start - surname.length, surname)
    return hasPublicRole(site, name.start, name.end) || !isInConversation(site) ? undefined : name
  },
}

/** "王总" and "张经理" are people; "基金经理" and "金融总量" are not. */
function isInformalAddress(site: Site, surname: string): boolean {
  if (surname.length === 1 && !isCommonSurname(surname)) return false
  if (site.trigger.length > 1) return !/(?:工程|[课課]程|[过過]程)$/.test(site.before(2))
  const previous = site.before(1, site.start - surname.length)
  const isSetOff =
    !isHan(previous.charCodeAt(0)) || isFunctionCharacter(previous) || '人和系问谢理'.includes(previous)
  return isSetOff && !NO_TITLE.test(site.ahead(1))
}

/** The name before an offset, across a mark or two. */
function nameBeforeGap(site: Site, offset: number): Span | undefined {
  const gap = /[ ,，、:：(（/-]{0,2}$/.exec(site.before(2, offset))?.[0] ?? ''
  return chineseNameBefore(site, offset - gap.length, 'likely')
}

/** "叶洋，电话…" and "张三的身份证…". */
const beforeDetails: Rule = {
  trigger: '电话, 手机, 身份, 证件, 邮箱, 卡号, 账号, 微信, 住址, 地址, 性别, 生日, 护照, 联系',
  find(site) {
    const name = nameBeforeGap(site, site.start)
    if (!name || hasPublicRole(site, name.start, name.end)) return
    return /[\da-z]{4}|^[:：]/i.test(site.take(/[一-鿿]{0,4}[ :：]{0,2}[\w +-]{0,6}/y).replace(/[ +-]/g, ''))
      ? name
      : undefined
  },
}

const owner: Rule = {
  trigger: `的账, 的帐, 的身, 的手, 的电, 的卡, 的银, 的资, 的邮, 的地, 的生, 的名, 的号, 名下, 本人, 敬上, ，男, ，女, 住在, 家住, 是我, 让我, 叫我,
    给我, 跟我, 帮我, 账户, 申请`,
  find(site) {
    const isOwned =
      /^的?(?:[账帐賬帳][户戶号號]|身份[证證]|手[机機][号號]|[电電][话話](?![会會])|卡|[银銀]行[卡账]|[资資]金[账賬]|[邮郵]箱|地址|生日|名[字义下]|[号號]|本人|敬上|住在|家住|.我|申[请請]|，[男女](?:$|[，,]))/
    const name = chineseNameBefore(site, site.start, 'possible')
    if (!name || !isOwned.test(site.ahead(4, site.start))) return
    return hasPublicRole(site, name.start, name.end) ? undefined : name
  },
}

/** A name right before or after a phone number, an ID or an address that has just been found. */
function besideValue(site: Site): Span[] | undefined {
  const value = site.previous
  if (!value || value.end < site.end || !/^(?:phone|cn_id|card|email|address)$/.test(value.kind)) return
  const gap =
    /^[ ,，(（/-]{0,2}(?:[这這就]?是)?/.exec(site.take(/[ ,，(（/-]{0,2}[这這就]?是?/y, value.end))?.[0] ?? ''
  const after = chineseNameAt(site, value.end + gap.length, 'likely')
  const isAlone = after && /^(?:$|[^一-鿿]|[收的])/.test(site.ahead(1, after.end))
  const before = value.kind === 'address' ? undefined : nameBeforeGap(site, value.start)
  return [before, isAlone ? after : undefined].filter((name) => name !== undefined)
}

export const chineseRules: Rule[] = [
  introduction,
  surnameOnly,
  relative,
  dealings,
  signOff,
  honorific,
  beforeDetails,
  owner,
  { trigger: LONG_NUMBER, find: besideValue },
  { trigger: '@, 室, 楼', find: besideValue },
]
