import { FULL_STOP, isDigit } from '../base/characters.js'
import type { Site } from '../base/kind.js'

const DIGITS = /[\d .()（）/—-]{0,72}/y

/** A date, a range of years, or decimals. A mobile number may stand before the number of the next item in a list. */
const FIGURE =
  /^(?:(?:19|20)\d\d ?[/.-] ?(?:20\d\d|[01]?\d[/.-]\d\d?)(?![\d-])|(?!1[3-9]\d{9}\.)\d{1,20}\.\d{1,20}(?!\.?\d))/

/** In the middle of a row of numbers, no value starts with one or two digits, or with four groups of three. */
const ROW_OF_FIGURES = /^(?:\d\d?(?!\d)|\d{3}(?:\D\d{3}\b){3})/

/** What ends the text before a number that is part of a row, or that is decimals. "1." numbers a list. */
const IN_ROW = /\d[ ./-]$/
const DECIMAL_POINT = /(?:[^\n]\d|0)\.$/

const OPENING_MARKS = /[(（]?(?:(?<!\d)\+)?$/

/** Digits that, by their shape alone, may be a value. */
export interface Digits {
  /** The few characters before `start`. */
  lead: string
  start: number
  /** The bracket or plus sign at `start`, if any. */
  marks: string
  /** The digits after them, with what groups them. */
  run: string
  count: number
}

function countDigits(text: string): number {
  let count = 0
  for (let offset = 0; offset < text.length; offset++) if (isDigit(text.charCodeAt(offset))) count++
  return count
}

function isInPhoneColumn(site: Site, start: number): boolean {
  const { topic, isInData } = site.cueAt(start)
  return !!isInData && topic === 'phone'
}

/** A quick test for most of what `DECIMAL_POINT` and `ROW_OF_FIGURES` turn down, before any text is cut. */
function continuesFigure(site: Site, firstDigit: number): boolean {
  if (site.codeAt(firstDigit - 1) !== FULL_STOP || !isDigit(site.codeAt(firstDigit - 2))) return false
  return isDigit(site.codeAt(firstDigit - 3)) || !isDigit(site.codeAt(firstDigit + 1))
}

/** Nearly all figures end here, before any of the words around them are read. */
export function digitsAt(site: Site, firstDigit: number): Digits | undefined {
  if (continuesFigure(site, firstDigit)) return
  let run = site.take(DIGITS, firstDigit)
  const count = countDigits(run)
  if (count < 7) return
  if (count < run.length && FIGURE.test(run)) {
    // A spreadsheet may write a column of phone numbers as `62345678.0`.
    if (count < 8 || !run.endsWith('.0') || !isInPhoneColumn(site, firstDigit)) return
    run = run.slice(0, -2)
  }
  const before = site.before(10, firstDigit)
  if (!'./- +(（'.includes(before.slice(-1)))
    return { lead: before, start: firstDigit, marks: '', run, count }
  if (DECIMAL_POINT.test(before) || (IN_ROW.test(before) && ROW_OF_FIGURES.test(run))) return
  const marksAt = before.search(OPENING_MARKS)
  const marks = before.slice(marksAt)
  return { lead: before.slice(0, marksAt), start: firstDigit - marks.length, marks, run, count }
}
