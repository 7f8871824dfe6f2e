import { type Cue, cueBefore } from './cues.js'
import type { HeaderAt } from './rule.js'

/** How far back anything reads. A longer line is not taken for a row of a table. */
export const LOOKBACK = 400

/** The line up to an offset, or nothing if it is too long. */
function lineBefore(text: string, offset: number): string {
  const window = text.slice(Math.max(0, offset - LOOKBACK), offset)
  const line = window.slice(window.lastIndexOf('\n') + 1)
  return line.length < LOOKBACK ? line : ''
}

const delimiterOf = (line: string) => ['|', '\t', ',', ';'].find((mark) => line.includes(mark)) ?? '\n'

const cellsOf = (line: string, delimiter: string) =>
  line.replace(/"([^"]*)"/g, (_, quoted) => quoted.replaceAll(delimiter, '')).split(delimiter)

function nextHeader(header: string, line: string): string {
  const delimiter = delimiterOf(line)
  if (delimiter === '\n') return ''
  if (/\d{5}|\d\.\d|^[\s|:-]*$/.test(line)) return header
  const sameShape = cellsOf(line, delimiter).length === cellsOf(header, delimiter).length
  return sameShape && (/\d{3}/.test(line) || !cueBefore(line).topic) ? header : line
}

/** Follows the tables of a text from an offset on, given the header in force there. Reads each line once. */
export function headerReader(text: string, from: number, header: string): HeaderAt {
  return (offset) => {
    const unread = text.slice(from, offset)
    for (let end = unread.indexOf('\n'); end >= 0; end = unread.indexOf('\n', end + 1)) {
      header = nextHeader(header, lineBefore(text, from + end))
    }
    from = offset
    return header
  }
}

interface Setting extends Cue {
  /** The value fills a cell of a table, or stands under a key. */
  inData: boolean
}

const setting = ({ topic, direct }: Cue, inData: boolean): Setting => ({ topic, direct, inData })

/** What the text before a value says it is: its column, its row, its key or its sentence. */
export function settingOf(text: string, start: number, ahead: string, headerAt: HeaderAt): Setting {
  const before = text.slice(Math.max(0, start - 8), start)
  const keyed = /" ?: ?["“[]*$/.test(before)
  const inCell = /(?:^|[\n|\t,;])[ "*]*$/.test(before) && /^[\dx ().+"*-]*(?:[\r\n|\t,;”]|$)/i.test(ahead)
  if (keyed || !inCell) return setting(cueBefore(text, start), keyed)
  const line = lineBefore(text, start)
  const header = headerAt(start)
  if (!line && !header) return setting(cueBefore(text, start), false)
  const delimiter = delimiterOf(header || line)
  const cells = cellsOf(line, delimiter)
  // Commas also part clauses, so only a row with bars or tabs is named by its first cell.
  const named = /[|\t]/.test(delimiter) && cells.length > 1
  for (const label of [cellsOf(header, delimiter)[cells.length - 1], named && (cells[0] || cells[1])]) {
    const cue = label ? cueBefore(`${label.trim()}":`) : {}
    if (cue.topic) return setting(cue, true)
  }
  const amongPrices = cells.filter((cell) => /^ ?-?\d+\.\d+%? ?$/.test(cell)).length > 2
  const cue: Cue = amongPrices ? { topic: 'figure', direct: true } : named ? {} : cueBefore(text, start)
  return setting(cue, named || cells.length > 2 || !!header)
}
