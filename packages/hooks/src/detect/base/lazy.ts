/** Puts off making a constant until it is needed, so that importing the detector costs next to nothing. */
export function lazy<T>(make: () => T): () => T {
  let value: T | undefined
  return () => {
    value ??= make()
    return value
  }
}

/** Gives a test of whether a word is in a list that commas, spaces or line breaks separate. */
export function wordSet(list: string): (word: string) => boolean {
  const words = lazy(() => new Set(list.split(/,?\s+/)))
  return (word) => words().has(word)
}
