export interface Range {
  start: number
  end: number
}

export type Detect = (text: string) => Range[]

/** One row of the table: a list of cases, each of which a detector hits or misses. */
export interface Measure {
  name: string
  /** The share of hits to reach, or with `most` to stay within. */
  target: number
  most?: boolean
  cases: ((detect: Detect) => boolean)[]
}

export const covers =
  (text: string, { start, end }: Range) =>
  (detect: Detect) =>
    detect(text).some((span) => span.start <= start && span.end >= end)

export const spares =
  (text: string, { start, end }: Range) =>
  (detect: Detect) =>
    detect(text).every((span) => span.end <= start || span.start >= end)

export function rangeOf(text: string, value: string): Range {
  const start = text.indexOf(value)
  if (start < 0) throw new Error('A chat case names a value that is not in its text.')
  return { start, end: start + value.length }
}

export const altered = (texts: string[]) => texts.map((text) => (detect: Detect) => detect(text).length > 0)
