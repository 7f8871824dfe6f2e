import { fold, unfold } from './fold.js'

export type Side = 'question' | 'answer'

/** A kind of sentence. The patterns are regular expressions over folded text, with bounded repeats only. */
export interface Rule {
  id: string
  side: Side
  flag: string
  match: string
  /** Must also be found, within reach of the match. */
  near?: string
  /** Must not be found within reach of the match. */
  unless?: string
  /** Must not end where the match starts: a negation, say, or an open quotation. */
  notAfter?: string
}

/** What a rule found, and where. A classifier's finding spans the whole text. */
export interface Finding {
  rule: string
  flag: string
  side: Side
  start: number
  end: number
}

/** Gives the first finding for each flag in a text that starts at `offset`. */
export type Judge = (text: string, offset?: number) => Finding[]

/** In characters. */
const REACH = 100

type Span = [start: number, end: number]

function search(pattern: RegExp, text: string, from: number): Span | undefined {
  pattern.lastIndex = from
  const match = pattern.exec(text)
  return match ? [match.index, pattern.lastIndex] : undefined
}

/** Looks for `pattern` around each of a rising series of spans, reading the text only once in all. */
function neighbour(pattern: RegExp | undefined, text: string) {
  let next: Span | undefined = pattern && [-1, -Infinity]
  return ([start, end]: Span) => {
    if (pattern && next && next[1] < start - REACH) next = search(pattern, text, Math.max(0, start - REACH))
    return next && next[0] <= end + REACH ? next : undefined
  }
}

const compile = (source?: string, flags = 'g') => (source ? new RegExp(source, flags) : undefined)

function finder(rule: Rule) {
  const match = new RegExp(rule.match, 'g')
  const near = compile(rule.near)
  const unless = compile(rule.unless)
  const notAfter = compile(rule.notAfter && `(?<=${rule.notAfter})`, 'y')
  return (text: string): Span | undefined => {
    let span = search(match, text, 0)
    if (!span) return
    const partnerOf = neighbour(near, text)
    const excuseOf = neighbour(unless, text)
    for (; span; span = search(match, text, span[1])) {
      const partner = near ? partnerOf(span) : span
      if (!partner || excuseOf(span) || (notAfter && search(notAfter, text, span[0]))) continue
      return [Math.min(span[0], partner[0]), Math.max(span[1], partner[1])]
    }
  }
}

/** Compiles rules, once. Judging takes time linear in the text. */
export function createJudge(rules: Rule[]): Judge {
  const finders = rules.map((rule) => ({ ...rule, find: finder(rule) }))
  return (text, offset = 0) => {
    const folded = fold(text)
    const findings: Finding[] = []
    for (const { id, flag, side, find } of finders) {
      const span = !findings.some((finding) => finding.flag === flag) && find(folded)
      if (!span) continue
      const start = offset + unfold(text, span[0])
      findings.push({ rule: id, flag, side, start, end: offset + unfold(text, span[1] - 1) + 1 })
    }
    return findings
  }
}
