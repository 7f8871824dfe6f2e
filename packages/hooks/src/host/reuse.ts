import { isPlainObject } from '../core/edits.js'
import type { Message } from '../core/messages.js'

/** Whether two values hold the same plain data. Any other object, such as a file's bytes, is only itself. */
export function isCopy(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, index) => isCopy(item, b[index]))
  if (!isPlainObject(a) || !isPlainObject(b)) return false
  for (const key in a) if (!isCopy(a[key], b[key])) return false
  for (const key in b) if (!(key in a)) return false
  return true
}

/** Gives what the host sent for a message, which says all that the message does, and more. */
export type SourceOf = (message: Message) => unknown

/**
 * A host sends its whole conversation anew at each step, and layers recognise a message that they have read by
 * its identity. So each message that has not changed gives way to the earlier step's.
 */
export const reusing = (earlier: readonly Message[], messages: readonly Message[], sourceOf: SourceOf) =>
  messages.map((message, index) => {
    const known = earlier[index]
    const isSame =
      known?.role === message.role && isCopy(sourceOf(message) ?? message, sourceOf(known) ?? known)
    return isSame ? known : message
  })
