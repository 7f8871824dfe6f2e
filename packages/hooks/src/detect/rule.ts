import type { PiiSpan } from './kinds.js'

export interface Span extends PiiSpan {
  /** Set on a placeholder that is already in the text: its number, or 0 for a mask. */
  number?: number
  /** Set on a placeholder that a round bracket follows, as in the link `[Card 1](url)`. */
  isLinkText?: boolean
  /** Set on a short form of a name: the name in full. */
  shortFor?: string
}

/** Gives the header line of the table, if any, that an offset is in. Offsets must be asked for in rising order. */
export type HeaderAt = (offset: number) => string

/**
 * One way to find values. A stream is exact because the pattern tells what must be held back, so `judge` may
 * read the text before a match, but nothing after it that the pattern has not looked at.
 */
export interface Rule {
  /** Sticky. It may start in the middle of the value's first word, at a character that is quick to find. */
  pattern: RegExp
  judge(match: RegExpExecArray, headerAt: HeaderAt): Span | false | undefined
}

export const spanOf = (kind: string, start: number, value: string): Span => ({
  kind,
  start,
  end: start + value.length,
})

/** The parts of a pattern: an assertion, the start of a look-around, other syntax, a back-reference, an atom. */
const TOKEN =
  /(\(\?<[=!](?:\\.|\[(?:\\.|[^\]\\])*\]|[^()[\\])*\)|\\b|[$^])|(\(\?<?[=!])|(\(\?(?::|<\w+>)|\{[\d,]+\}|[()|*+?])|(\\[1-9]|\\k<\w+>)|\\[pu]\{.*?\}|\\u\w{4}|\\x\w\w|\\.|\[(?:\\.|[^\]\\])*\]|./giu

/**
 * Makes a pattern that matches, at the end of a text, whatever more text could still turn into a match or out
 * of one. Each atom may meet the end instead; assertions are loosened, which can only hold back more.
 */
function unfinished(source: string, flags: string): RegExp {
  const partial = source.replace(TOKEN, (token, assertion, lookaround, syntax, backreference) => {
    if (assertion) return ''
    if (lookaround) return '(?:|'
    return syntax ?? (backreference ? '(?:.*)' : `(?:${token}|$)`)
  })
  return new RegExp(`(?:${partial})$`, flags)
}

/** Rules that are searched for in one pass. */
export interface RuleSet {
  /** Global: finds the next place where one of the rules may match. */
  locator: RegExp
  /** The rules for a place that starts with a digit, and those for any other. */
  atDigit: Rule[]
  atOther: Rule[]
  /** Matches the end of a text from where more text could change what the rules find. */
  tail: RegExp
}

export const ruleSet = (locator: RegExp, atDigit: Rule[], atOther: Rule[], flags = 'i'): RuleSet => ({
  locator,
  atDigit,
  atOther,
  tail: unfinished(
    [...new Set([...atDigit, ...atOther])].map(({ pattern }) => pattern.source).join('|'),
    flags,
  ),
})
