import { type Detector, type KnownValues, withLexicon as withOwnLexicon } from '../../detect/detector.js'
import { createFilter } from '../../detect/filter.js'
import type { Span } from '../../detect/rule.js'

/** A detector with a lexicon of its own, which also finds what the given detector's does. */
export function withLexicon(detector: Detector, known?: KnownValues): ReturnType<typeof withOwnLexicon> {
  const layered = withOwnLexicon(detector, known)
  const parent = detector.lexicon
  if (!parent) return layered
  const own = layered.lexicon
  const lexicon = {
    get isEmpty() {
      return own.isEmpty && parent.isEmpty
    },
    add: (value: string, kind: string) => own.add(value, kind),
    find: (text: string, from: number, spans: Span[]) =>
      Math.min(own.find(text, from, spans), parent.find(text, from, spans)),
  }
  return { ...layered, lexicon: lexicon as typeof own }
}

/** The settled text of a stream, with its spans. */
export function createSpanStream(detector: Detector) {
  let spans: Span[] = []
  const filter = createFilter(detector, (span, value) => {
    spans.push(span)
    return value
  })
  const settled = (text: string) => {
    const result = { text, spans }
    spans = []
    return result
  }
  return {
    push: (chunk: string) => settled(filter.push(chunk)),
    flush: () => settled(filter.flush({ final: true })),
  }
}
