const MARK = /[\n."“”「」。！？!?]| (?<=(?:^|[."”]) )/g

/**
 * Cuts a stream into sentences, at the same places for every chunking. A sentence ends at a line break, and
 * outside quotation marks at `。！？!?` or at the space after a full stop.
 */
export function sentenceCutter(onSentence: (sentence: string) => void) {
  let held = ''
  let quoted = false
  /** Where a space would end the sentence, counted from the start of the current chunk. */
  let afterStop = -1
  return {
    push(chunk: string): void {
      let from = 0
      for (MARK.lastIndex = 0; MARK.test(chunk); ) {
        const end = MARK.lastIndex
        const mark = chunk.charAt(end - 1)
        const followsStop = afterStop === end - 1
        if (mark === '.') afterStop = end
        else if ('"“”「」'.includes(mark)) {
          quoted = mark === '"' ? !quoted : '“「'.includes(mark)
          if (followsStop && '"”'.includes(mark)) afterStop = end
        } else if (mark === '\n' || (!quoted && (mark !== ' ' || followsStop))) {
          onSentence(held + chunk.slice(from, end))
          held = ''
          quoted = false
          from = end
          // A listener may have cut another stream meanwhile.
          MARK.lastIndex = end
        }
      }
      held += from ? chunk.slice(from) : chunk
      afterStop -= chunk.length
    },
    end: () => onSentence(held),
  }
}
