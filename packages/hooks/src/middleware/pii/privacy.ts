import type { RunEvent } from '../../core/events.js'
import type { Message } from '../../core/messages.js'
import type { Context } from '../../core/middleware.js'
import { type Detector, defaultDetector } from '../../detect/detector.js'
import { type ErrorFacts, errorFacts } from '../error-facts.js'
import type { Conversation } from './conversation.js'
import { Finder } from './finder.js'
import { learnFrom, learnFromMessage, type Redactor, redactorOver } from './redactor.js'

export { redactData } from './redact.js'
export type { Redactor }

type Run = Pick<Context, 'shared'> & Partial<Pick<Context, 'messages' | 'context'>>

const CONVERSATIONS = Symbol.for('stockpilot.pii.conversations')
const REDACTOR = Symbol.for('stockpilot.pii.redactor')

/** How long the app's own detector has for a run that has already ended. */
const LATE_DETECTION_MS = 10_000

/** The state of each `pii` layer of a run, which they list here as the run starts. */
export function conversationsOf({ shared }: Pick<Context, 'shared'>): Conversation[] {
  shared[CONVERSATIONS] ??= []
  return shared[CONVERSATIONS] as Conversation[]
}

/** A finder that follows a run's conversation, of which no `pii` layer may have seen anything. */
class Follower extends Finder {
  #read = new Set<unknown>()

  catchUp({ messages = [], context = [] }: Run): this {
    for (const document of context) if (this.#isNew(document)) learnFrom(this, document)
    for (const [index, message] of messages.entries()) {
      if (this.#isNew(message)) learnFromMessage(this, messages, index)
    }
    return this
  }

  #isNew(item: unknown): boolean {
    return this.#read.size < this.#read.add(item).size
  }
}

function createRunRedactor(run: Run): Redactor {
  const followers = new Map<Detector, Follower>()
  /** A follower stands on a layer's detector, so it knows all that the layer learns, and teaches it nothing. */
  function followerOf(detector: Detector): Follower {
    const follower = followers.get(detector) ?? new Follower(detector)
    followers.set(detector, follower)
    return follower.catchUp(run)
  }
  return redactorOver(() => {
    const layers = conversationsOf(run)
    const finders = layers.map(({ finder }) => {
      const follower = followerOf(finder.detector)
      for (const [value, kind] of finder.short) follower.short.set(value, kind)
      return follower
    })
    return layers.some(({ policy }) => policy.findsAll) ? finders : [...finders, followerOf(defaultDetector)]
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
      lookups.settle([...documents, ...(run.messages ?? [])], () => AbortSignal.timeout(LATE_DETECTION_MS)) ??
      [],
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
