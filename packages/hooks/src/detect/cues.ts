import { isDigit, isLower } from './base/characters.js'
import type { Cue, Kind } from './base/kind.js'
import { isWordBreak, lowerCodeAt, type Spelling, spellingsOf, startOf } from './spelling.js'

/** Words that say that a number is a quantity. */
const FIGURE = `额, 量, 值, 价, 债, 税, $, ¥, ￥, €, £, 资金, 资产, 资本, 现金, 现金流, 利润, 利息, 盈利, 净利, 毛利, 净收, 收益, 权益,
  股数, 份数, 户数, 人数, 股份, 持股, 通股, 费用, 保费, 经费, 达到, 高达, 蒸发, 计提, 套现, 投入, 贷款, 存款, 账款, 借款, 应收, 应付,
  存货, 商誉, 预算, 回购, 募集, 花了, 打了, 花掉, 赚了, 赔了, 赔掉, 亏了, 亏掉, 账上, 投资, 融资, 分红, 收入, 流入, 流出, 流通, 买入, 卖出,
  营收, 成本, 成交, 股本, 盘子, 亏损, 支出, 开支, 规模, 合计, 总计, 持仓, 持有, 时间戳, market cap, market value, enterprise value,
  book value, valued, valuation, volume, turnover, revenue, sales, income, profit, earnings, ebit, ebitda, capex, goodwill,
  dividend, buyback, inventory, inventories, receivable, payable, proceeds, budget, asset, liability, liabilities, equity,
  cash, flow, cash flow, expense, amount, total, balance, price, shares, outstanding, quantity, timestamp, worth, interest,
  traded, capitalization, capitalisation, strike, cap, vol, loss, debt, cost, paid, spent, raised, borrowed, grew, stands,
  deposits, loans, tax, margin, supply, notional, cogs, r&d, level, fcf, gdp, nav, p&l, pnl, amt, float, qty, count, aum, mv,
  assets, priced, totaled, totaling, totalling, amounted, profitability, ts, usd, rmb, cny, hkd, iphone`

/** Words that say that a number names a thing, not a person. */
const REFERENCE = `单号, 编号, 水号, 代号, 本号, 合同号, 委托号, 序号, 发票号, 发票号码, 代码, 版本, 港股, order, order number, order no,
  order id, invoice number, invoice no, invoice id, trade number, trade no, trade id, transaction number, transaction no,
  transaction id, tracking number, tracking no, tracking id, serial number, serial no, confirmation, file number, file no,
  reference number, reference no, reference id, version, build, sdk, section, cusip, cik, routing, routing number`

/** The last word of a key such as `entrust_no`. In a sentence it says nothing. */
const KEY_ENDINGS = 'id, no, code, sn, seq, ref, time, uuid'

/** After another cue these add nothing: `phone_no`, `身份证号码`. */
const GENERIC = new Set([...KEY_ENDINGS.split(', '), '号码', 'number'])

/** "Number" alone is a cue only as someone's. */
const SOMEONES_NUMBER = /\b(?:my|his|her|y?our|new|home|best) (?:\w+ )?number$/i

const MAX_GAP = 40

