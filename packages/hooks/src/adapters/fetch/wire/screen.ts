import { isUnmaskedBy, withoutCopies } from '../../../host/copies.js'
import type { Json } from './json.js'
import { readable, withReadable } from './opaque.js'

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return value.trim() ? [value] : []
  return typeof value === 'object' && value ? Object.values(value).flatMap(textsIn) : []
}

/** Decides what the client may see of the parts of a reply that no text filter reads. */
export class Screen {
  /** The provider's text, for each block that a layer has changed by more than adding to its end. */
  readonly #rewritten: string[] = []

  constructor(readonly mask: (data: unknown) => unknown) {}

  /** Notes what was shown of a block. */
  noteShown(original: string, shown: string): void {
    if (!shown.startsWith(original)) this.#rewritten.push(original)
  }

  /** Whether a value has no personal data, no placeholder, and no piece of a text that was rewritten. */
  readonly isSafe = (value: unknown): boolean => {
    const quotes = (text: string) => this.#rewritten.some((old) => old.includes(text) || text.includes(old))
    const read = readable(value)
    return isUnmaskedBy(this.mask)(read) && !textsIn(read).some(quotes)
  }

  /** Unknown fields pass, unless they hold text that is not safe. Log probabilities spell out the answer. */
  fields(fields: Json): Json {
    const kept = withoutCopies(fields, this.isSafe)
    return this.#rewritten.length && kept.logprobs ? { ...kept, logprobs: null } : kept
  }

  /** A block of another kind, such as a search result, masked like a tool's data. */
  block(raw: Json): Json {
    return withReadable(raw, this.mask(readable(raw)))
  }
}
