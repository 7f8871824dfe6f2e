import { dictionary } from '@stockpilot/devtools/ui'

export const words = dictionary({
  en: {
    empty: 'Runs are kept here, in this browser only.',
    redacted: 'Kept in this browser, with personal data masked.',
    clear: 'Clear history',
  },
  zh: {
    empty: '运行记录会保存在这里，仅限当前浏览器。',
    redacted: '仅保存在当前浏览器中，个人信息已遮盖。',
    clear: '清空历史',
  },
})
