import type { PiiSpan } from './kinds.js'

export interface Span extends PiiSpan {
  /** Set on a placeholder that is already in the text: its number, or 0 for a mask. */
  number?: number
}

/** Gives the header line of the table, if any, that an offset is in. Offsets must be asked for in rising order. */
export type HeaderAt = (offset: number) => string

/**
 * One way to find values. A stream is exact because the pattern tells what must be held back, so `judge` may
 * read the text before a match, but nothing after it that the pattern has not looked at.
 */
export interface Rule {
  /** Global. Searching goes on after the match or the span, whichever ends later. */
  pattern: RegExp
  /** For a pattern that starts in the middle of its value, for speed: matches every beginning of the whole. */
  beginnings?: RegExp
  judge(match: RegExpExecArray, headerAt: HeaderAt): Span | false | undefined
}

export const spanOf = (kind: string, start: number, value: string): Span => ({
  kind,
  start,
  end: start + value.length,
})

const ATOM = /\\[pu]\{.*?\}|\\u\w{4}|\\x\w\w|\\.|\[(?:\\.|[^\]\\])*\]/.source

const TOKEN = new RegExp(
  String.raw`(\(\?<[=!](?:\\.|\[(?:\\.|[^\]\\])*\]|[^()[\\])*\)|\\b|[$^])|(\(\?<?[=!])|(\(\?(?::|<\w+>)|\{[\d,]+\}|[()|*+?])|(\\[1-9]|\\k<\w+>)|${ATOM}|.`,
  'giu',
)

/**
 * The source of a pattern that matches, at the end of a text, whatever more text could still turn into a match
 * or out of one. Each atom may meet the end instead; assertions are loosened, which can only hold back more.
 */
export const unfinished = ({ pattern, beginnings }: Rule) =>
  beginnings?.source ??
  pattern.source.replace(TOKEN, (token, assertion, lookaround, syntax, backreference) => {
    if (assertion) return ''
    if (lookaround) return '(?:|'
    return syntax ?? (backreference ? '(?:.*)' : `(?:${token}|$)`)
  })
