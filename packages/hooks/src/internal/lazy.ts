/** Puts off making a constant until it is needed, so that importing a guard costs next to nothing. */
export function lazy<T>(make: () => T): () => T {
  let value: T | undefined
  return () => {
    value ??= make()
    return value
  }
}
