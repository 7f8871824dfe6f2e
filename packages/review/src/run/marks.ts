/** A span of a text that a rule matched, that was hidden, or that a guard added. */
export interface Mark {
  kind: 'matched' | 'hidden' | 'added'
  start: number
  end: number
}

export interface MarkedText {
  text: string
  marks: Mark[]
}

export interface Segment {
  text: string
  start: number
  kind?: Mark['kind']
}

/** Cuts a text at its marks, for drawing. Where marks overlap, the earlier one keeps the overlap. */
export function segmentsOf({ text, marks }: MarkedText): Segment[] {
  const segments: Segment[] = []
  let start = 0
  const take = (end: number, kind?: Mark['kind']) => {
    if (end <= start) return
    segments.push({ text: text.slice(start, end), start, kind })
    start = end
  }
  for (const mark of marks.toSorted((one, other) => one.start - other.start)) {
    take(mark.start)
    take(mark.end, mark.kind)
  }
  take(text.length)
  return segments
}

/** Marks each of some parts where it stands in a text, taking them to come in order. */
export function marksAt(kind: Mark['kind'], text: string, parts: readonly string[]): Mark[] {
  let from = 0
  return parts.flatMap((part) => {
    const next = text.indexOf(part, from)
    const start = next < 0 ? text.indexOf(part) : next
    if (start < 0 || !part) return []
    from = start + part.length
    return { kind, start, end: from }
  })
}

/** Marks the masks and placeholders in a text: `[PHONE]`, `[PHONE_1]`. */
export const placeholderMarks = (text: string): Mark[] =>
  marksAt('hidden', text, text.match(/\[[A-Z][A-Z_]{0,24}\d{0,6}\]/g) ?? [])
