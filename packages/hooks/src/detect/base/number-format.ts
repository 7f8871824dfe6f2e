/** What speaks for and against a number being of one kind. */
export interface Clues {
  value: string
  digits: string
  /** The few characters before it. */
  lead: string
  /** A cue for the kind is about this number. */
  isNamed: boolean
  /** A cue for the kind is the nearest one. */
  isNear: boolean
  /** It has a unit, decimals or a minus sign. */
  isCounted: boolean
  /** A cue says that it is the number of a thing, such as an order. */
  isReference: boolean
  /** It is named, or nothing says that it is a quantity or the number of a thing. */
  isFree: boolean
  /** It stands on its own in prose, with no word of figures near. */
  isAlone: boolean
}

export interface NumberFormat {
  /** What tells the kind. Formats are tried in this order, and the first that matches and accepts wins. */
  by: 'shape' | 'cue' | 'guess'
  /** Anchored with `^`. */
  pattern: RegExp
  /** The fewest digits that the pattern matches, if more than seven. */
  minDigits?: number
  accepts(clues: Clues): boolean
}

export const unlessFigure = ({ isFree }: Clues) => isFree
export const ifNamed = ({ isNamed, isCounted }: Clues) => isNamed && !isCounted
