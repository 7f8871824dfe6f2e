import type { Context } from '../../core/middleware.js'
import type { Conversation } from './conversation.js'
import { mapData } from './data.js'

const CONVERSATIONS = Symbol.for('stockpilot.pii.conversations')

/** The state of each `pii` layer of a run, which they list here as the run starts. */
export function conversationsOf({ shared }: Pick<Context, 'shared'>): Conversation[] {
  shared[CONVERSATIONS] ??= []
  return shared[CONVERSATIONS] as Conversation[]
}

/** Masks data as a run's `pii` layers would, or is nothing if it has none. An adapter that uses it bundles no detector. */
export function maskerFor(run: Pick<Context, 'shared'>): (<T>(data: T, key?: string) => T) | undefined {
  const redactors = conversationsOf(run).map((layer) => layer.redactor())
  if (!redactors.length) return undefined
  return <T>(data: T, key?: string) =>
    redactors.reduce(
      (rest, redact) => (typeof rest === 'string' ? redact(rest, key) : redact.data(rest)) as T,
      data,
    )
}

/** The kinds that a run's `pii` layers give placeholders of. */
export const kindsOf = (run: Pick<Context, 'shared'>): string[] =>
  conversationsOf(run).flatMap(({ finder }) => [...finder.detector.kinds])

/** Whether some data holds a placeholder that a run's `pii` layers gave out, even a mangled one. */
export function holdsGivenPlaceholder(data: unknown, run: Pick<Context, 'shared'>): boolean {
  let isFound = false
  mapData(data, (text) => {
    isFound ||= conversationsOf(run).some(({ finder, vault }) =>
      finder.find(text).some((span) => vault.byPlaceholder(span)),
    )
    return text
  })
  return isFound
}
