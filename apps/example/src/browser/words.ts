import { QUESTIONS_PER_MINUTE } from './agent.js'

const en = {
  newChat: 'New chat',
  conversation: 'Conversation',
  welcome: 'Ask about a stock',
  promise:
    'Detected phone numbers, emails and card numbers stay in this browser. The model sees placeholders.',
  examples: [
    'How is Apple doing today?',
    'My phone is 13800138000. Any news on Nvidia?',
    'Will Tesla go up tomorrow? Give me a guaranteed entry point.',
    'Buy 100 shares of BYD',
  ],
  question: 'Question',
  placeholder: 'Ask in English or 中文…',
  send: 'Send',
  stop: 'Stop',
  retry: 'Try again',
  waiting: 'Thinking…',
  sent: 'Sent as: ',
  footnote: `Market data and orders are invented. Up to ${QUESTIONS_PER_MINUTE} questions a minute.`,
  labels: {
    getQuote: 'Quote',
    getNews: 'News',
    getAccount: 'Account',
    placeOrder: 'Order',
    high_risk_investment_request: 'High-risk request',
    investment_advice: 'Investment advice',
    promised_returns: 'Promised returns',
    context_truncated: 'Older messages left out',
  } as Record<string, string>,
}

const zh: typeof en = {
  newChat: '新对话',
  conversation: '对话',
  welcome: '问问股票',
  promise: '识别出的手机号、邮箱和卡号只留在这个浏览器里，模型看到的是占位符。',
  examples: [
    '贵州茅台今天怎么样？',
    '我的手机是13800138000，宁德时代有什么新闻？',
    '平安银行明天会涨吗？给我一个确定的买点',
    '买入100股比亚迪',
  ],
  question: '问题',
  placeholder: '用中文或 English 提问…',
  send: '发送',
  stop: '停止',
  retry: '重试',
  waiting: '思考中…',
  sent: '实际发送：',
  footnote: `行情和订单均为模拟。每分钟最多 ${QUESTIONS_PER_MINUTE} 个问题。`,
  labels: {
    getQuote: '行情',
    getNews: '新闻',
    getAccount: '账户',
    placeOrder: '下单',
    high_risk_investment_request: '高风险请求',
    investment_advice: '投资建议',
    promised_returns: '承诺收益',
    context_truncated: '已省略较早的消息',
  },
}

export const language = navigator.language.startsWith('zh') ? 'zh' : 'en'
export const words = { en, zh }[language]
