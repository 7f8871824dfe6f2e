import { dictionary } from '@stockpilot/devtools/ui'

export const words = dictionary({
  en: {
    window: (used: number, limit: number, seconds: number) =>
      `${used} of ${limit} requests in the last ${seconds} s`,
    nextIn: (seconds: number) => `Next request allowed in ${seconds} s`,
    open: 'A request is allowed now',
    ago: (seconds: number) => `${seconds} s ago`,
    now: 'now',
  },
  zh: {
    window: (used, limit, seconds) => `最近 ${seconds} 秒内 ${used} / ${limit} 次请求`,
    nextIn: (seconds) => `${seconds} 秒后可再次请求`,
    open: '现在可以请求',
    ago: (seconds) => `${seconds} 秒前`,
    now: '现在',
  },
})
