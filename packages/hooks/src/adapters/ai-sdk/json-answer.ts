/**
 * Parts a JSON answer from whatever a layer appends to it, such as a disclaimer, which would make the host
 * fail to parse it. An answer that does not begin as an object or array passes whole.
 */
export class JsonAnswer {
  appended = ''
  #state: 'before' | 'value' | 'string' | 'escape' | 'after' | 'not-json' = 'before'
  #depth = 0

  /** Takes the next chunk, and returns what of it belongs to the answer. */
  push(chunk: string): string {
    let end = 0
    while (end < chunk.length && this.#state !== 'after') this.#read(chunk[end++] as string)
    this.appended += chunk.slice(end)
    return chunk.slice(0, end)
  }

  #read(char: string): void {
    const state = this.#state
    if (state === 'not-json') return
    if (state === 'escape') this.#state = 'string'
    else if (state === 'string') this.#state = char === '\\' ? 'escape' : char === '"' ? 'value' : state
    else if (char === '{' || char === '[') {
      this.#state = 'value'
      this.#depth++
    } else if (state === 'before') this.#state = char.trim() ? 'not-json' : state
    else if (char === '"') this.#state = 'string'
    else if ((char === '}' || char === ']') && !--this.#depth) this.#state = 'after'
  }
}
