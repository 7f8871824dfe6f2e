import { findPersonalData, type RedactOptions } from '@stockpilot/hooks'
import type { StackJson } from '@stockpilot/hooks/stack'
import { detectionOf, pairsOf, toKnown } from '../run/personal-data.js'
import type { Mark, MarkedText } from '../run/result.js'

export interface Redactor {
  text(text: string): string
  /** Keeps the highlights on their words, and highlights each mask. */
  marked(text: MarkedText): MarkedText
}

type Span = ReturnType<typeof findPersonalData>[number]

/** A shorter value is too likely to be a price as well. */
const MIN_FOLLOWED = 4

function finder(options: RedactOptions | undefined): (text: string) => Span[] {
  const found = new Map<string, Span[]>()
  return (text) => found.get(text) ?? (found.set(text, findPersonalData(text, options)).get(text) as Span[])
}

function mask({ text, marks }: MarkedText, spans: Span[]): MarkedText {
  let masked = ''
  let from = 0
  const masks = spans.map(({ kind, start, end }): Mark => {
    const at = masked.length + start - from
    masked += `${text.slice(from, start)}[${kind.toUpperCase()}]`
    from = end
    return { kind: 'hidden', start: at, end: masked.length }
  })
  const moved = (offset: number) => {
    const last = spans.findLastIndex((span) => span.start < offset)
    return last < 0 ? offset : (masks[last] as Mark).end + Math.max(0, offset - (spans[last] as Span).end)
  }
  const kept = marks.map((mark) => ({ ...mark, start: moved(mark.start), end: moved(mark.end) }))
  return { text: masked + text.slice(from), marks: [...masks, ...kept] }
}

/**
 * Returns what makes the redactor for one case, given the case's texts. A value found in one of them is
 * masked in all: an answer may repeat a passport number without the words that gave it away.
 */
export function redactorsFor(stacks: readonly StackJson[]) {
  const detection = detectionOf(stacks)
  const findAnywhere = finder(detection)
  return (texts: (string | undefined)[]): Redactor => {
    const found = [...new Set(texts)].flatMap((text = '') =>
      findAnywhere(text)
        .filter(({ start, end }) => end - start >= MIN_FOLLOWED)
        .map(({ kind, start, end }) => [kind, text.slice(start, end)] as const),
    )
    const known = toKnown([...pairsOf(detection?.known), ...found])
    const find = found.length ? finder({ ...detection, known }) : findAnywhere
    const marked = (text: MarkedText) => mask(text, find(text.text))
    return { marked, text: (text) => marked({ text, marks: [] }).text }
  }
}
