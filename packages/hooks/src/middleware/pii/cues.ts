import { PLACEHOLDER } from './placeholder.js'

/** Words that say what a number is. A `figure` is a quantity; a `reference` names a thing, not a person. */
const WORDS = {
  reference:
    /(?:[订訂]单|[单單编編]|流水|代|版本)[号號码碼]|版本|时间戳|\b(?:(?:order|invoice|trade|transaction|tracking|ticket|serial|file|case|ref\w*) ?(?:number|no\b|id\b|#)|version|build|section|cusip|cik|routing|accession)/,
  cn_id:
    /身[份分][证證]?[号號]?[码碼]?|[证證]件[号號]?[码碼]?|\b(?:id ?(?:card|number|no\b)|(?:resident|national|chinese) id|sfz|hkid)/,
  passport: /[护護]照[号號]?[码碼]?|通行[证證]|\bpassports?/,
  ssn: /社[保安]|\b(?:ssn|ss#|social(?: security)?|itin|tax id)/,
  card: /卡[号號]?[码碼]?|[账帐賬帳][号號户戶]|[银銀][联聯]|\b(?:(?:credit|bank|master)?cards?|visa|amex|maestro|unionpay|debit|cc)\b/,
  phone:
    /[电電][话話]|[手座][机機]|[号號][码碼]|[联聯][系繫络絡]|[致回来來][电電]|[传傳]真|[热熱][线線]|[微短]信|手提|[拨撥打搵☎]|📞|📱|\b(?:\w*phones?|mob(?:ile)?|cell|tel|ph|fax|call(?:ed|ing|back)?|dial|ring|text|sms|messages?|answering|whats ?app|wechat|contact|reach(?= [a-z])|office|desk|(?:land|hot)line|number(?<=\b(?:my|his|her|their|y?our|new|home|work) (?:\w+ )?number))\b/,
  figure:
    /[额額量值价價资資金款费費润潤益债債税利股数數$¥￥€£]|收入|[营營]收|成[本交]|股本|流[入出通]|[买卖買賣][入出]|[亏虧][损損]|支出|[规規]模|[合总總][计計]|持[仓倉有]|时间|\b(?:(?:market|mkt)? ?cap|market value|vol(?:ume)?|turnover|revenues?|sales|income|profits?|loss|earnings|ebitda|assets|liabilities|debt|equity|cash|(?:in|out)?flows?|costs?|expenses|amount|amt|total|balance|price|shares|float|qty|quantity|count|interest|worth|aum|mv|ts|time(?:stamp)?|date|usd|rmb|cny|hkd|order(?= $)|invoice)\b/,
}

export type Topic = keyof typeof WORDS

const TOPICS = Object.keys(WORDS) as Topic[]

const CUE = new RegExp(TOPICS.map((topic) => `(${WORDS[topic].source})`).join('|'), 'gi')

/** What may stand between a cue and its number: linking words, earlier items of a list, the rest of a key. */
const LINK =
  /^(?:[^"\n,]{0,20}" ?:)?(?:[\s"“'*:：=#.[(（)）、/~是为為係系约約达達到至了有的共已经从由涨跌增降减长超过高近分别和或元号號码碼给給我他她方式-]|\d(?:[,，](?= ?"))?|\b(?:is|was|are|were|s|of|at|on|to|by|from|and|or|me|us|him|her|back|no|number|about|around|now|hits?|tops|reached|rose|fell|stood)\b)*$/i

/** What leads from a number to a cue after it, as in "… is my mobile" or "…是我的电话". */
const LINK_AFTER =
  /^[ ,，(（-]*(?:(?:that|this|it)?(?:'s| ?is) (?:my|the|his|her|y?our|their) (?:\w+ )?|[这這呢]?[个個]?就?[是係系].{0,4})$|^ ?[(（-] ?$|^ $/i

export interface Cue {
  topic?: Topic
  /** The cue is about this very number, not just near it. */
  direct?: boolean
}

const topicOf = (match: RegExpExecArray) => TOPICS[match.indexOf(match[0], 1) - 1]

/** The last cue in the sentence that leads up to a number. */
export function cueBefore(text: string): Cue {
  const words = text
    .replace(PLACEHOLDER, '0')
    .replace(/([a-z])(?=[A-Z\d])|_/g, '$1 ')
    .replace(/^[\s\S]*(?:[。;；]|[^\d\s]{4}\. )/, '')
  let last: RegExpExecArray | undefined
  CUE.lastIndex = 0
  for (let match = CUE.exec(words); match; match = CUE.exec(words)) last = match
  return last ? { topic: topicOf(last), direct: LINK.test(words.slice(last.index + last[0].length)) } : {}
}

/** The kind of personal data that the words after a number say it is. */
export function topicAfter(text: string): Topic | undefined {
  CUE.lastIndex = 0
  const match = CUE.exec(text)
  if (!match) return
  const link = text.slice(0, match.index)
  // In "12345678 call options" or "12345678 电话：…" the word belongs to what follows.
  const ends = link.trim() || !/^ ?[\p{L}\d:：]/u.test(text.slice(match.index + match[0].length))
  return ends && LINK_AFTER.test(link) ? topicOf(match) : undefined
}

/** A unit or a currency after a number. */
export const UNIT =
  /^(?: ?(?:%|元(?!旦)|股(?![票市东東])|[美港欧歐日][元币幣]|人民[币幣]|(?:shares?|units|contracts|dollars|yuan|euros?|usd|rmb|cny|hkd|eur|gbp|jpy|ms|bytes)\b)|[万萬亿億份笔筆条條块塊台吨次]|手(?![机機提]))/i
