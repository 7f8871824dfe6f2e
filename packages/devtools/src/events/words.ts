import { dictionary } from '../ui/language'

export const words = dictionary({
  en: {
    empty: 'Every hook and call of a run is listed here, in order.',
    list: 'Events',
    range: (from: number, to: number, count: number) => `${from}–${to} of ${count}`,
    earlier: 'Earlier',
    later: 'Later',
  },
  zh: {
    empty: '一次运行的所有钩子和调用都会按顺序列在这里。',
    list: '事件',
    range: (from, to, count) => `第 ${from}–${to} 项，共 ${count} 项`,
    earlier: '更早',
    later: '更晚',
  },
})
