import type { Detector } from '../../detect/detector.js'
import { fold, identityOf } from '../../detect/fold.js'
import type { Lexicon } from '../../detect/lexicon.js'
import { placeholderFor } from '../../detect/placeholder.js'
import type { Span } from '../../detect/rule.js'
import { findSpans, type Render, replaceSpans } from '../../detect/scanner.js'
import type { Rewrite } from './data.js'

interface Entry {
  placeholder: string
  value: string
  /** The user or the system prompt gave it, so the answer may show it. */
  own: boolean
}

/** A shorter value, such as a CVV, is too likely to be a price as well to be hidden everywhere. */
const MIN_REMEMBERED = 4

/** Spellings that share a placeholder. A hyphen groups a number, but tells one email address from another. */
const keyOf = (kind: string, value: string) =>
  /^(?:phone|card|cn_id|ssn|iban)$/.test(kind)
    ? identityOf(value)
    : kind === 'secret'
      ? value
      : fold(value).toLowerCase()

/** One run's values and their placeholders. */
export class Vault {
  /** Every value detected so far. */
  readonly learnt: string[] = []
  readonly #byValue = new Map<string, Entry>()
  /** A placeholder that came with the input is taken, but has no entry. */
  readonly #byPlaceholder = new Map<string, Entry | undefined>()
  readonly #lastNumber = new Map<string, number>()

  constructor(
    readonly detector: Detector & { lexicon: Lexicon },
    /** The kinds that get a mask in place of a placeholder. */
    readonly masked: ReadonlySet<string>,
  ) {}

  /**
   * Reads the texts that `visit` hands over, so that a value detected in one is known in all, and no
   * placeholder in them is given to a value. The reader gives back unchanged only a text with nothing in it.
   * Returns what rewrites those texts, and any read before.
   */
  read(visit: (reader: Rewrite) => void): (render: Render) => Rewrite {
    const { detector } = this
    const found = new Map<string, { key?: string; spans: Span[] }>()
    visit((text, key) => {
      const spans = findSpans(detector, text, key)
      if (spans.length) found.set(text, { key, spans })
      for (const span of spans) this.#learn(span, text.slice(span.start, span.end))
      return spans.length ? '' : text
    })
    return (render) => (text, key) => {
      const earlier = found.get(text)
      const spans = earlier?.spans ?? []
      const stale = (earlier && earlier.key !== key) || this.mentions(replaceSpans(text, spans, () => '\n'))
      return replaceSpans(text, stale ? findSpans(detector, text, key) : spans, render)
    }
  }

  /** Whether a text holds a known value, or one detected so far. */
  mentions(text: string): boolean {
    const spans: Span[] = []
    if (!this.detector.lexicon.isEmpty) this.detector.lexicon.find(fold(text), 0, spans)
    return spans.length > 0
  }

  /** For the model and for tools: a placeholder in place of each value. Adds each one's kind to `hidden`. */
  hide(hidden: string[], own?: boolean): Render {
    return ({ kind, number }, value) => {
      if (number !== undefined) return value
      hidden.push(kind)
      if (this.masked.has(kind)) return placeholderFor(kind)
      const key = keyOf(kind, value)
      const entry = this.#byValue.get(key) ?? this.#enter(key, kind, value)
      if (own && !entry.own) Object.assign(entry, { own, value })
      return entry.placeholder
    }
  }

  /** For the reader: their own values, and a mask in place of anyone else's. */
  show(restored: string[], masked: string[]): Render {
    return ({ kind, number }, value) => {
      const isValue = number === undefined
      const entry = isValue
        ? this.#byValue.get(keyOf(kind, value))
        : this.#byPlaceholder.get(placeholderFor(kind, number))
      if (isValue ? entry?.own : !entry) return value
      ;(entry?.own ? restored : masked).push(kind)
      return entry?.own ? entry.value : placeholderFor(kind)
    }
  }

  /** For the app and the tools that it trusts: the real value in place of each placeholder. */
  reveal(restored: string[]): Rewrite {
    const render: Render = ({ kind, number }, value) => {
      const entry = number ? this.#byPlaceholder.get(placeholderFor(kind, number)) : undefined
      if (entry) restored.push(kind)
      return entry?.value ?? value
    }
    return (text) => replaceSpans(text, findSpans(this.detector, text), render)
  }

  #learn({ kind, number }: Span, value: string): void {
    if (number !== undefined) {
      const placeholder = placeholderFor(kind, number)
      this.#byPlaceholder.set(placeholder, this.#byPlaceholder.get(placeholder))
    } else if (value.length >= MIN_REMEMBERED && this.detector.lexicon.add(value, kind))
      this.learnt.push(value)
  }

  #enter(key: string, kind: string, value: string): Entry {
    let number = (this.#lastNumber.get(kind) ?? 0) + 1
    while (this.#byPlaceholder.has(placeholderFor(kind, number))) number++
    const entry = { placeholder: placeholderFor(kind, number), value, own: false }
    this.#lastNumber.set(kind, number)
    this.#byValue.set(key, entry)
    this.#byPlaceholder.set(entry.placeholder, entry)
    return entry
  }
}