/** What may stand between a cue and its number: linking words, earlier items of a list, the rest of a key. */
const LINK =
  /^(?:[^"\n,]{0,20}" ?:|[(（].{1,4}[)）]|[a-z]{1,3}\b)?(?:[\s\d"“'*:：=≈#._[()（、/?？是为為係系约約达達到至了有的共已经从涨跌增降减长超过高近仅还剩大概目当前突破分别和或元字号號码碼给給我他她方式改换成-]|,(?= ?")|(?<![a-z])(?:is|was|are|were|s|it|of|at|on|to|from|and|or|me|us|him|her|back|no|num|number|id|about|around|roughly|approximately|now|hits?|reached|rose|fell|grew|stands|stood)\b)*$/i

/** "Send the price to 138…" and "报价给我138…" name where the figure should go. */
const RECIPIENT = /^ (?:to|on)\b|[给給]/i

/** What leads from a number to a cue after it, as in "… is my mobile", "…是我的电话" or "… (fax)". */
const LINK_AFTER =
  /^[ ,，(（-]*(?:(?:(?:that|this|it)?(?:'s| ?is) (?:my|the|his|her|y?our) |.{0,2}[是係]).*|[a-z]+(?=\)|[,\n]|$))/i

/** Marks that part a cue from its value and need no closer look. */
const isPlainGap = (character: string) => character === '"' || character === ':' || character === ' '

function endsSentence(text: string, offset: number): boolean {
  const character = text[offset]
  if (character !== '.') return character === '。' || character === ';' || character === '；'
  return /^[a-z]{4}\. [a-z]/i.test(text.slice(Math.max(0, offset - 4), offset + 3))
}

export interface Label {
  topic: string
  cue: string
  /** The kind that the topic names, if it is one. */
  kind?: Kind
}

interface Entry extends Label {
  spelling: Spelling
  isGeneric: boolean
}

/** A cue of this many letters counts also at the end of a longer word: `totalrevenue`. */
const GLUED_LENGTH = 6

/** The last character of a Chinese cue or a sign, and the last two of any other. */
function endingOf(text: string, end: number): number {
  const last = lowerCodeAt(text, end - 1)
  return isLower(last) && end > 1 ? (lowerCodeAt(text, end - 2) << 7) ^ last : last
}

/** The cues of all kinds, and the words that say that a number is nobody's. */
export class Cues {
  readonly #byEnding = new Map<number, Entry[]>()

  constructor(kinds: readonly Kind[]) {
    for (const kind of kinds) if (kind.cues) this.#add(kind.cues, kind.name, kind)
    this.#add(FIGURE, 'figure')
    // Unlike other IDs, these are often a mobile number, so a number's own shape decides.
    this.#add('user id, login id, open id', 'user')
    this.#add(`${REFERENCE}, ${KEY_ENDINGS}`, 'reference')
  }

  /** The nearest cue before an offset, in the same sentence. */
  before(text: string, offset: number): Cue {
    let plainFrom = offset
    while (plainFrom > 0 && offset - plainFrom < MAX_GAP && isPlainGap(text.charAt(plainFrom - 1)))
      plainFrom--
    for (let end = plainFrom; end > 0 && offset - end <= MAX_GAP && !endsSentence(text, end - 1); end--) {
      if (isDigit(text.charCodeAt(end - 1))) continue
      const entry = this.#endingAt(text, end)
      if (!entry) continue
      const { topic, kind, isGeneric } = entry
      if (isGeneric && topic === 'reference' && !`"'=`.includes(text.charAt(end))) continue
      if (entry.cue === 'number' && !SOMEONES_NUMBER.test(text.slice(Math.max(0, end - 32), end))) continue
      if (end === plainFrom) return { topic, isDirect: true }
      const gap = text.slice(end, offset)
      // The name in a placeholder is no cue.
      if (/^\w{0,7}\]/.test(gap)) continue
      const isDirect = LINK.test(gap) && !(!kind && RECIPIENT.test(gap))
      if (isDirect || !kind || kind.numbers) return { topic, isDirect }
    }
    return {}
  }

  /** What the words after a value say it is. */
  after(text: string): string | undefined {
    const link = LINK_AFTER.exec(text)?.[0]
    return link && this.before(link, link.length).topic
  }

  /** What a key or a column head says of the values under it: its last cue, short of a note or a number. */
  labelOf(label: string): Label | undefined {
    const whole = this.#endingAt(label, label.length)
    if (!whole && !/[)）\drm号號]$/i.test(label)) return
    if (whole) return whole.cue === 'number' ? undefined : whole
    const text = label
      .replace(/[(（][^()（）]*[)）]$|[ _]?(?:line ?_?)?\d$|[ _]?(?:number|num|号|號)$/i, '')
      .trimEnd()
    return text === label ? undefined : this.#endingAt(text, text.length)
  }

  isCue(text: string): boolean {
    const entry = this.#endingAt(text, text.length)
    return !!entry && startOf(entry.spelling, text, text.length) === 0
  }

  /** The kinds that a text has cues for, each with its first cue. */
  allIn(text: string): Label[] {
    const labels = new Map<string, Label>()
    for (let end = text.length; end > 0; end--) {
      const entry = this.#endingAt(text, end)
      if (entry?.kind) labels.set(entry.topic, entry)
      if (entry) end -= entry.cue.length - 1
    }
    return [...labels.values()].reverse()
  }

  #add(list: string, topic: string, kind?: Kind): void {
    for (const spelling of spellingsOf(list)) {
      const entry = { spelling, topic, kind, cue: spelling.word, isGeneric: GENERIC.has(spelling.word) }
      const ending = endingOf(spelling.text, spelling.text.length)
      const entries = this.#byEnding.get(ending)
      if (entries) entries.push(entry)
      else this.#byEnding.set(ending, [entry])
    }
  }

  /** The cue that ends at an offset, in the singular or the plural. */
  #endingAt(text: string, end: number): Entry | undefined {
    if (end === 0 || !isWordBreak(text, end)) return
    const entry = this.#longestAt(text, end)
    if (!entry) return text[end - 1] === 's' && end > 1 ? this.#longestAt(text, end - 1) : undefined
    if (!entry.isGeneric) return entry
    const start = end - entry.cue.length
    const inner = /[ _-]/.test(text.charAt(start - 1)) ? start - 1 : start
    return (inner > 0 && this.#longestAt(text, inner)) || entry
  }

  #longestAt(text: string, end: number): Entry | undefined {
    const entries = this.#byEnding.get(endingOf(text, end))
    if (!entries) return
    let longest: Entry | undefined
    for (const entry of entries) {
      const { spelling, cue } = entry
      const start = longest && longest.cue.length >= cue.length ? -1 : startOf(spelling, text, end)
      if (start >= 0 && (!spelling.isLatin || cue.length >= GLUED_LENGTH || isWordBreak(text, start)))
        longest = entry
    }
    return longest
  }
}
