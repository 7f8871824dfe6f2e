export type Language = 'zh' | 'en'

/**
 * The language that a text is mostly written in, judged by its first 1,000 characters.
 * Tickers and other words in capitals count for neither; a text with no words gives `fallback`.
 */
export function languageOf(text: string, fallback: Language = 'en'): Language {
  const start = text.slice(0, 1000)
  const english = start.match(/[a-z]+/g)?.length ?? 0
  const chinese = start.match(english ? /[一-鿿]{1,2}/g : /[一-鿿]/)?.length ?? 0
  if (english > chinese) return 'en'
  return chinese ? 'zh' : fallback
}
