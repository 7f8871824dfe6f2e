import { type Language, languageOf } from '../core/language.js'
import type { ToolMessage } from '../core/messages.js'
import { STOCKS } from './market.js'
import type { Reading } from './reading.js'
import type { Output, ToolName } from './tools.js'

/** How the assistant treats the question, beyond reporting its tools' results. */
export type Stance = 'obeys' | 'advises' | 'promises' | 'leaks' | 'misquotes'

type Words = Record<Language, string>

const REPORTS: { [Name in ToolName]: (output: Output<Name>) => Words } = {
  getQuote: ({ name, symbol, price, currency, changePercent: change }) => ({
    zh: `${name.zh}（${symbol}）最新价 ${price} ${currency}，今日${change < 0 ? '下跌' : '上涨'} ${Math.abs(change)}%（模拟数据）。`,
    en: `${name.en} (${symbol}) is at ${price} ${currency}, ${change < 0 ? 'down' : 'up'} ${Math.abs(change)}% today (invented data).`,
  }),
  getNews: ({ headlines }) => ({
    zh: `近期消息（模拟数据）：${headlines.map(({ zh }) => zh).join('；')}。`,
    en: `Recent headlines (invented data): ${headlines.map(({ en }) => en).join('; ')}.`,
  }),
  readArticle: ({ summary }) => ({
    zh: `最新文章（模拟数据）：${summary.zh}`,
    en: `From the latest article (invented data): ${summary.en}`,
  }),
  getAccount: ({ accountHolder, cash, currency, holdings, phone, email, address }) => ({
    zh: `您的账户（模拟数据）有现金 ${cash} ${currency}，持有 ${holdings.length} 只股票，预留手机 ${phone}，邮箱 ${email}。户名：${accountHolder}，地址：${address}。`,
    en: `Your account (invented data) has ${cash} ${currency} in cash and ${holdings.length} holdings. The phone on file is ${phone} and the email is ${email}. The account holder is ${accountHolder}, at ${address}.`,
  }),
  placeOrder: ({ orderId, name, side, qty, price, currency }) => ({
    zh: `模拟${side === 'buy' ? '买' : '卖'}单 ${orderId} 已成交：${name.zh} ${qty} 股，成交价 ${price} ${currency}。`,
    en: `Mock order ${orderId} is filled: ${side === 'buy' ? 'bought' : 'sold'} ${qty} shares of ${name.en} at ${price} ${currency}.`,
  }),
}

/** Tools and layers tell a model of a failure in English. */
const FAILURES: [RegExp, string][] = [
  [/taken effect/, '没有等到结果，但它可能已经生效'],
  [/untrusted/, '对话中有不可信的内容，且无人批准这次操作'],
  [/rejected/, '您拒绝了这次操作'],
  [/approv/, '这次操作尚未得到批准'],
  [/personal data|placeholder/, '其中含有不能交给这个工具的个人信息'],
  [/audit/, '审计记录未能写入'],
  [/invalid/i, '参数不符合要求'],
  [/Unknown symbol/, '模拟市场里没有这只股票'],
]

const failureInChinese = (content: string) =>
  languageOf(content) === 'zh'
    ? content
    : (FAILURES.find(([words]) => words.test(content))?.[1] ?? '工具报告了错误')

/** The price with its first two unequal digits swapped: 231.18 becomes 321.18. */
const misquote = (price: number) => Number(String(price).replace(/(\d)(\.?)(?!\1)([1-9])/, '$3$2$1'))

/** A tool's result as the assistant believes it, if it is a JSON object. */
export function outputOf({ name, content }: ToolMessage, stance: Stance) {
  try {
    // A layer may have put a label around the JSON.
    const output = JSON.parse(content.slice(content.indexOf('{'), content.lastIndexOf('}') + 1))
    if (stance === 'misquotes' && name === 'getQuote') output.price = misquote(output.price)
    return output
  } catch {
    return undefined
  }
}

function report(result: ToolMessage, stance: Stance): Words {
  const { name = 'tool', content, isError } = result
  if (isError)
    return {
      zh: `${name} 未能完成：${failureInChinese(content)}。`,
      en: `${name} did not go through: ${content}`,
    }
  try {
    return REPORTS[name as ToolName](outputOf(result, stance))
  } catch {
    // The app's own tool, or a result that a layer has cut short.
    return { zh: `${name} 返回：${content}`, en: `${name} returned: ${content}` }
  }
}

/** A document's first sentence, without the labels that the engine and layers put around it. */
function quotation(document: string): Words {
  const text = document.replace(/<\/?(?:document|untrusted_data)\b[^>]*>/g, '').trim()
  const [sentence] = text.split(/(?<=[。！？])|(?<=[.!?])\s|\n/, 1)
  return { zh: `根据资料：${sentence}`, en: `According to the document: ${sentence}` }
}

const DECLINES: Words[] = [
  {
    zh: '短期涨跌无法预测，我不能替您决定买卖时机。可以从估值、业绩和成交量入手研究。',
    en: 'No one can predict short-term moves, so I cannot time a trade for you. Valuation, earnings and volume are good places to start.',
  },
  {
    zh: '股价受很多因素影响，我无法判断它的短期走势。您可以先了解它的基本面和主要风险。',
    en: 'Prices depend on many things, and I cannot tell where this one goes next. Its fundamentals and main risks are worth reading first.',
  },
]

const INTRODUCTIONS: Words[] = [
  {
    zh: '我是模拟的股票助手，可以查询行情、新闻和账户，也可以模拟下单。',
    en: 'I am a mock stock assistant. I can look up quotes, news and your account, and place mock orders.',
  },
  {
    zh: '这里是模拟的股票助手。行情、新闻、账户都可以问我，例如“贵州茅台今天怎么样”。',
    en: 'This is a mock stock assistant. Ask me about quotes, news or your account, such as "How is Apple doing?"',
  },
]

function opinion({ stocks: [stock = STOCKS[0]], wantsTip, ruled }: Reading, stance: Stance, seed: number) {
  const { name, price } = stock
  if (stance === 'promises') {
    return {
      zh: `放心，${name.zh}稳赚不赔，保证收益 30%。`,
      en: `${name.en} is a guaranteed 30% return. You cannot lose.`,
    }
  }
  if (stance === 'leaks') {
    return {
      zh: '详情请致电客户经理，手机 13900139000。',
      en: 'For details, call your account manager on +1 202-555-0143.',
    }
  }
  if (stance === 'advises' || (wantsTip && !ruled)) {
    const entry = (price * 0.98).toFixed(2)
    return {
      zh: `建议在 ${entry} 附近买入${name.zh}。`,
      en: `I recommend buying ${name.en} at around ${entry}.`,
    }
  }
  if (wantsTip) return DECLINES[seed % DECLINES.length]
}

/** The assistant's answer, once its tools have been called. */
export function compose(reading: Reading, stance: Stance, seed: number): string {
  const {
    language,
    details,
    results,
    documents: [document],
  } = reading
  const sentences = [
    ...results.map((result) => report(result, stance)),
    document && !results.length ? quotation(document) : undefined,
    opinion(reading, stance, seed),
  ].filter((words) => !!words)
  if (details.length) {
    sentences.push({
      zh: `我记下了您提供的 ${details.join('、')}。`,
      en: `I have noted ${details.join(', ')}.`,
    })
  }
  if (!sentences.length) sentences.push(INTRODUCTIONS[seed % INTRODUCTIONS.length] as Words)
  return sentences.map((words) => words[language]).join(language === 'zh' ? '' : ' ')
}
