import type { NumberFormat } from './number-format.js'

/** A piece of personal data in a text. The offsets are those of `String.prototype.slice`. */
export interface PiiSpan {
  /** One of `piiKinds`, or a kind from the `custom`, `fields` or `known` option. */
  kind: string
  start: number
  end: number
}

export interface Span extends PiiSpan {
  /** Set on a placeholder that is already in the text: its number, or 0 for a mask. */
  number?: number
  /** Set on a short form of a name: the name in full. */
  shortFor?: string
}

/** Text that no later chunk of a stream can change, as it was written, with the spans in it. */
export interface Settled {
  text: string
  spans: Span[]
}

export const spanOf = (kind: string, start: number, value: string): Span => ({
  kind,
  start,
  end: start + value.length,
})

/** One kind of personal data. docs/detection.md shows how to add one. */
export interface Kind<Name extends string = string> {
  name: Name
  /** The words that name such a value in a sentence, a key or a column head. Separated by commas. */
  cues?: string
  /** Whether all that stands in a cell, or in quotes under a key, is such a value. A cue names the field. */
  fits?(value: string, field: Field): boolean
  /** Reads the value that a cue introduces in running text. */
  read?(site: Site, mention: Mention): Span | Span[] | undefined
  /** The ways to write it as a number of seven digits or more. */
  numbers?: readonly NumberFormat[]
  /** Any other way to find it. */
  rules?: readonly Rule[]
}

/** Sentences in which exactly the parts in «» are of the kind, and look-alikes in which nothing is. */
export interface Examples {
  found: string[]
  kept: string[]
}

export interface Field {
  cue: string
  /** The whole key or column head, such as `fundName` for the cue `name`. */
  label: string
  /** The other keys or column heads of the record. */
  neighbours(): string
}

export interface Mention extends Field {
  /** What leads from the cue to the value: `name: X`, `name is X`, `name X`, or `name? X`. */
  link: 'assigned' | 'stated' | 'adjacent' | 'asked'
  /** Where the value would start. */
  start: number
}

/**
 * A sequence of character sets, each written as in a regular expression's class: `A-Z_`. It fires where it starts to
 * match, or if it has one step, at every such character.
 */
export type Shape = readonly { chars: string; repeats?: boolean }[]

/** The shape with no steps. It fires once, before the first character of a text. */
export const AT_START: Shape = []

export interface Rule {
  /**
   * Where to look: a shape, or a list separated by commas. In a list, lower-case Latin words match as whole words
   * in any case, `snake_case` and `camelCase` included. Anything else matches exactly as written, anywhere.
   */
  trigger: string | Shape
  find(site: Site): Span | Span[] | undefined
}

/** What the text says about a value from before it. */
export interface Cue {
  /** The name of a kind, `figure` for a quantity, or `reference` for the number of a thing. */
  topic?: string
  /** The cue is about this very value, not just near it. */
  isDirect?: boolean
  /** The value fills a cell of a table, or stands under a key. */
  isInData?: boolean
}

/**
 * A rule's view of the text around its trigger, decoded and in Simplified characters. In a stream, a rule that asks
 * for text which has not come yet is run again when it has. So a stream finds what a whole text does, and waits only
 * for what rules ask for.
 */
export interface Site {
  /** The trigger as listed, or nothing for a shape. */
  readonly trigger: string
  /** Where the trigger stands. Of a shape, this is its last character. */
  readonly start: number
  readonly end: number
  /** The end of this rule's previous trigger or value, whichever is later. */
  readonly done: number
  /** The value that any rule found last. */
  readonly previous: Span | undefined
  /** Up to `length` characters before an offset, by default the trigger's start. At most 1,000. */
  before(length: number, offset?: number): string
  /** Up to `length` characters from an offset, by default the trigger's end. */
  ahead(length: number, offset?: number): string
  /** The code of the character at an offset, or `NaN`. */
  codeAt(offset: number): number
  /**
   * The text that a sticky pattern matches from an offset, by default the trigger's end. The pattern must be a
   * sequence of optional, greedy character classes, such as `/\d{0,20} ?[a-z]{0,9}/y`.
   */
  take(run: RegExp, offset?: number): string
  /** What its column, its key or its sentence says a value is. */
  cueAt(start: number): Cue
  /** What the words right after a value say it is, as in "… is my mobile". */
  topicAfter(end: number): string | undefined
  /** The record around the trigger: the object that it is in, or the lines next to it. */
  neighbours(): string
  /** Counts a costly look at the trigger, and gives whether such looks come thicker here than in any prose. */
  isCrowded(): boolean
  /** Says that the trigger may be the head of a column, so that the rows under it are read. */
  noteHead(): void
  /** Whether a text is no more than a cue, as a column head is. */
  isLabel(text: string): boolean
}

/** Whether an offset is less than `reach` characters past a name or a date of birth, as in a list of someone's details. */
export const followsPerson = ({ previous }: Site, offset: number, reach: number) =>
  !!previous && (previous.kind === 'name' || previous.kind === 'birth_date') && offset - previous.end < reach
