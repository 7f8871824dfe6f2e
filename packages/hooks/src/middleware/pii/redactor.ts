import { isRefusal } from '../../core/errors.js'
import { isMessage, type Message } from '../../core/messages.js'
import type { Span } from '../../detect/base/kind.js'
import { placeholderFor } from '../../detect/placeholder.js'
import type { Replace } from '../../text/replacer.js'
import { mapData, mapText, type Rewrite } from './data.js'
import { type Finder, isValue } from './finder.js'
import { askedBefore, mapMessage } from './messages.js'
import { readPieces, refreshPieces, replacePieces, type Walk } from './pieces.js'

/** Takes personal data out of what is about to leave memory. A value that it has found once, it finds everywhere. */
export interface Redactor {
  /** Redacts a text. JSON stays valid. `key` is the name that the text stands under, if any. */
  (text: string, key?: string): string
  /** Redacts every key, string and number in a value, and keeps its shape. Throws on cyclic data. */
  data(value: unknown): unknown
  /** Reads texts, messages or any data first, so that a value that one explains is redacted in all. */
  learn(...values: unknown[]): Redactor
}

export const mask: Replace<Span> = (span) => (isValue(span) ? placeholderFor(span.kind) : undefined)

/** What is too large or unreadable teaches nothing. Redacting it fails in the same way, so it cannot leak. */
function tryToRead(finder: Finder, walk: Walk<unknown>): void {
  try {
    readPieces(finder, walk)
  } catch (error) {
    if (!isRefusal(error)) throw error
  }
}

export function learnFromMessage(finder: Finder, messages: readonly Message[], index: number): void {
  const context = { asked: askedBefore(messages, index) }
  tryToRead(finder, (rewrite) => mapMessage(messages[index] as Message, rewrite, context))
}

export function learnFrom(finder: Finder, value: unknown): void {
  if (Array.isArray(value) && value.every(isMessage)) {
    for (const index of value.keys()) learnFromMessage(finder, value, index)
  } else tryToRead(finder, (rewrite) => mapData(value, rewrite))
}

/** A redactor that replaces whatever any of the finders finds. */
export function redactorOver(findersOf: () => readonly Finder[], replace: Replace<Span> = mask): Redactor {
  function redact<T>(value: T, walk: (value: T, rewrite: Rewrite) => T): T {
    return findersOf().reduce((rest, finder) => {
      const pieces = readPieces(finder, (rewrite) => walk(rest, rewrite))
      refreshPieces(finder, pieces)
      for (const piece of pieces) piece.spans = finder.withShort(piece.text, piece.spans)
      return replacePieces(pieces, (rewrite) => walk(rest, rewrite), replace) ?? rest
    }, value)
  }
  // `texts.map(redact)` passes an index for the key.
  const redactText = (text: string, key?: string) =>
    redact(text, (rest, rewrite) => mapText(rest, rewrite, typeof key === 'string' ? { key } : {}))
  const redactor: Redactor = Object.assign(redactText, {
    data: (value: unknown) => redact(value, (rest, rewrite) => mapData(rest, rewrite)),
    learn(...values: unknown[]) {
      for (const finder of findersOf()) for (const value of values) learnFrom(finder, value)
      return redactor
    },
  })
  return redactor
}
