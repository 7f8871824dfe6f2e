import { isPlainObject } from '../../../core/edits.js'
import { MiddlewareError } from '../../../core/errors.js'

/** Part of a provider's request or response. Most of its fields are unknown here, and pass through. */
// biome-ignore lint/suspicious/noExplicitAny: each reader checks the fields that it uses
export type Json = Record<string, any>

/**
 * Links a message, part, call or tool to the client's own, which has what ours has no field for. A symbol
 * survives a layer's spread and stays out of traces. The text that is sent always comes from ours.
 */
const RAW = Symbol.for('stockpilot.fetchSource')

/** Gives a new object its link. */
export function linked<T extends object>(value: T, raw: unknown): T {
  ;(value as { [RAW]?: unknown })[RAW] = raw
  return value
}

export const rawOf = <T = Json>(value: unknown) => (value as { [RAW]?: T } | undefined)?.[RAW]

/** A request that would reach the provider unguarded, or whose answer would reach the app so. */
export const cannotGuard = (reason: string) =>
  new MiddlewareError(`guardFetch cannot guard this request: ${reason}`, {
    code: 'cannot_guard',
    httpStatus: 400,
  })

export const KEPT_BY_PROVIDER =
  'the provider keeps its history, where a placeholder of an earlier request would be taken for one of this.'

/** A list of objects, which may be absent. */
export function listOf(value: unknown, name: string): Json[] {
  const list = value ?? []
  if (Array.isArray(list) && list.every(isPlainObject)) return list
  throw cannotGuard(`"${name}" must be a list of objects.`)
}

/** A text, which may be absent. */
export function textIn(value: unknown, name: string): string {
  if (typeof (value ?? '') === 'string') return (value ?? '') as string
  throw cannotGuard(`"${name}" must be text.`)
}
