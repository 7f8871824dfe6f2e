import { isPlainObject } from '../../../core/edits.js'

// Providers have many kinds of block, such as search results, and add more. Guards read any of them as data:
// all of it but the fields that only the provider can read, which must go back exactly as they came.

const PROVIDERS_FIELD = /^(type|id|status|role|signature|cache_control|media_type)$|_id$|^encrypted_/
const BLOB = /^(data:[^,]{0,100};base64,[\w+/=-]*|[\w+/=-]{200,})$/

/** The fields of a tool's own input or output are the app's, whatever they are called. */
const APPS_DATA = /^(input|output|arguments)$/

export const isBlob = (value: unknown) => typeof value === 'string' && BLOB.test(value)

export const isOpaque = (key: string, value: unknown) => PROVIDERS_FIELD.test(key) || isBlob(value)

/** What the guards read of a block. */
export function readable<T>(value: T): T {
  if (Array.isArray(value)) return value.map(readable) as T
  if (!isPlainObject(value)) return value
  const fields = Object.entries(value).filter(([key, field]) => !isOpaque(key, field))
  return Object.fromEntries(
    fields.map(([key, field]) => [
      key,
      APPS_DATA.test(key) && isPlainObject(field) ? field : readable(field),
    ]),
  ) as T
}

/** A block with what the guards made of its readable part. */
export function withReadable<T>(original: T, guarded: unknown): T {
  if (Array.isArray(guarded))
    return guarded.map((item, index) => withReadable(Object(original)[index], item)) as T
  if (!isPlainObject(guarded) || !isPlainObject(original)) return guarded as T
  const opaque = Object.entries(original).filter(([key, field]) => isOpaque(key, field))
  const read = Object.entries(guarded).map(([key, field]) => [key, withReadable(original[key], field)])
  return Object.fromEntries([...opaque, ...read])
}
