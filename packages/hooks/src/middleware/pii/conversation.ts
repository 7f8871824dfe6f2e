import { type Message, textOf } from '../../core/messages.js'
import type { RunInfo } from '../../core/middleware.js'
import type { Span } from '../../detect/base/kind.js'
import { placeholderFor } from '../../detect/placeholder.js'
import type { Replace } from '../../text/replacer.js'
import { mapData } from './data.js'
import { Finder, isValue } from './finder.js'
import { Lookups } from './lookups.js'
import { refreshPieces, replaceAll, replacePieces } from './pieces.js'
import type { Policy } from './policy.js'
import { type Origin, type Reading, Readings } from './readings.js'
import { type Redactor, redactorOver } from './redactor.js'
import type { Item, Tally } from './report.js'
import { isExact, plainValue } from './values.js'
import { Vault } from './vault.js'

/** A message as it was, since a layer may change one in place. */
type Seen = readonly [message: Message, content: unknown]

const startsWith = (messages: readonly Message[], seen: readonly Seen[]) =>
  seen.every(([message, content], index) => messages[index] === message && message.content === content)

/** One run of a `pii` layer: what it has found, and how it hides that in a request. */
export class Conversation {
  readonly finder: Finder
  /** Absent unless the app has more to tell for each run. */
  readonly lookups: Lookups | undefined
  readonly vault: Vault
  readonly readings: Readings
  /** The kinds that the model has seen a placeholder or a mask of. */
  readonly hiddenKinds = new Set<string>()
  /** What a server has judged already, as its model's adapter tells: the answer's values of some kinds, or all values. */
  readonly vouched: { kinds: string[]; isAll: boolean } = { kinds: [], isAll: false }
  /** The latest request. In a tool loop, the next is the same and a little more. */
  #last: { given: Seen[]; hidden: Seen[]; tally: Tally; revision: number } | undefined

  /** `all` lists the conversations of the run's `pii` layers. This one joins it. */
  constructor(
    readonly policy: Policy,
    run: RunInfo,
    all: Conversation[],
  ) {
    this.finder = new Finder(policy.detector)
    const { settings } = policy
    if (settings.detect || typeof settings.known === 'function')
      this.lookups = new Lookups(settings, this.finder, run)
    this.vault = new Vault(all)
    this.readings = new Readings(policy, this.finder, this.vault)
    all.push(this)
  }

  get hasBegun(): boolean {
    return !!this.#last
  }

  /** Whether these are still the messages that `hide` gave last. */
  isHidden(messages: readonly Message[]): boolean {
    const hidden = this.#last?.hidden
    return hidden?.length === messages.length && startsWith(messages, hidden)
  }

  /** Whether the latest request showed the model a text as it is. */
  hasShown(text: string): boolean {
    return !!this.#last?.hidden.some(([message]) => textOf(message).includes(text))
  }

  /** Gives the messages as a model may see them, and counts the values that this hid. */
  hide(messages: readonly Message[], from: 'app' | 'layer'): { messages: readonly Message[]; tally: Tally } {
    const { finder, hasBegun } = this
    const origin: Origin = from === 'layer' ? 'layer' : hasBegun ? 'result' : 'input'
    let last = from === 'app' && this.#last && startsWith(messages, this.#last.given) ? this.#last : undefined
    // All are read before any is hidden, so that a value that one explains is known in all.
    for (let index = last?.given.length ?? 0; index < messages.length; index++)
      this.readings.read(messages, index, origin)
    const revision = finder.checkRevision({ hasEarlierTexts: hasBegun })
    if (last?.revision !== revision) last = undefined

    last ??= { given: [], hidden: [], tally: new Map(), revision }
    const { given, hidden, tally } = last
    for (let index = given.length; index < messages.length; index++) {
      const original = messages[index] as Message
      const reading = this.readings.read(messages, index, origin)
      const { message, items } = this.#hidden(reading, revision)
      if (original === reading.message) for (const { kind, value } of items) tally.set(value, kind)
      given.push([original, original.content])
      hidden.push([message, message.content])
    }
    if (from === 'app') this.#last = last
    return { messages: startsWith(messages, hidden) ? messages : hidden.map(([message]) => message), tally }
  }

  /** Masks what this layer would hide, in data that no layer reads. It teaches the layer nothing. */
  redactor(): Redactor {
    const finder = new Finder(this.finder.detector)
    for (const [value, kind] of this.finder.short) finder.short.set(value, kind)
    return redactorOver(() => [finder])
  }

  /** Takes the values in some data for the reader's own. */
  claim(data: unknown): void {
    const keep: Replace<Span> = (span, written, { structure }) => {
      if (isValue(span) && !this.policy.masks(span.kind))
        this.vault.keep(span, plainValue(span.kind, written, structure), { isOwn: true })
      return undefined
    }
    replaceAll(this.finder, (rewrite) => mapData(data, rewrite), keep)
  }

  #hidden(reading: Reading, revision: number): NonNullable<Reading['hidden']> {
    const { finder, vault, policy } = this
    const { message, pieces, walk } = reading
    if (reading.hidden?.revision === revision) return reading.hidden
    if (!refreshPieces(finder, pieces) && reading.hidden) return Object.assign(reading.hidden, { revision })
    const isAnswer = message.role === 'assistant'
    // An answer repeats a short value only because it was restored there.
    if (isAnswer) for (const piece of pieces) piece.spans = finder.withShort(piece.text, piece.spans)
    // The reader has seen the text of an answer that calls tools, though not the inputs of its calls.
    if (isAnswer && !reading.isOwn && pieces.some(({ spans }) => spans.length)) this.claim(message.content)
    const items: Item[] = []
    const hidden = replacePieces(pieces, walk, (span, written, { structure }) => {
      const { kind } = span
      if (isValue(span) || isExact(span, written)) this.hiddenKinds.add(kind)
      if (!isValue(span)) return this.#isStale(span, written, reading) ? placeholderFor(kind) : undefined
      if (policy.masks(kind)) {
        items.push({ kind, value: written })
        return placeholderFor(kind)
      }

      const entry = vault.keep(span, plainValue(kind, written, structure), reading)
      items.push(entry.whole ?? entry)
      return vault.placeholderOf(entry)
    })
    if (hidden) this.readings.set(hidden, reading)
    reading.hidden = { message: hidden ?? message, items, revision }
    return reading.hidden
  }

  /** Whether the model would take a placeholder for one of this conversation's, which it is not. */
  #isStale(span: Span, written: string, { message, origin }: Reading): boolean {
    if (!span.number || origin === 'layer' || message.role === 'assistant') return false
    if (this.vault.byPlaceholder(span)) return true
    return origin === 'result' && isExact(span, written) && !this.vault.isSiblings(span)
  }
}
