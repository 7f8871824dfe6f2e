/** How far a reader of Markdown has come. */
export interface Place {
  /** The start of the current line, enough to tell its indent. */
  line: string
  /** The text since the last space or inline code. */
  word: string
  /** The indent of the open code fence, if there is one. */
  fence?: string | undefined
  /** Inside square brackets, where a backtick may belong to a link's label. */
  isInBrackets?: boolean
  /** Inside a string in a fence. The fence may hold JSON, whose strings an app renders one by one. */
  isInString?: boolean
}

/** Inline code that is longer than this is not waited for. */
export const MAX_SPAN_LENGTH = 300

const OPENS_FENCE = /^```[\w+#-]*\n/
const CLOSES_FENCE = /^```(?:\n|$)/

/** A table's bar or the end of a JSON string would cut it in two, and a second backtick would not close it. */
const SPAN = /^`[^`|"\\\r\n]+`(?=[^`])/

/** A backtick after such a word may be escaped, or part of an address. */
const SWALLOWS_BACKTICK = /[\\.:/@]/

/** HTML, other fences, escapes, and link targets that are not plain: any may hide a backtick, or stand for one. */
const CONFUSES = /^(?:<[a-z!?/]|~~~|\\[u\]]|\]:|\]\((?![^\s`()]*\)))/i

/** The indent of a fence that a renderer cannot take for more of a paragraph. */
const FENCE_INDENT = /^ {0,3}$/

/** Reads on in a fence. Returns how many characters it took, or nothing if renderers may differ from here on. */
function readFenced(place: Place, indent: string, rest: string): number | undefined {
  if (rest.startsWith('```')) {
    if (place.line !== indent || !CLOSES_FENCE.test(rest)) return
    place.fence = undefined
    return 3
  }
  // A line that is indented less ends the list item that holds the fence.
  if (place.line.length < indent.length && !/^[ \n]/.test(rest)) return
  if (/^\\["\\]/.test(rest)) return 2
  if (rest[0] === '"') place.isInString = !place.isInString
  return 1
}

/** As `readFenced`, outside a fence. Inline code is taken whole. */
function readProse(place: Place, rest: string): number | undefined {
  if (CONFUSES.test(rest)) return
  if (rest[0] === '[' || rest[0] === ']') place.isInBrackets = rest[0] === '['
  if (rest[0] !== '`') return 1
  if (place.isInBrackets || SWALLOWS_BACKTICK.test(place.word)) return
  if (!FENCE_INDENT.test(place.line) || !OPENS_FENCE.test(rest)) return SPAN.exec(rest)?.[0].length
  place.fence = place.line
  return 3
}

/**
 * Which characters of a passage every Markdown renderer shows as code, and so makes no link of. It knows only plain
 * fences and inline code. After anything that renderers may read differently there is no `place`, and no more code.
 */
export function readCode(from: Place | undefined, text: string): { isCode: boolean[]; place?: Place } {
  const isCode: boolean[] = []
  if (!from || text.includes('\r')) return { isCode }
  const place = { ...from }
  while (isCode.length < text.length) {
    const rest = text.slice(isCode.length, isCode.length + MAX_SPAN_LENGTH)
    const { fence } = place
    const length = fence === undefined ? readProse(place, rest) : readFenced(place, fence, rest)
    if (!length) return { isCode }
    const isInside = fence === undefined ? rest[0] === '`' : !place.isInString
    for (let count = 0; count < length; count++) isCode.push(isInside)
    const first = rest[0] as string
    place.word = ' \n`'.includes(first) ? '' : place.word + first
    place.line = first === '\n' ? '' : (place.line + first).slice(0, 4)
    if (first === '\n') place.isInString = false
  }
  return { isCode, place }
}

/** The place after an earlier model call's text, which an app may render with what follows or apart from it. */
export const placeAfter = (earlier: string): Place | undefined =>
  /[`<[]|~~~/.test(earlier) ? undefined : readCode({ line: '', word: '' }, earlier).place
