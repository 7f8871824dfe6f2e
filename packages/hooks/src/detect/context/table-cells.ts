import { codeSet } from '../base/characters.js'

/** What parts the cells of a row: one of these marks, two spaces or more, any space, or HTML's tags. */
export type Delimiter = '|' | '\t' | ',' | ';' | '，' | 'wide space' | 'space' | 'html'

export interface Cell {
  /** Where `text` starts in the row. */
  start: number
  /** Without the spaces, quotes and emphasis around it. */
  text: string
}

const MARKS = ['|', '\t', ',', ';', '，'] as const

export function delimiterOf(line: string): Delimiter | undefined {
  const mark = MARKS.find((mark) => line.includes(mark))
  if (mark) return mark
  const text = line.trim()
  if (text.includes('  ')) return 'wide space'
  return text.includes(' ') ? 'space' : undefined
}

export const isSpaced = (delimiter: Delimiter) => delimiter === 'space' || delimiter === 'wide space'

const PATTERNS: Partial<Record<Delimiter, RegExp>> = {
  html: /(<t[dh]\b[^<>]*>(?:<(?!\/?t[dhr])[^<>]*>|\s)*)[^<]*/gi,
  'wide space': /\S+(?: \S+)*/g,
  space: /\S+/g,
}

const isPadding = codeSet(() => ' "*`\n')

function cellOf(row: string, from: number, to: number): Cell {
  let start = from
  let end = to
  while (start < end && isPadding(row.charCodeAt(start))) start++
  while (start < end && isPadding(row.charCodeAt(end - 1))) end--
  return { start, text: row.slice(start, end) }
}

const QUOTE = 0x22

export function cellsOf(row: string, delimiter: Delimiter): Cell[] {
  const pattern = PATTERNS[delimiter]
  if (pattern) {
    return Array.from(row.matchAll(pattern), ({ 0: whole, 1: tags = '', index }) =>
      cellOf(row, index + tags.length, index + whole.length),
    )
  }
  const mark = delimiter.charCodeAt(0)
  const cells: Cell[] = []
  let start = 0
  let isQuoted = false
  for (let offset = 0; offset < row.length; offset++) {
    const code = row.charCodeAt(offset)
    if (code === QUOTE && delimiter !== '|') isQuoted = !isQuoted
    else if (code === mark && !isQuoted) {
      cells.push(cellOf(row, start, offset))
      start = offset + 1
    }
  }
  cells.push(cellOf(row, start, row.length))
  return cells
}
