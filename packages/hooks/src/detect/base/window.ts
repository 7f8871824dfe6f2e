import type { Span } from './kind.js'

/** What is kept of a decoded text. Offsets count from the start of the whole text, of which `base` characters are gone. */
export interface Window {
  /** In Simplified characters. */
  text: string
  /** The same, in whichever script it was written. */
  original: string
  base: number
  /** The end of `text` that is not settled. In a stream it is quicker to read: to read a string that has grown copies it. */
  recent: string
  /** The offset at which all three end. */
  length: number
  isComplete: boolean
}

/** A search through one text for something that has no trigger, such as known values. */
export interface Search {
  /** Adds to `spans` what starts before `until`. Gives the offset before which it will find nothing more. */
  advance(window: Window, until: number, spans: Span[]): number
}
