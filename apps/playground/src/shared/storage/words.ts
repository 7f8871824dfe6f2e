import { dictionary } from '@stockpilot/devtools/ui'

export const words = dictionary({
  en: {
    newer: (key: string) =>
      `The saved “${key}” data is from a newer version of the playground. It is left as it is, and changes made here are not saved.`,
    damaged: (key: string) => `The saved “${key}” data cannot be read.`,
    setAside: (copy: string) => `A copy is kept in this browser’s local storage as “${copy}”.`,
    notSaved:
      'This browser refused to save your work (its storage is full or blocked). Export what you want to keep.',
  },
  zh: {
    newer: (key) => `已保存的“${key}”数据来自更新版本的 Playground。数据保持原样，在此所做的修改不会保存。`,
    damaged: (key) => `无法读取已保存的“${key}”数据。`,
    setAside: (copy) => `副本已保留在浏览器本地存储的“${copy}”中。`,
    notSaved: '浏览器拒绝保存（存储已满或被禁用）。请导出需要保留的内容。',
  },
})
