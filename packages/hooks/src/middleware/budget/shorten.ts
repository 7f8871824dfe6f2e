import { isJson } from '../../core/json-answer.js'
import { PLACEHOLDER } from '../../detect/placeholder.js'
import { jsonSpans, type Span } from './json-spans.js'
import { bulkyIn, fitRecords, MARK, markOf } from './records.js'
import { shortenJson } from './shorten-json.js'

/** What a text may be made of, largest first, each with what ends one. */
const RECORDS = [
  { what: 'rows', ending: /<\/(?:tr|li|item|row|record)>\s*/gi },
  { what: 'paragraphs', ending: /\n\s*\n/g },
  { what: 'records', ending: /\},\s*(?=\{)|\],\s*(?=\[)/g },
  // An indented line belongs to the one above it, as in YAML.
  { what: 'lines', ending: /\n(?=\S)/g },
  { what: 'records', ending: /\n(?=[ \t]*- )/g },
  { what: 'lines', ending: /\n/g },
  { what: 'sentences', ending: /[。！？]+[”」]?|(?<!\b[A-Z][a-z]{0,3})[.!?]["”]? +(?=[A-Z"“])/g },
  { what: 'clauses', ending: /；|; |，(?!\p{Nd})|, (?!\d)/gu },
]

/** A quoted CSV cell, which may hold line breaks. */
const CELL = /(?<=^|[,;\t])"[^"]{0,1000}"/gm

/** How far from a cut to look for what it would split. Twice the longest run that is kept whole. */
const REACH = 256

/** A character of a number, an address or a key. A space or a comma counts before a digit: `138 0013 8000`. */
const RUN = '(?:[-\\w@.+%:()＠．－\\p{Sc}\\p{Nd}\\p{Cf}万亿]|[\\s,](?=[(\\p{Nd}])| (?=[mb]illion|trillion))'

/** Half a price is a wrong price, and half a phone number gets past a later `pii`. */
const UNIT = `${PLACEHOLDER.source}|(?<!${RUN})${RUN}{1,128}(?!${RUN})|\\p{Nd}{1,32}|[^]\\p{M}*`

/** The unit that a cut at `at` would split, or an empty span there. */
function unitAt(text: string, at: number): Span {
  let start = Math.max(0, at - REACH)
  for (const { length } of text.slice(start, at + REACH).match(new RegExp(UNIT, 'gu')) ?? []) {
    if (start < at && at < start + length) return { start, end: start + length }
    start += length
  }
  return { start: at, end: at }
}

/** For a text with no records, or no room to count them. */
function cutMiddle(text: string, size: number): string {
  const half = Math.max(0, (size - MARK.length) >> 1)
  return text.slice(0, unitAt(text, half).start) + MARK + text.slice(unitAt(text, text.length - half).end)
}

/** Splits a text at each of the ascending `places` that is not inside a span. */
function splitAt(text: string, places: number[], whole: Span[]): string[] {
  const pieces: string[] = []
  let start = 0
  let next = 0
  for (const place of places) {
    while ((whole[next]?.end ?? Infinity) <= place) next++
    if (place <= start || place >= text.length || (whole[next]?.start ?? Infinity) < place) continue
    pieces.push(text.slice(start, place))
    start = place
  }
  return [...pieces, text.slice(start)]
}

/** The largest records that a text has more than one of. */
function recordsOf(text: string) {
  const json = jsonSpans(text)
  const cells = [...text.matchAll(CELL)].map(({ index, 0: cell }) => ({
    start: index,
    end: index + cell.length,
  }))
  const whole = json.length ? json : cells
  for (const { what, ending } of RECORDS) {
    const places = [...text.matchAll(ending)].map(({ index, 0: end }) => index + end.length)
    const records = splitAt(text, places, whole)
    if (records.length > 1) return { what, records }
  }
  const edges = json.flatMap(({ start, end }) => [start, end])
  return { what: 'parts', records: splitAt(text, edges, []) }
}

/**
 * Shortens a text to at most `size` characters by leaving out whole records, rows or sentences from its middle,
 * and says how many. JSON and JSON Lines stay valid.
 */
export function shorten(text: string, size: number): string {
  if (text.length <= size) return text
  if (/^\s*[[{"]/.test(text) && isJson(text)) {
    const ending = text.endsWith('\n') ? '\n' : ''
    return shortenJson(text, size - ending.length, shorten) + ending
  }
  const { what, records } = recordsOf(text)
  if (records.length === 1) return cutMiddle(text, size)
  const [first = ''] = records
  const lineBreak = first.endsWith('\n') ? '\n' : ' '
  const quote = /^[[{]/.test(first) && isJson(first) ? '"' : ''
  const short = fitRecords(records, {
    room: size,
    separator: '',
    bulky: bulkyIn(size),
    shorten,
    mark: (missing) => quote + markOf(missing, records.length, what) + quote + lineBreak,
  })
  return short.length <= size ? short : quote + MARK + quote
}
