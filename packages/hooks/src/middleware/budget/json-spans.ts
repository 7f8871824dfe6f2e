import { JsonReader } from '../../text/json-reader.js'

export interface Span {
  start: number
  end: number
}

/** The places where one of `marks` is punctuation of an outermost array or object, and where that starts. */
function* outerMarks(text: string, marks: RegExp) {
  const reader = new JsonReader()
  let read = 0
  for (const { index } of text.matchAll(marks)) {
    reader.read(text.slice(read, index))
    read = index
    const { place } = reader
    if (place?.depth === 1 && place.at !== 'string') yield { index, start: place.start }
  }
}

/**
 * The items or fields of a valid array or object, as written: parsing would round a 19-digit id. Gives nothing
 * if it is nested too deep to follow.
 */
export function membersOf(json: string): string[] | undefined {
  const members: string[] = []
  let from = 1
  for (const { index, start } of outerMarks(json, /,|.$/g)) {
    if (start) return
    members.push(json.slice(from, index).trim())
    from = index + 1
  }
  return from === json.length ? members : undefined
}

/** The JSON arrays and objects that stand in a text. */
export const jsonSpans = (text: string): Span[] =>
  Array.from(outerMarks(text, /[\]}]/g), ({ start, index }) => ({ start, end: index + 1 }))
