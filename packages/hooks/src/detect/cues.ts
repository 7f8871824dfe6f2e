/** Short words need boundaries. Long ones go without, so that they count in `totalRevenue` and `home_phone`. */
const words = (anywhere: RegExp, whole: RegExp) =>
  `(${anywhere.source}|(?<![a-z])(?:${whole.source})(?![a-z]))(?: number)?`

/** Words that say what a number is. A `figure` is a quantity; a `reference` names a thing, not a person. */
const WORDS = {
  reference: words(
    /[单單编編水代本][号號]|代[码碼]|版本|(?:升[级級]|更新)到(?=\d+\.)|(?:order|invoice|trade|transaction|tracking|serial|confirmation|file|reference)[ _]?(?:number|no|id|#)/,
    /version|build|sdk|(?:updating|upgrad(?:e|ed|ing)) to(?= \d+\.)|section|cusip|cik|routing|confirmation(?= #?\d)/,
  ),
  cn_id: words(/身[份分][证證]|[证證]件/, /id[ _]?(?:card|number|no)|(?:national|chinese) id|hkid/),
  passport: words(/[护護]照|通行[证證]|passport/, /ppt/),
  ssn: words(/social(?: security)?/, /ssn|tax id/),
  card: words(/卡|[账帐賬帳][号號户戶]|card|account[ _]?n(?:umber|o)/, /visa|amex|maestro|unionpay|debit|cc/),
  phone: words(
    /[电電][话話]|[手座][机機]|(?<![证證件照卡][号號]?)[号號][码碼]|[联聯][系繫络絡]|[致回][电電]|[传傳]真|[微短]信|[拨撥打搵☎](?!了)|(?<!i)phone|mobile|contact|whatsapp|wechat|message|(?:land|hot)line/,
    /mob|cell|tel|ph|hp|fax|call(?:ed|ing)?|dial|ring|te?xt|sms|answering|office|desk|reach(?= [a-z])|(?:my|his|her|y?our|new|home|best) (?:\w+ )?number/,
  ),
  figure: words(
    /[额額量值价價债債税$¥￥€£]|[资資][金产產本]|[现現]金流?|利[润潤息]|[盈净淨毛][利收]|[收权權]益|[股份户戶人][数數]|股份|[持通]股|[费費]用|[保经經][费費]|[达達]到|高[达達]|蒸[发發]|[计計]提|套[现現]|投入|[贷貸存账賬借]款|[应應][收付]|存[货貨]|商[誉譽]|[预預]算|回[购購]|募集|[花赚賺赔賠亏虧][了掉]|[账賬]上|[投融][资資]|分[红紅]|[收流买買卖賣][入出通]|[营營]收|成[本交]|股本|盘子|[亏虧][损損]|支出|[开開]支|[规規]模|[合总總][计計]|持[仓倉有]|时间戳|marketcap|(?:market|enterprise|book) value|valu(?:ed|ation)|volume|turnover|revenue|sales|income|profit|earnings|ebit(?:da)?|capex|goodwill|dividend|buyback|inventor|receivable|payable|proceeds|budget|asset|liabilit|equity|cash|flow|expense|amount|total|balance|price|shares|outstanding|quantity|timestamp|worth|interest(?!ed)|traded|capitali[sz]ation|strike/,
    /cap|vol|loss|debt|costs?|paid|spent|raised|borrowed|grew|stands|deposits|loans|tax|margin|supply|notional|cogs|r&d|levels?|fcf|gdp|nav|p[&n]l|amt|float|qty|count|aum|mv|ts|time(?=")|usd|rmb|cny|hkd|order(?= \d)/,
  ),
}

type Topic = keyof typeof WORDS

const TOPICS = Object.keys(WORDS) as Topic[]

/** Reads backwards to the nearest cue in the sentence. The name in a placeholder is no cue. */
const CUE = new RegExp(
  `(?<=(?:${Object.values(WORDS).join('|')})(?![\\w]{0,7}\\])(?<![\\d\\s":,.|-])((?:(?!(?<=[a-z]{4})\\. [a-z])[^。;；]){0,40}?))`,
  'iy',
)

/** What may stand between a cue and its number: linking words, earlier items of a list, the rest of a key. */
const LINK =
  /^(?:[^"\n,]{0,20}" ?:|[(（].{1,4}[)）]|[a-z]{1,3}\b)?(?:[\s\d"“'*:：=≈#.[()（、/是为為係系约約达達到至了有的共已经从涨跌增降减长超过高近仅还剩大概目当前突破分别和或元字号號码碼给給我他她方式-]|,(?= ?")|\b(?:is|was|are|were|s|of|at|on|to|from|and|or|me|us|him|her|back|no|about|around|roughly|approximately|now|hits?|reached|rose|fell|grew|stands|stood)\b)*$/i

/** "Send the price to 138…" and "报价给我138…" name where the figure should go. */
const RECIPIENT = /^s? (?:to|on)\b|[给給]/i

/** What leads from a number to a cue after it, as in "… is my mobile", "…是我的电话" or "… (fax)". */
const LINK_AFTER =
  /^[ ,，(（-]*(?:(?:(?:that|this|it)?(?:'s| ?is) (?:my|the|his|her|y?our) |.{0,2}[是係]).*|[a-z]+(?=\)|[,\n]|$))/i

export interface Cue {
  topic?: Topic
  /** The cue is about this very number, not just near it. */
  direct?: boolean
}

/** The nearest cue before an offset. */
export function cueBefore(text: string, offset = text.length): Cue {
  CUE.lastIndex = offset
  const match = CUE.exec(text)
  if (!match) return {}
  const topic = TOPICS[match.findIndex(Boolean) - 1]
  const gap = match.at(-1) as string
  return { topic, direct: !gap || (LINK.test(gap) && !(topic === 'figure' && RECIPIENT.test(gap))) }
}

/** What the words after a number say it is. */
export function topicAfter(text: string): Topic | undefined {
  const link = LINK_AFTER.exec(text)
  return link ? cueBefore(link[0]).topic : undefined
}

/** A unit, a currency or decimals after a number. */
export const UNIT =
  /^(?:\.\d| ?(?:%|元(?!旦)|股(?![票市东東])|[美港欧歐日][元币幣]|人民[币幣]|(?:shares|units|users|contracts|dollars|yuan|euros?|usd|rmb|cny|hkd)\b)|[万萬](?![先女小总])|[亿億份笔筆条條块塊台吨]|手(?![机機]))/i
