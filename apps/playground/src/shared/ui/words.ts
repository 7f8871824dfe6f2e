import { dictionary } from '@stockpilot/devtools/ui'

export const words = dictionary({
  en: { close: 'Close', dismiss: 'Dismiss' },
  zh: { close: '关闭', dismiss: '知道了' },
})
