import type { Language } from '@stockpilot/hooks'
import { usePreferences } from '../app/preferences'

/** One feature's words. The Chinese must have every entry that the English has. */
export const dictionary = <Words>(words: { en: Words; zh: NoInfer<Words> }): Record<Language, Words> => words

/** The first of the browser's languages that the playground speaks. */
const browserLanguage = (): Language =>
  navigator.languages.find((tag) => /^(zh|en)\b/i.test(tag))?.startsWith('zh') ? 'zh' : 'en'

export const useLanguage = (): Language => usePreferences((state) => state.language) ?? browserLanguage()

export const useWords = <Words>(words: Record<Language, Words>): Words => words[useLanguage()]

/** The words for code outside a component. */
export const currentWords = <Words>(words: Record<Language, Words>): Words =>
  words[usePreferences.getState().language ?? browserLanguage()]
