import type { RunEvent } from '../../core/events.js'
import type { Message } from '../../core/messages.js'
import type { Context } from '../../core/middleware.js'
import { type Detector, defaultDetector } from '../../detect/detector.js'
import { type ErrorFacts, errorFacts } from '../error-facts.js'
import type { Conversation } from './conversation.js'
import { Finder } from './finder.js'
import { conversationsOf } from './layers.js'
import { learnFrom, learnFromMessage, type Redactor, redactorOver } from './redactor.js'

export { redactData } from './redact.js'
export type { Redactor }

type Run = Pick<Context, 'shared'> & Partial<Pick<Context, 'messages' | 'context'>>

const REDACTOR = Symbol.for('stockpilot.pii.redactor')

/** How long the app's own detector has for a run that has already ended. */
const LATE_DETECTION_MS = 10_000

/** A finder that reads what a run's conversation gains. A `pii` layer may have seen none of it. */
class Follower extends Finder {
  readonly #read = new Set<unknown>()

  catchUp({ messages = [], context = [] }: Run, layer?: Conversation): this {
    const isNew = (item: unknown) => !this.#read.has(item) && this.#read.add(item)
    for (const [value, kind] of layer?.finder.short ?? []) this.short.set(value, kind)
    for (const document of context) if (isNew(document)) learnFrom(this, document)
    for (const [index, message] of messages.entries())
      if (isNew(message) && !layer?.readings.get(message)) learnFromMessage(this, messages, index)
    return this
  }
}

function createRunRedactor(run: Run): Redactor {
  /** By detector, since a layer gets a new one when the app tells it more. */
  const followers = new Map<Detector, Follower>()
  /** It stands on a layer's detector, so it knows all that the layer learns, and teaches it nothing. */
  function followerOf(layer?: Conversation): Follower {
    const detector = layer?.finder.detector ?? defaultDetector
    const follower = followers.get(detector) ?? new Follower(detector)
    followers.set(detector, follower)
    return follower.catchUp(run, layer)
  }
  return redactorOver(() => {
    const layers = conversationsOf(run)
    const finders = layers.map((layer) => followerOf(layer))
    return layers.some(({ policy }) => policy.findsAll) ? finders : [...finders, followerOf()]
  })
}

/**
 * The run's redactor, for whatever a layer writes out. It masks what the built-in rules find, the custom kinds and
 * known values of the run's `pii` layers wherever they stand, and any value that the conversation has explained.
 *
 * @example
 * afterAgent: ({ text }, ctx) => analytics.track('answer', redactorFor(ctx)(text))
 */
export function redactorFor(run: Run = { shared: {} }): Redactor {
  run.shared[REDACTOR] ??= createRunRedactor(run)
  return run.shared[REDACTOR] as Redactor
}

/**
 * Waits for the async `known` and `detect` options of the run's `pii` layers, if there are any. Gives false if
 * one failed: the redactor may then miss values, so write no text.
 */
export function redactorReady(run: Run): boolean | Promise<boolean> {
  const documents = (run.context ?? []).map((content): Message => ({ role: 'user', content }))
  const pending = conversationsOf(run).flatMap(
    ({ lookups }) =>
      lookups?.settle([...documents, ...(run.messages ?? [])], () =>
        AbortSignal.timeout(LATE_DETECTION_MS),
      ) ?? [],
  )
  if (!pending.length) return true
  return Promise.allSettled(pending).then((results) => results.every(({ status }) => status === 'fulfilled'))
}

/** Whether the run's redactor would mask anything in a text. A placeholder is not personal data. */
export const hasPersonalData = (run: Run, text: string): boolean => !!text && redactorFor(run)(text) !== text

/** What may be said of an error, redacted: an app's layer may have put anything into its message or code. */
export function redactedFacts(error: unknown, redact: (text: string) => string): ErrorFacts {
  const facts = Object.entries(errorFacts(error)).filter(([, fact]) => fact !== undefined)
  return Object.fromEntries(
    facts.map(([key, fact]) => [key, typeof fact === 'string' ? redact(fact) : fact]),
  ) as ErrorFacts
}

/** Has a redactor read what went into and came out of a run's model and tools, the system prompt included. */
export function learnFromEvents(redactor: Redactor, events: readonly RunEvent[]): Redactor {
  const read = new Set<Message>()
  function learnMessages(messages: readonly Message[]): void {
    const first = messages.findIndex((message) => !read.has(message))
    // From the message before it, which a new one may reply to.
    if (first >= 0) redactor.learn(messages.slice(Math.max(0, first - 1)))
    for (const message of messages) read.add(message)
  }
  for (const event of events) {
    if (event.type === 'run-start') learnMessages(event.before)
    else if (event.type === 'run-end') learnMessages(event.after.messages)
    else if (event.type === 'model-call-end') learnMessages(event.before.messages)
    else if (event.type === 'model-end')
      redactor.learn(
        event.after?.text,
        event.after?.reasoning,
        event.after?.toolCalls.map(({ input }) => input),
      )
    else if (event.type === 'tool-end') redactor.learn(event.before.input, event.after?.output)
  }
  return redactor
}
