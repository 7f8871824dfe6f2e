/** By character code, 1 for each mark that can end a sentence or a quotation. */
const MARKS = new Uint8Array(0x10000)
for (const mark of '\n."“”「」。！？!?') MARKS[mark.charCodeAt(0)] = 1

/**
 * Cuts a stream into sentences, at the same places for every chunking. A sentence ends at a line break, and
 * outside quotation marks at `。！？!?` or at the space after a full stop.
 */
export function sentenceCutter(onSentence: (sentence: string) => void) {
  let held = ''
  let quoted = false
  /** The text so far ends in a full stop, and perhaps its closing quotation mark. */
  let stopped = false
  return {
    push(chunk: string): void {
      let from = 0
      // On chunks of a few characters, this loop is several times quicker than a pattern.
      for (let index = 0; index < chunk.length; index++) {
        if (!stopped && !MARKS[chunk.charCodeAt(index)]) continue
        const char = chunk.charAt(index)
        const ends = '。！？!?'.includes(char) || (stopped && char === ' ')
        stopped = char === '.' || (stopped && (char === '"' || char === '”'))
        if (char === '"') quoted = !quoted
        else if (char === '“' || char === '「') quoted = true
        else if (char === '”' || char === '」') quoted = false
        else if (char === '\n' || (ends && !quoted)) {
          onSentence(held + chunk.slice(from, index + 1))
          held = ''
          quoted = false
          from = index + 1
        }
      }
      held += from ? chunk.slice(from) : chunk
    },
    end: () => held && onSentence(held),
  }
}
