import { dictionary } from '../i18n/language'

export const words = dictionary({
  en: {
    empty: 'Runs are kept here, in this browser only.',
    redacted: 'Kept in this browser, with personal data masked.',
    clear: 'Clear history',
    notSaved: (cause: string) => `This run was not added to the history. ${cause}`,
  },
  zh: {
    empty: '运行记录会保存在这里，仅限当前浏览器。',
    redacted: '仅保存在当前浏览器中，个人信息已遮盖。',
    clear: '清空历史',
    notSaved: (cause) => `本次运行未能存入历史。${cause}`,
  },
})
