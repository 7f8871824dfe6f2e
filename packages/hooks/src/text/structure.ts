import { type Address, AddressReader } from './address-reader.js'
import { CodeReader } from './code-reader.js'
import { type JsonPlace, JsonReader } from './json-reader.js'

/** How many times over a string may hold JSON that is still followed. */
const MAX_NESTING = 4

/** A reader, and how many of the text's pieces it has read. */
interface Progress<Reader> {
  reader: Reader
  done: number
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
  #json: Progress<JsonReader> | undefined
  #addresses: Progress<AddressReader> | undefined
  #code: Progress<CodeReader> | undefined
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
    this.#addresses ??= { reader: new AddressReader(), done: 0 }
    const outer = this.#caughtUp(this.#addresses).addresses.filter((address) => !endsWithString(address))
    return [...(this.inString?.addresses ?? []), ...outer]
  }

  /** Of those that have not ended, the one that is marked up as such. */
  get address(): Address | undefined {
    const open = this.addresses.filter(({ ended }) => !ended)
    return open.find(({ form }) => form === 'link' || form === 'html') ?? open[0]
  }

  /** In a fenced block, the marks that would close it. */
  get fence(): string | undefined {
    this.#code ??= { reader: new CodeReader(), done: 0 }
    return this.#caughtUp(this.#code).fence
  }

  get #jsonReader(): JsonReader {
    this.#json ??= { reader: new JsonReader(), done: 0 }
    return this.#caughtUp(this.#json)
  }

  /** A reader gets the text only when it is asked something, so that a question never asked costs nothing. */
  #caughtUp<Reader extends { read(text: string): void }>(progress: Progress<Reader>): Reader {
    const pieces = this.#pieces
    let unread = ''
    while (progress.done < pieces.length) unread += pieces[progress.done++]
    if (unread) progress.reader.read(unread)
    return progress.reader
  }
}
