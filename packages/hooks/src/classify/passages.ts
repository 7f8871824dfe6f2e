import { forEachSentence } from '../text/sentences.js'
import type { Side } from './classes.js'
import type { Features } from './features.js'
import { WINDOW } from './tokens.js'

/** A line of a question is read whole up to this many characters: `Will it rise? Promise me.` is one request. */
const SHORT_LINE = 240

/** Cuts a text into the passages that are scored: an answer's sentences, a question's short lines or sentences. */
export function forEachPassage(
  text: string,
  side: Side,
  onPassage: (passage: string, start: number) => void,
): void {
  if (side === 'answer') {
    forEachSentence(text, onPassage)
    return
  }
  for (let start = 0; start < text.length; ) {
    const end = text.indexOf('\n', start) + 1 || text.length
    const line = text.slice(start, end)
    const offset = start
    if (line.length <= SHORT_LINE) onPassage(line, offset)
    else forEachSentence(line, (sentence, at) => onPassage(sentence, offset + at))
    start = end
  }
}

/** Windows overlap by a third, so that no phrase is cut in both. */
const STRIDE = (WINDOW * 2) / 3

/** Reads each window of a passage that has any words into `features`, and says where it starts. */
export function forEachWindow(passage: string, features: Features, onWindow: (from: number) => void): void {
  for (let from = 0; ; from = features.tokens.starts[STRIDE] as number) {
    const isLast = features.read(passage, from)
    if (features.count) onWindow(from)
    if (isLast) return
  }
}
