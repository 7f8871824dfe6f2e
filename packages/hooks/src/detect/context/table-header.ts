import type { Cues, Label } from './cues.js'
import { cellsOf, type Delimiter, delimiterOf, isSpaced } from './table-cells.js'

export interface Header {
  text: string
  delimiter: Delimiter
  columns: { head: string; label?: Label }[]
  /** Some column holds values that only its head gives away, so each row must be read. */
  hasText?: boolean
  /** Markdown's row of dashes has confirmed it, so no row before a blank line replaces it. */
  isUnderlined?: boolean
}

const MAX_HEAD = 40
const MAX_SPACED_HEADER = 48

/** What a header never holds: a figure, a long number, an email address, code, or the end of a sentence. */
const NO_HEADER = /\d(?:[.,]\d|\d{4})|[@。？！?!：{}=]|: /

const mayBeHeader = (line: string) => !line.endsWith('。') && !line.endsWith('.') && !NO_HEADER.test(line)

/** A first row of words is a header. Under a header of its width, or parted by single spaces, it takes several cues. */
export function headerOf(
  text: string,
  delimiter: Delimiter,
  cues: Cues,
  current?: Header,
): Header | undefined {
  if (current?.isUnderlined || (delimiter === 'space' && text.length > MAX_SPACED_HEADER)) return
  const heads = cellsOf(text, delimiter).map((cell) => cell.text)
  if (heads.length < 2 || heads.some((head) => head.length > MAX_HEAD) || NO_HEADER.test(heads.join('|')))
    return
  const columns = heads.map((head) => ({ head, label: cues.labelOf(head) }))
  const cued = columns.filter(({ label }) => label).length
  const mayBeRow = heads.length === current?.columns.length && current.columns.some(({ label }) => label)
  const isHeader =
    mayBeRow || delimiter === 'space'
      ? cued > 1 && cued * 2 >= heads.filter(Boolean).length
      : cued > 0 || (!current && delimiter !== '，')
  return isHeader ? { text, delimiter, columns } : undefined
}

const isRowOf = ({ delimiter }: Header, line: string) =>
  isSpaced(delimiter) ? /\S +\S|^[-=\s]+$/.test(line) : line.includes(delimiter)

/** The rest of a line after JSON has ended in it, as where the results of two tools are joined. */
export function afterJson(line: string): string | undefined {
  const end = line.lastIndexOf('}')
  return end < 0 ? undefined : /^[\] ]*([^\] ,].*)/.exec(line.slice(end + 1))?.[1]
}

/** The header in force after a line. */
export function headerAfter(line: string, header: Header | undefined, cues: () => Cues): Header | undefined {
  if (!line.trim()) {
    // What follows a blank line may be more rows or something else. To go on hiding is the safe reading.
    const columns = header?.columns.map((column) => (column.label?.kind ? column : { head: '' }))
    return header && columns && { ...header, columns, isUnderlined: false }
  }
  const current = header && isRowOf(header, line) ? header : undefined
  if (current && /^[ |:]*-{3}[ |:-]*$/.test(line)) return { ...current, isUnderlined: true }
  const text = current ? line : (afterJson(line) ?? line)
  const delimiter = !current?.isUnderlined && mayBeHeader(text) && delimiterOf(text)
  return (delimiter && headerOf(text, delimiter, cues(), current)) || current
}

/** In CSV, a quoted cell may go on over several lines. */
export const endsInQuotes = (row: string, header: Header | undefined) =>
  !!header && ',;\t'.includes(header.delimiter) && row.includes('"') && row.split('"').length % 2 === 0
