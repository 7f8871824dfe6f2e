/** Where a text stands in JSON. */
export interface JsonPlace {
  /** `value`: a value may start here. `literal`: in a number, `true`, `false` or `null`. */
  at: 'value' | 'string' | 'literal' | 'punctuation'
  /** The offset of the outermost bracket. */
  start: number
  /** How many objects and arrays are open. */
  depth: number
  /** In a string, after a backslash and before the end of its escape. */
  isInEscape: boolean
}

type State = 'outside' | 'value' | 'key' | 'colon' | 'string' | 'literal' | 'comma'

const MAX_DEPTH = 1000

const OPENING = /[[{]/g
// biome-ignore lint/suspicious/noControlCharactersInRegex: a line break ends what only looked like a string
const STRING_STOP = /["\\\x0a]/g
const ESCAPED: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' }

/** The offset of the next character that a global pattern matches, or else of the text's end. */
export function indexOf(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from
  return pattern.test(text) ? pattern.lastIndex - 1 : text.length
}

/**
 * Follows JSON wherever it stands in a text: alone, a value to a line, in a code block or in a sentence. It
 * starts at any bracket, and gives up at the first character that JSON does not allow there.
 */
export class JsonReader {
  /** What the open string holds, without its escapes. The caller may empty it. */
  content = ''
  /** Counts strings, so that a caller can tell that `content` is another one's. */
  stringCount = 0
  readonly #closers: string[] = []
  #state: State = 'outside'
  #afterString: State = 'comma'
  #escape = ''
  #start = 0
  #offset = 0
  #previous = '\n'
  /** In a sentence, `[12]` is a footnote. It takes a string, or the start of a line, to make it an array. */
  #isCertain = false

  get place(): JsonPlace | undefined {
    const state = this.#state
    if (state === 'outside' || !this.#isCertain) return undefined
    const at = state === 'value' || state === 'string' || state === 'literal' ? state : 'punctuation'
    return { at, start: this.#start, depth: this.#closers.length, isInEscape: !!this.#escape }
  }

  read(text: string): void {
    for (let index = 0; index < text.length; index++) {
      if (this.#state === 'outside') index = this.#skipProse(text, index)
      else if (this.#state === 'string') index = this.#readString(text, index)
      else if (!this.#accept(text[index] as string)) {
        this.#state = 'outside'
        index--
      }
    }
    this.#offset += text.length
    this.#previous = lastMark(text, text.length) ?? this.#previous
  }

  #skipProse(text: string, from: number): number {
    const index = indexOf(OPENING, text, from)
    if (index === text.length) return index
    this.#start = this.#offset + index
    this.#isCertain = (lastMark(text, index) ?? this.#previous) === '\n'
    this.#closers.length = 0
    this.#state = 'value'
    this.#accept(text[index] as string)
    return index
  }

  #readString(text: string, from: number): number {
    if (this.#escape) {
      this.#readEscape(text[from] as string)
      return from
    }
    const index = indexOf(STRING_STOP, text, from)
    this.content += text.slice(from, index)
    if (text[index] === '\\') this.#escape = '\\'
    else if (text[index] === '"') this.#state = this.#afterString
    else if (text[index]) this.#state = 'outside'
    return index
  }

  #readEscape(character: string): void {
    const sequence = this.#escape + character
    const isCode = sequence[1] === 'u'
    this.#escape = isCode && sequence.length < 6 ? sequence : ''
    if (!isCode) this.content += ESCAPED[character] ?? character
    else if (!this.#escape) this.content += String.fromCharCode(Number.parseInt(sequence.slice(2), 16))
  }

  /** Takes one character outside a string. Returns whether JSON allows it. */
  #accept(character: string): boolean {
    if (this.#state === 'literal') {
      if (/[\w.+-]/.test(character)) return true
      this.#state = 'comma'
    }
    const state = this.#state
    const closers = this.#closers
    if (character <= ' ') return true
    if (character === closers.at(-1) && state !== 'colon') {
      closers.pop()
      this.#state = closers.length ? 'comma' : 'outside'
    } else if (character === '"' && (state === 'key' || state === 'value')) {
      this.#afterString = state === 'key' ? 'colon' : 'comma'
      this.#state = 'string'
      this.#isCertain = true
      this.content = ''
      this.stringCount++
    } else if (character === ':' && state === 'colon') this.#state = 'value'
    else if (character === ',' && state === 'comma') this.#state = closers.at(-1) === '}' ? 'key' : 'value'
    else if (state !== 'value') return false
    else if (character === '{' || character === '[') {
      this.#state = character === '{' ? 'key' : 'value'
      return closers.push(character === '{' ? '}' : ']') <= MAX_DEPTH
    } else if (/[\dtfn-]/.test(character)) this.#state = 'literal'
    else return false
    return true
  }
}

/** The last character before an offset that is not indentation. */
function lastMark(text: string, offset: number): string | undefined {
  while (text[offset - 1] === ' ' || text[offset - 1] === '\t') offset--
  return text[offset - 1]
}
