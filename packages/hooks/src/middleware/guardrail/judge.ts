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
  notAfter: string
}

/** What a rule found, and where. A classifier's finding spans the whole text. */
export interface Finding {
  rule: string
  flag: string
  side: Side
  start: number
  end: number
}

/** Gives the first finding for each flag in a text that starts at `offset`, but for the flags in `known`. */
export type Judge = (text: string, offset?: number, known?: string[]) => Finding[]

/** How far `near` and `unless` look, in characters. */
const REACH = 100

// Groups are written `(` for the reader, and made non-capturing for speed.
const compile = (source: string, flags = 'g') =>
  new RegExp(
    source.replace(/\\.|\((?!\?)/g, (token) => (token === '(' ? '(?:' : token)),
    flags,
  )

function search(pattern: RegExp, text: string, from: number) {
  pattern.lastIndex = from
  return pattern.exec(text)
}

/** Tells whether `pattern` is within reach of each of a rising series of places, reading the text only once. */
function nearby(pattern: RegExp, text: string) {
  let next = -Infinity
  return (place: number) => {
    if (next < place - REACH) next = search(pattern, text, place - REACH)?.index ?? Infinity
    return next <= place + REACH
  }
}

/** Matches nothing. */
const NEVER = '^\\b\\B'

/** Compiles rules, once. Judging takes time linear in the text. */
export function createJudge(rules: Rule[]): Judge {
  const compiled = rules.map((rule) => ({
    ...rule,
    match: compile(rule.match),
    near: compile(rule.near ?? ''),
    unless: compile(rule.unless || NEVER),
    notAfter: compile(`(?<=${rule.notAfter})`, 'y'),
  }))
  return (text, offset = 0, known = []) => {
    const findings: Finding[] = []
    if (!/[^\s!?.。！？]/.test(text)) return findings
    const folded = fold(text)
    for (const { id, flag, side, match, near, unless, notAfter } of compiled) {
      let hit = known.includes(flag) ? null : search(match, folded, 0)
      if (!hit || findings.some((finding) => finding.flag === flag)) continue
      const isBacked = nearby(near, folded)
      const isExcused = nearby(unless, folded)
      while (hit && (!isBacked(hit.index) || isExcused(hit.index) || search(notAfter, folded, hit.index))) {
        hit = match.exec(folded)
      }
      if (!hit) continue
      const place = (index: number) => offset + (folded.length < text.length ? unfold(text, index) : index)
      findings.push({ rule: id, flag, side, start: place(hit.index), end: place(match.lastIndex - 1) + 1 })
    }
    return findings
  }
}
