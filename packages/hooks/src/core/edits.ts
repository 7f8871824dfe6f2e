import { same } from './json-schema.js'

/** True for an object from another realm too, as Jest makes them. */
export const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === '[object Object]'

/** Carries an edit of `shown` over to the `original` that it was made from: what the edit left alone stays. */
export function applyEdit(original: unknown, shown: unknown, edited: unknown): unknown {
  if (same(shown, edited)) return original ?? edited
  if (!isPlainObject(edited)) return edited
  return Object.fromEntries(
    Object.entries(edited).map(([key, value]) => [
      key,
      applyEdit(Object(original)[key], Object(shown)[key], value),
    ]),
  )
}

/** Whether `parsed` has every value of `given`. It may have more, such as defaults. */
export const keeps = (given: unknown, parsed: unknown): boolean =>
  isPlainObject(given)
    ? Object.entries(given).every(([key, value]) => keeps(value, Object(parsed)[key]))
    : same(given, parsed)
