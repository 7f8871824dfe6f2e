import type { Json } from '../wire/json.js'

/**
 * What stands around the text in one event of a stream. Most providers send it unchanged with every token, and
 * parsing it each time would be most of the work of reading a stream.
 */
export interface Frame {
  before: string
  after: string
}

/** The frame of an event that adds nothing but text to `field`, if the place of that text is beyond doubt. */
export function frameOf(chunk: Json, json: string, field: string): Frame | undefined {
  const { delta, ...choice } = chunk.choices?.[0] ?? {}
  const { role: _, [field]: text, ...others } = delta ?? {}
  if (!text || typeof text !== 'string' || Object.values({ ...choice, ...others }).some(Boolean)) return
  const key = `"${field}":`
  const start = json.indexOf(key) + key.length
  const value = JSON.stringify(text)
  if (!json.startsWith(value, start) || json.includes(key, start)) return
  return { before: json.slice(0, start), after: json.slice(start + value.length) }
}

/** The text of an event that has this frame. */
export function textInFrame(json: string, { before, after }: Frame): string | undefined {
  // In V8, `startsWith` is several times slower on texts this long.
  if (json.slice(0, before.length) !== before || json.slice(-after.length) !== after) return
  try {
    const text: unknown = JSON.parse(json.slice(before.length, json.length - after.length))
    return typeof text === 'string' ? text : undefined
  } catch {
    // More than one value stands there.
  }
}
