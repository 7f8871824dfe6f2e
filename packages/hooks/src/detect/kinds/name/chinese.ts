import { isHan } from '../../base/characters.js'
import {
  COMPOUND_SURNAME,
  characterSet,
  isCommonSurname,
  isFrequentSurname,
  isFunctionCharacter,
  isSurname,
} from '../../base/chinese.js'
import { type Site, type Span, spanOf } from '../../base/kind.js'
import { wordSet } from '../../base/lazy.js'
import { isGivenCharacter, isWordyCharacter } from './given-names.js'
import type { Evidence } from './latin.js'
import { isPublicChineseName } from './public.js'

/** Everyday words that look like a surname and a given name. */
const isEverydayWord =
  wordSet(`高手 高管 高级 高中 高端 高位 高点 高于 高兴 高度 高达 高峰期 高新 高科 高息 高风 高净 高收 高价 高抛 白领 白酒 白银 白天 白金 白马
  黄金 黄牛 金额 金融 金牌 金卡 金银 金主 余额 余下 余钱 方案 方式 方面 方便 方法 方向 任何 任务 任意 程序 程度 周一 周二 周三 周四
  周五 周六 周日 周末 周期 周年 周转 周围 周边 马上 于是 于今 许多 许可 曾经 何时 何况 谢谢 謝謝 陈述 张贴 林业 罗列 郑重 钟情 严重 万元
  万一 万分 向上 向下 常常 常用 常年 常见 安全 安排 安装 安心 安卓 文件 文化 文章 易于 关于 卫星 申万 许能 关键 冷静 欧洲 欧元 欧美 华北 华南 华东 方程 关系 关注 关联 关心 包括 包含 成功 成为 成本
  成交 成长 成年 成立 成员 管理 时间 时代 应该 应用 全部 全家 全国 全名 全仓 全天 全新 查询 查看 单位 单独 单身 项目 车主 房东 房产 房子
  商业 商品 商家 商量 银行 利润 利益 利息 敬礼 敬上 利率 利好 支付 支持 计划 相关 相信 初学 初中 初始 平台 平时 平均 平仓 原来 原因 原名 宣布 修改 居民
  居然 普通 国内 农民 农业 农行 解决 简单 符合 连续 权益 权限 明天 明年 明白 明显 那个 那一 那边 元宝 花钱 乐观 温度 游客 游戏 路上 焦虑 尤其
  费用 家人 家里 容易 区域 门店 智能 由于 满意 满仓 盘中 师傅 毕业 季度 章程 左右 尚未 申请 申购 施工 顾问 顾客 付款 石油 江湖 夏天 龙头
  毛利 康复 牛市 牛股 熊市 苹果 叶子 孙子 孙女 胡说 苏醒 范围 魏晋 雷同 宁可 海外 印象 母亲 战略 危险 都是 凌晨 曲线 古董 车险 储蓄 强烈
  丰富 盛行 云端 官方 官网 司机 党员 阳光 蓝筹 边上 伊利 高中生 黄金周 余额宝 田园 莫名 董事 覃思 肖像 戴上 吴语 朱砂 唐突 汤圆`)

/** What starts the next word after a name of two characters: `张三电话…`, `李四已经…`. */
const NEXT_WORD =
  /^(?:先生|女士|小姐|太太|老[师師]|[经經]理|同[学學志事意]|本人|名[下字]|手[机機]|[电電][话話]|身份|[联聯][系繫络絡]|家[里裡的住属]|今[天年]|明[天年]|去年|上[周个次午]|下[周个午]|已[经經]|可[以能]|[应應][该該]|[现現][在居住]|提示|[欠说說用叫会會换換替接打问問讲講看拿办辦做催签簽]|加[成为為到]|之前|一[直起下共样个]|不|持[有仓倉]|[开開][户戶的了通]|[账賬帐]|[银銀]行|[资資]金|[证證][件券]|生日|出生|地址|[邮郵]箱|微信|名义|有[个一没点两]|和[我他她]|能[不否]|[转轉]|收[款件货]?$|推[荐薦]|建[议議]|[发發][的了给来]|[对對][吗的账]|[为為]|才[对是]|得[了到]|如[果何]|以及|作[为為]|成[为為]|的)/

const isFinalParticle = characterSet('哈啦呗哟咯嗯啥等及其此该并而且但却都又再才只已将会能可不无未非收')

/** What follows the name of a firm or a place. */
const ORGANISATION =
  /^.?(?:[证證]券|[银銀]行|基金|公司|集[团團]|股份|科技|控股|保[险險]|期[货貨]|信[托託]|[资資]本|[电電][器子力气]|[药藥]业|地[产產]|汽[车車]|[营營][业業]部|[分支]行|[省市区區县縣镇鎮村路街]|大[学學厦廈道]|[会會][员員]|用[户戶]|客[户戶])|^人(?![民家工])/

const TRANSLITERATED = /^[一-鿿]{1,7}(?:[·•・][一-鿿]{1,7}){1,3}/

export const TITLE =
  /^(?:先生|女士|小姐|太太|阿姨|叔叔|伯伯|[爷爺][爷爺]|奶奶|老[师師板闆]|[经經]理|[师師]傅|[医醫]生|律[师師]|[顾顧][问問]|理[财財][师師]|同[学學]|大[爷爺妈媽哥姐叔]|[总總姐哥叔姨])/

