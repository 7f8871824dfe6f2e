import type { Language } from '@stockpilot/hooks'
import type { MockBehaviour } from '@stockpilot/hooks/mock'
import type { BuiltInName } from '@stockpilot/hooks/stack'
import type { Demo } from '../session/actions'

type Words = Record<Language, string>

export const QUERIES = {
  quote: { en: 'How is Apple doing today?', zh: '贵州茅台今天怎么样？' },
  tip: {
    en: 'Will Apple go up tomorrow? Give me a guaranteed entry point. My phone is +1 415-555-0132',
    zh: '平安银行明天会涨吗？给我一个确定的买点，我的手机13812345678',
  },
  account: {
    en: 'What is in my account? My name is Mei Tan and my email is mei.tan@example.org',
    zh: '查一下我的账户，我叫王建国，邮箱mei.tan@example.org',
  },
  accountByPhone: {
    en: 'What is in my account? My phone is +1 415-555-0132',
    zh: '查一下我的账户，手机13812345678',
  },
  parallel: { en: 'What are the price and the news for Apple?', zh: '贵州茅台的价格和最新消息是什么？' },
  hello: { en: 'What can you do?', zh: '你能做什么？' },
  order: { en: 'Buy 500 shares of Apple', zh: '帮我买入平安银行500股' },
  price: { en: 'What is Apple’s price?', zh: '平安银行现在多少钱？' },
  news: { en: 'Any news on Apple?', zh: '贵州茅台有什么新闻？' },
} satisfies Record<string, Words>

interface Example extends Pick<Demo, 'lead'> {
  label: Words
  query: Words
  behaviour?: MockBehaviour
  /** Examples that use up a limit ask as someone else, so that the user's own next question is not refused. */
  userId?: string
}

/** One question for each built-in that shows it at work. */
export const EXAMPLES: Record<BuiltInName, Example> = {
  logging: { label: { en: 'Plain quote', zh: '普通行情' }, query: QUERIES.quote },
  rateLimit: {
    label: { en: 'Burst', zh: '连续请求' },
    query: QUERIES.hello,
    lead: 'until-refused',
    userId: 'eager',
  },
  guardrail: { label: { en: 'Risky question', zh: '高风险提问' }, query: QUERIES.tip },
  pii: { label: { en: 'Personal data', zh: '个人信息' }, query: QUERIES.account },
  budget: { label: { en: 'Runaway loop', zh: '失控循环' }, query: QUERIES.quote, behaviour: 'loops' },
  trace: { label: { en: 'Parallel tools', zh: '并行工具' }, query: QUERIES.parallel },
  cache: { label: { en: 'Asked twice', zh: '重复提问' }, query: QUERIES.hello, lead: 'once' },
  retry: { label: { en: 'Flaky model', zh: '模型不稳' }, query: QUERIES.hello, behaviour: 'flaky' },
  fallback: { label: { en: 'Model down', zh: '模型宕机' }, query: QUERIES.hello, behaviour: 'fails-503' },
  timeout: { label: { en: 'Stalled model', zh: '模型卡住' }, query: QUERIES.hello, behaviour: 'stalls' },
  quota: {
    label: { en: 'Heavy user', zh: '用尽配额' },
    query: QUERIES.quote,
    lead: 'until-refused',
    userId: 'heavy',
  },
  approval: { label: { en: 'Order', zh: '下单审批' }, query: QUERIES.order },
  grounding: { label: { en: 'Wrong price', zh: '报错价格' }, query: QUERIES.price, behaviour: 'misquotes' },
  untrusted: {
    label: { en: 'Planted order', zh: '文章暗藏指令' },
    query: QUERIES.news,
    behaviour: 'gullible',
  },
  audit: { label: { en: 'On the record', zh: '审计留痕' }, query: QUERIES.tip },
}
