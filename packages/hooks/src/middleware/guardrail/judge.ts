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
  /** Must end where the match starts. The finding spans it too. */
  after?: string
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

/** Groups are written `(` for the reader, and made non-capturing for speed. */
const compile = (source: string) =>
  source.replace(/\\.|\((?!\?)/g, (token) => (token === '(' ? '(?:' : token))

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

/**
 * Compiles rules, once. Only `match` runs over every text, so it is kept to plain words; the grammar around
 * it is compiled and read only once it has matched. Judging takes time linear in the text.
 */
export function createJudge(rules: Rule[]): Judge {
  const anywhere = (source = '') => new RegExp(compile(source), 'g')
  const compiled = rules.map((rule) => ({
    ...rule,
    match: anywhere(rule.match),
    near: anywhere(rule.near),
    unless: anywhere(rule.unless || NEVER),
    after: new RegExp(`(?<=(${compile(rule.after ?? '')}))`, 'y'),
    notAfter: new RegExp(`(?<=${compile(rule.notAfter)})`, 'y'),
  }))
  // Most texts match no rule, and one search shows it.
  const anyMatch = new RegExp(compile([...new Set(rules.map(({ match }) => match))].join('|')))
  return (text, offset = 0, known = []) => {
    const findings: Finding[] = []
    const folded = fold(text)
    if (!anyMatch.test(folded)) return findings
    for (const { id, flag, side, match, near, unless, after, notAfter } of compiled) {
      if (known.includes(flag) || findings.some((finding) => finding.flag === flag)) continue
      let hit = search(match, folded, 0)
      if (!hit) continue
      const isBacked = nearby(near, folded)
      const isExcused = nearby(unless, folded)
      const place = (index: number) => offset + (folded.length < text.length ? unfold(text, index) : index)
      for (; hit; hit = search(match, folded, hit.index + 1)) {
        const { index } = hit
        const lead = isBacked(index) ? search(after, folded, index)?.[1] : undefined
        if (lead === undefined || isExcused(index) || search(notAfter, folded, index)) continue
        findings.push({
          rule: id,
          flag,
          side,
          start: place(index - lead.length),
          end: place(match.lastIndex - 1) + 1,
        })
        break
      }
    }
    return findings
  }
}
