import { type Address, AddressReader, plainestOf } from './address-reader.js'
import { CodeReader } from './code-reader.js'
import { type JsonPlace, JsonReader } from './json-reader.js'

/** How many times over a string may hold JSON that is still followed. */
const MAX_NESTING = 4

/** Gives a reader its text only when it is asked something, so that a question never asked costs nothing. */
class Lazy<Reader extends { read(text: string): void }> {
  unread = ''
  #reader: Reader | undefined

  constructor(readonly Reader: new () => Reader) {}

  get reader(): Reader {
    this.#reader ??= new this.Reader()
    if (this.unread) this.#reader.read(this.unread)
    this.unread = ''
    return this.#reader
  }
}

/**
 * Where a text stands at its end: in JSON, in an address, in code. Push it in pieces of any size, and ask at any
 * point. The answers depend only on the text so far, and each character is read once.
 *
 * @example
 * const structure = new Structure().push('{"chart":"https://img.example/?u=')
 * structure.json?.at // 'string'
 * structure.address?.text // 'https://img.example/?u='
 */
export class Structure {
  readonly #json = new Lazy(JsonReader)
  readonly #addresses = new Lazy(AddressReader)
  readonly #code = new Lazy(CodeReader)
  #string: { number: number; structure: Structure } | undefined
  #nesting = 0

  push(text: string): this {
    this.#json.unread += text
    this.#addresses.unread += text
    this.#code.unread += text
    return this
  }

  get json(): JsonPlace | undefined {
    return this.#json.reader.place
  }

  /** In a JSON string, where its own text stands, with the escapes undone. That text may be JSON too. */
  get inString(): Structure | undefined {
    const { reader } = this.#json
    if (reader.place?.at !== 'string' || this.#nesting === MAX_NESTING) return undefined
    if (this.#string?.number !== reader.stringCount) {
      this.#string = { number: reader.stringCount, structure: new Structure() }
      this.#string.structure.#nesting = this.#nesting + 1
    }
    this.#string.structure.push(reader.content)
    reader.content = ''
    return this.#string.structure
  }

  /**
   * The addresses that the next character would be part of: several where renderers may disagree. Within a JSON
   * string, `start` counts from its quote.
   */
  get addresses(): Address[] {
    const { json } = this
    // Compact JSON has no white space to end an address, so there the string decides.
    const endsWithString = ({ form, start }: Address) =>
      json && start > json.start && (form === 'bare' || form === 'definition')
    const outer = this.#addresses.reader.addresses.filter((address) => !endsWithString(address))
    return [...(this.inString?.addresses ?? []), ...outer]
  }

  get address(): Address | undefined {
    return plainestOf(this.addresses)
  }

  /** In a fenced block or a code span. */
  get isInCode(): boolean {
    return this.#code.reader.isInCode
  }

  /** In a fenced block, the marks that would close it. */
  get fence(): string | undefined {
    return this.#code.reader.fence
  }
}
