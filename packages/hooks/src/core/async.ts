export type Awaitable<T> = T | PromiseLike<T>

export const ignore = () => {}

export const isThenable = <T>(value: Awaitable<T>): value is PromiseLike<T> =>
  typeof (value as PromiseLike<T> | undefined)?.then === 'function'

/** Goes on with a value at once, or with a promise when it resolves: a synchronous hook costs no tick. */
export const andThen = <T, R>(value: T | Promise<T>, next: (value: T) => R | Promise<R>): R | Promise<R> =>
  value instanceof Promise ? value.then(next) : next(value)

/** As `Promise.all`, but a failure is thrown only once every promise has settled. */
export async function allOnceSettled<T>(promises: readonly Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(promises)
  return Promise.all(promises)
}