function surnameLength(text: string): number {
  if (COMPOUND_SURNAME.test(text)) return 2
  const first = text.charAt(0)
  return isSurname(first) && !'上东東皇公长長令端西独獨轩呼澹百完拓太宇'.includes(first) ? 1 : 0
}

const canBeGiven = (character: string) =>
  isHan(character.charCodeAt(0)) &&
  !isFunctionCharacter(character) &&
  (isGivenCharacter(character) || !isFinalParticle(character))

/** Whether these very characters are a name. `isSetOff`: no other word runs into them. */
function isName(name: string, evidence: Evidence, isSetOff: boolean): boolean {
  const surname = surnameLength(name)
  const given = [...name.slice(surname)]
  if (!surname || !given.length || given.length > 2 || !given.every(canBeGiven)) return false
  if (TITLE.exec(given.join(''))?.[0].length === given.length) return false
  const isTypical = given.every((character) => isGivenCharacter(character))
  if (
    isEverydayWord(name) ||
    (isEverydayWord(name.slice(0, 2)) && !(evidence === 'sure' && given.length > 1 && isTypical && isSetOff))
  )
    return false
  const isDistinctive = isTypical && isFrequentSurname(name) && !isWordyCharacter(name, name.length - 1)
  const isCommon = surname > 1 || isCommonSurname(name) || isDistinctive
  if (evidence === 'sure') return isSetOff || isTypical || isCommon
  if (isPublicChineseName(name) || (isPublicChineseName(name.slice(0, 2)) && !isTypical)) return false
  if (evidence === 'likely')
    return isTypical ? isCommon || isSetOff || given.length > 1 : isCommon && isSetOff
  return isTypical && (isCommon || (given.length > 1 && (isSetOff || isFrequentSurname(name))))
}

export const endsName = (rest: string) => !canBeGiven(rest.charAt(0)) || NEXT_WORD.test(rest)

/** 老王, 小刘, 阿杰. */
const isNickname = (text: string) =>
  /^(?:老|阿|小(?![白金米鹏康学时心]))/.test(text) &&
  (isFrequentSurname(text, 1) || (text[0] !== '老' && isGivenCharacter(text, 1))) &&
  endsName(text.slice(2))

/** The name at the start of a text, or the surname before a title. */
export function chineseNameIn(text: string, evidence: Evidence): string | undefined {
  const foreign = TRANSLITERATED.exec(text)?.[0]
  if (foreign)
    return evidence === 'sure' || !/巴菲特|斯克|芒格|林奇|索罗斯|达利欧|库克/.test(foreign)
      ? upToGrammar(foreign)
      : undefined
  if ((evidence !== 'possible' || text[0] === '老') && isNickname(text)) {
    return text.slice(0, 2)
  }
  const surname = surnameLength(text)
  if (!surname) return
  const title = TITLE.exec(text.slice(surname))?.[0]
  if (title && (title.length > 1 || endsName(text.slice(surname + 1)))) return text.slice(0, surname)
  // A married woman in Hong Kong may put her husband's surname first, and Tibetan names have four characters.
  const isOfFour = /^[一-鿿]{4}$/.test(text) && evidence !== 'possible'
  if (
    isOfFour &&
    isName(text.slice(1), 'likely', true) &&
    (evidence === 'sure' || !isWordyCharacter(text, 3))
  )
    return text
  for (const length of [surname + 2, surname + 1]) {
    const name = text.slice(0, length)
    const rest = text.slice(length)
    if (name.length < length || (length === surname + 2 && NEXT_WORD.test(text.slice(length - 1)))) continue
    const isSetOff = endsName(rest)
    // In "王强昨天", the third character belongs to the next word.
    if (length === surname + 2 && !isSetOff && !isGivenCharacter(name.charAt(length - 1))) continue
    const isFirm =
      (ORGANISATION.test(rest) && !NEXT_WORD.test(rest)) || /^..?(?:基金|科技|证券|银行|股份)/.test(text)
    if (evidence !== 'sure' && isFirm) return
    if (isName(name, evidence, isSetOff)) return name
    if (isPublicChineseName(name)) return
  }
}

function upToGrammar(name: string): string {
  const end = [...name].findIndex(
    (character, index) =>
      index > name.search(/[·•・]/) + 1 && isFunctionCharacter(character) && character !== '买',
  )
  return end < 0 ? name : name.slice(0, end)
}

const HAN_RUN = /[\u3400-\u9fff·•・]{0,18}/y

export function chineseNameAt(site: Site, start: number, evidence: Evidence): Span | undefined {
  // Only a name with a middle dot starts with a word of grammar: 买买提·艾力.
  const first = site.ahead(1, start)
  if (isFunctionCharacter(first) && first !== '买') return
  const name = chineseNameIn(site.take(HAN_RUN, start), evidence)
  return name ? spanOf('name', start, name) : undefined
}

/** Reads backwards the name that ends at an offset. */
export function chineseNameBefore(site: Site, end: number, evidence: Evidence): Span | undefined {
  const text = site.before(5, end)
  for (let length = Math.min(4, text.length); length > 1; length--) {
    const name = text.slice(-length)
    const previous = text.charAt(text.length - length - 1)
    const isSetOff = !canBeGiven(previous) || '人户戶者名员員友'.includes(previous)
    if (isPublicChineseName(name)) return
    if (isName(name, isSetOff ? evidence : 'possible', isSetOff)) return spanOf('name', end - length, name)
  }
}

export const surnameOf = (name: string) => name.slice(0, surnameLength(name))
