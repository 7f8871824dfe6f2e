import { isPlainObject } from '../core/edits.js'
import type { Message } from '../core/messages.js'

/** Whether two values hold the same data, that under symbols included, where adapters keep the host's own. */
export function isCopy(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, index) => isCopy(item, b[index]))
  if (!isPlainObject(a) || !isPlainObject(b)) return false
  const keys = Reflect.ownKeys(a) as string[]
  return keys.length === Reflect.ownKeys(b).length && keys.every((key) => key in b && isCopy(a[key], b[key]))
}

/**
 * A host sends its whole conversation anew at each step, and layers recognise a message that they have read by
 * its identity. So each message that has not changed gives way to the earlier step's.
 */
export const reusing = (earlier: readonly Message[], messages: readonly Message[]): Message[] =>
  messages.map((message, index) => (isCopy(message, earlier[index]) ? (earlier[index] as Message) : message))
