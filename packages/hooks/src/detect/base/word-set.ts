import { lazy } from '../../internal/lazy.js'

/** Gives a test of whether a word is in a list that commas, spaces or line breaks separate. */
export function wordSet(list: string): (word: string) => boolean {
  const words = lazy(() => new Set(list.split(/,?\s+/)))
  return (word) => words().has(word)
}
