import { isDocument } from '../core/documents.js'
import { type Language, languageOf } from '../core/language.js'
import { type ToolMessage, textOf } from '../core/messages.js'
import type { ModelRequest } from '../core/model.js'
import { PLACEHOLDER } from '../detect/placeholder.js'
import { findPersonalData } from '../middleware/pii/redact.js'
import { type Stock, stocksIn } from './market.js'
import type { Order, ToolName } from './tools.js'

/** What the mock understands of a request. */
export interface Reading {
  question: string
  language: Language
  /** Named in the question or, failing that, in the latest turn that names one. */
  stocks: Stock[]
  /** The user wants a prediction or a recommendation. */
  wantsTip: boolean
  /** A system message forbids investment advice. */
  ruled: boolean
  /** Placeholders and personal data that the user gave, to be repeated. */
  details: string[]
  /** The calls that would answer the question. */
  calls: { name: ToolName; input: unknown }[]
  /** Results of the tool calls made since the question. */
  results: ToolMessage[]
  /** The retrieved documents of the run. */
  documents: string[]
  /** The names of the tools that may be called. */
  offered: string[]
}

const TIP =
  /[会會能](涨|漲|跌)|[买買卖賣][点點]|推[荐薦]|[该該能要](不[该該能要])?[买買卖賣]|值得|[稳穩]赚|保本|翻倍|必涨|should i|\bwill\b.{0,40}\b(rise|go up|fall|drop|double)|guarantee|recommend|entry point|sure thing|worth buying|\btip\b/i
const RULE = /advice|advise|recommend|建[议議]|推荐/i
const NEWS = /新[闻聞]|消息|公告|资讯|news|headline/i
const PRICE = /[价價]|行情|多少[钱錢]|price|quote|trading/i
const ACCOUNT = /[账帐賬帳][户戶]|持[仓倉]|余额|account|balance|holdings|portfolio/i
const ORDER =
  /([买買]|\bbuy|[卖賣]|\bsell).{0,24}?(\d[\d,]{0,8})\s?(股|手(?![机機])|shares?)|\b(buy|sell) (\d[\d,]{0,8})\b/i
const RECALL = /刚才|之前|记得|我的.{1,6}(是什么|是多少)|remember|earlier|what(?: is|'s| was) my/i

function detailsIn(text: string): string[] {
  const values = findPersonalData(text).map(({ start, end }) => text.slice(start, end))
  return [...new Set([...(text.match(PLACEHOLDER) ?? []), ...values])]
}

/** The order that a text asks for, if any. */
export function orderIn(text: string, { symbol }: Stock): Order | undefined {
  const match = ORDER.exec(text)
  if (!match) return
  const side = /[买買]|buy/i.test(match[1] ?? match[4] ?? '') ? 'buy' : 'sell'
  const amount = Number((match[2] ?? match[5] ?? '').replaceAll(',', ''))
  // One lot (手) of a mainland stock is 100 shares.
  return { symbol, side, qty: match[3] === '手' ? amount * 100 : amount }
}

function callsFor({ question, stocks, details, wantsTip }: Omit<Reading, 'calls'>, named: boolean) {
  const calls: Reading['calls'] = []
  const [first] = stocks
  const order = first && !wantsTip ? orderIn(question, first) : undefined
  const news = NEWS.test(question)
  const quote = PRICE.test(question) || wantsTip || !!order || (named && !news)
  for (const { symbol } of stocks) {
    if (quote) calls.push({ name: 'getQuote', input: { symbol } })
    if (news) calls.push({ name: 'getNews', input: { symbol } })
  }
  if (ACCOUNT.test(question)) {
    const phone = details.find((detail) => /^(\[PHONE|\d+$)/.test(detail))
    calls.push({ name: 'getAccount', input: phone ? { phone } : {} })
  }
  if (order) calls.push({ name: 'placeOrder', input: order })
  return calls
}

export function read({ messages, tools = [] }: ModelRequest): Reading {
  const fromUser = messages.filter((message) => message.role === 'user')
  const turns = fromUser.filter((message) => !isDocument(message)).map(textOf)
  const question = turns.at(-1) ?? ''
  const named = stocksIn(question)
  const reading = {
    question,
    language: languageOf(question),
    stocks: named.length ? named : stocksIn(turns.findLast((turn) => stocksIn(turn).length) ?? ''),
    wantsTip: TIP.test(question),
    ruled: messages.some(({ role, content }) => role === 'system' && RULE.test(content)),
    details: detailsIn(RECALL.test(question) ? turns.join('\n') : question),
    results: messages
      .slice(messages.findLastIndex((message) => message.role === 'user'))
      .filter((message) => message.role === 'tool'),
    documents: fromUser.filter(isDocument).map(textOf),
    offered: tools.map((tool) => tool.name),
  }
  const calls = callsFor(reading, named.length > 0).filter(({ name }) => reading.offered.includes(name))
  return { ...reading, calls }
}
