const SPACE = 32
const NEWLINE = 10

/**
 * Cuts a stream into sentences, at the same places for every chunking. A sentence ends at a line break, and
 * outside quotation marks at `。！？!?` or at the space after a full stop.
 */
export function sentenceCutter(onSentence: (sentence: string) => void) {
  let held = ''
  let quoted = false
  let afterStop = false
  return {
    push(chunk: string): void {
      let from = 0
      for (let index = 0; index < chunk.length; index++) {
        const code = chunk.charCodeAt(index)
        let ends = code === NEWLINE || (afterStop && code === SPACE)
        switch (chunk[index]) {
          case '"':
            quoted = !quoted
            break
          case '“':
          case '「':
            quoted = true
            break
          case '”':
          case '」':
            quoted = false
            break
          case '。':
          case '！':
          case '？':
          case '!':
          case '?':
            ends = true
            break
          default:
            afterStop = chunk[index] === '.'
        }
        if (!ends || (quoted && code !== NEWLINE)) continue
        const sentence = held + chunk.slice(from, index + 1)
        held = ''
        quoted = false
        from = index + 1
        onSentence(sentence)
      }
      held += from ? chunk.slice(from) : chunk
    },
    end(): void {
      if (held) onSentence(held)
    },
  }
}
