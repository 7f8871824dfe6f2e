import { dictionary } from '../i18n/language'

export const words = dictionary({
  en: {
    meters: {
      calls: 'Model calls',
      toolCalls: 'Tool calls',
      tokens: 'Tokens',
      cost: 'Cost',
      chars: 'Context chars',
    },
    idle: 'No run yet',
    running: 'Running…',
    replaying: 'Replay',
    endings: { passed: 'Answered', blocked: 'Refused', cancelled: 'Stopped', failed: 'Failed' },
    window: (used: number, limit: number, seconds: number) =>
      `${used} of ${limit} requests in the last ${seconds} s`,
    nextIn: (seconds: number) => `Next request allowed in ${seconds} s`,
    open: 'A request is allowed now',
    ago: (seconds: number) => `${seconds} s ago`,
    now: 'now',
  },
  zh: {
    meters: { calls: '模型调用', toolCalls: '工具调用', tokens: 'Token', cost: '费用', chars: '上下文字符' },
    idle: '尚未运行',
    running: '运行中…',
    replaying: '回放中',
    endings: { passed: '已回答', blocked: '已拒绝', cancelled: '已停止', failed: '失败' },
    window: (used, limit, seconds) => `最近 ${seconds} 秒内 ${used} / ${limit} 次请求`,
    nextIn: (seconds) => `${seconds} 秒后可再次请求`,
    open: '现在可以请求',
    ago: (seconds) => `${seconds} 秒前`,
    now: '现在',
  },
})
