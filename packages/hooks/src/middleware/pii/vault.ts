import type { Span } from '../../detect/base/kind.js'
import { NAME_PARTS, placeholderFor } from '../../detect/placeholder.js'
import { keyOf } from './values.js'

export interface Entry {
  kind: string
  value: string
  /** It is the reader's own, so the answer may show it. */
  isOwn: boolean
  /** For a short form of a name, the name in full. */
  whole?: Entry
  /** Given when a model is first to see it. */
  placeholder: string
  number: number
}

/** Chinese puts the surname first, most other languages last. */
export function partOf(short: string, whole: string): (typeof NAME_PARTS)[number] {
  const isFirst = whole.toLowerCase().startsWith(short.toLowerCase())
  return isFirst === /^[\u4e00-\u9fff]+$/.test(whole) ? 'surname' : 'first_name'
}

/** One run's values and their placeholders. A placeholder is given once, and never one that the input came with. */
export class Vault {
  readonly #byValue = new Map<string, Entry>()
  /** A placeholder that came with the input has no entry: it is a browser's, or left over from another conversation. */
  readonly #byPlaceholder = new Map<string, Entry | undefined>()
  readonly #lastNumber = new Map<string, number>()
  readonly #layers: readonly { vault: Vault }[]

  /** The run's `pii` layers must not give out each other's placeholders. */
  constructor(layers: readonly { vault: Vault }[]) {
    this.#layers = layers
  }

  get entries(): Iterable<Entry> {
    return this.#byValue.values()
  }

  byValue(kind: string, value: string): Entry | undefined {
    return this.#byValue.get(keyOf(kind, value))
  }

  byPlaceholder({ kind, number }: Span): Entry | undefined {
    return number ? this.#byPlaceholder.get(placeholderFor(kind, number)) : undefined
  }

  /** For a `[SURNAME_1]` that the model made up after the pattern of others, the name in full. */
  wholeOf(span: Span): Entry | undefined {
    const isPart =
      (NAME_PARTS as readonly string[]).includes(span.kind) && !this.isForeign(span) && !this.isSiblings(span)
    return isPart ? this.byPlaceholder({ ...span, kind: 'name' }) : undefined
  }

  isForeign({ kind, number }: Span): boolean {
    const placeholder = placeholderFor(kind, number)
    return this.#byPlaceholder.has(placeholder) && !this.#byPlaceholder.get(placeholder)
  }

  /** Whether another `pii` layer of this run gave a placeholder out. */
  isSiblings(span: Span): boolean {
    return this.#layers.some(({ vault }) => vault !== this && vault.byPlaceholder(span))
  }

  reserve({ kind, number }: Span): void {
    const placeholder = placeholderFor(kind, number)
    if (!this.#byPlaceholder.has(placeholder)) this.#byPlaceholder.set(placeholder, undefined)
  }

  /** Keeps a value. Once it is the reader's own, it is restored in the spelling that made it so. */
  keep(
    { kind, shortFor }: Pick<Span, 'kind' | 'shortFor'>,
    value: string,
    { isOwn }: { isOwn: boolean },
  ): Entry {
    const key = keyOf(kind, value)
    let entry = this.#byValue.get(key)
    if (!entry) {
      const whole = shortFor ? this.keep({ kind }, shortFor, { isOwn: false }) : undefined
      entry = { kind, value, isOwn, whole, placeholder: '', number: 0 }
      this.#byValue.set(key, entry)
    } else if (isOwn && !entry.isOwn) Object.assign(entry, { isOwn, value })
    return entry
  }

  placeholderOf(entry: Entry): string {
    if (entry.placeholder) return entry.placeholder
    const { kind, value, whole } = entry
    if (whole && whole !== entry) {
      this.placeholderOf(whole)
      const related = placeholderFor(partOf(value, whole.value), whole.number)
      if (this.#isFree(related)) return this.#give(entry, related)
    }
    let placeholder: string
    entry.number = this.#lastNumber.get(kind) ?? 0
    do placeholder = placeholderFor(kind, ++entry.number)
    while (!this.#isFree(placeholder))
    this.#lastNumber.set(kind, entry.number)
    return this.#give(entry, placeholder)
  }

  #isFree(placeholder: string): boolean {
    return !this.#layers.some(({ vault }) => vault.#byPlaceholder.has(placeholder))
  }

  #give(entry: Entry, placeholder: string): string {
    entry.placeholder = placeholder
    this.#byPlaceholder.set(placeholder, entry)
    return placeholder
  }
}
