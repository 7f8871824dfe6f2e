import type { Language } from '@stockpilot/hooks'
import { create } from 'zustand'

/** One feature's words. The Chinese must have every entry that the English has. */
export const dictionary = <Words>(words: { en: Words; zh: NoInfer<Words> }): Record<Language, Words> => words

const useChoice = create<{ language?: Language }>(() => ({}))

/** Sets the language of every view. Without one, they follow the browser. */
export const setLanguage = (language: Language | undefined) => useChoice.setState({ language })

/** The first of the browser's languages that the views speak. */
const browserLanguage = (): Language =>
  navigator.languages.find((tag) => /^(zh|en)\b/i.test(tag))?.startsWith('zh') ? 'zh' : 'en'

export const useLanguage = (): Language => useChoice((state) => state.language) ?? browserLanguage()

export const useWords = <Words>(words: Record<Language, Words>): Words => words[useLanguage()]

/** The words for code outside a component. */
export const currentWords = <Words>(words: Record<Language, Words>): Words =>
  words[useChoice.getState().language ?? browserLanguage()]
