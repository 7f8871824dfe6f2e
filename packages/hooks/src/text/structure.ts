import { type Address, AddressReader } from './address-reader.js'
import { CodeReader } from './code-reader.js'
import { type JsonPlace, JsonReader } from './json-reader.js'

/** How many times over a string may hold JSON that is still followed. */
const MAX_NESTING = 4

/** Gives a reader its text only when it is asked something, so that a question never asked costs nothing. */
class Lazy<Reader extends { read(text: string): void }> {
  #done = 0

  constructor(readonly reader: Reader) {}

  after(pieces: readonly string[]): Reader {
    if (this.#done < pieces.length) this.reader.read(pieces.slice(this.#done).join(''))
    this.#done = pieces.length
    return this.reader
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
  readonly #pieces: string[] = []
  #json: Lazy<JsonReader> | undefined
  #addresses: Lazy<AddressReader> | undefined
  #code: Lazy<CodeReader> | undefined
  #string: { number: number; structure: Structure } | undefined
  #nesting = 0

  push(text: string): this {
    if (text) this.#pieces.push(text)
    return this
  }

  get json(): JsonPlace | undefined {
    return this.#jsonReader.place
  }

  /** In a JSON string, where its own text stands, with the escapes undone. That text may be JSON too. */
  get inString(): Structure | undefined {
    const reader = this.#jsonReader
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
      json && json.at !== 'punctuation' && start > json.start && (form === 'bare' || form === 'definition')
    const outer = this.#addressReader.addresses.filter((address) => !endsWithString(address))
    return [...(this.inString?.addresses ?? []), ...outer]
  }

  /** Of those that have not ended, the one that is marked up as such. */
  get address(): Address | undefined {
    const open = this.addresses.filter(({ ended }) => !ended)
    return open.find(({ form }) => form === 'link' || form === 'html') ?? open[0]
  }

  /** In a fenced block, the marks that would close it. */
  get fence(): string | undefined {
    return this.#codeReader.fence
  }

  get #jsonReader(): JsonReader {
    this.#json ??= new Lazy(new JsonReader())
    return this.#json.after(this.#pieces)
  }

  get #addressReader(): AddressReader {
    this.#addresses ??= new Lazy(new AddressReader())
    return this.#addresses.after(this.#pieces)
  }

  get #codeReader(): CodeReader {
    this.#code ??= new Lazy(new CodeReader())
    return this.#code.after(this.#pieces)
  }
}
