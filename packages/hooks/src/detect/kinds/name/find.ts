import { isHan, isLetter } from '../../base/characters.js'
import { surnameRank } from '../../base/chinese.js'
import type { Site, Span } from '../../base/kind.js'
import { chineseCandidates } from './chinese.js'
import { type Candidate, judge } from './judge.js'
import { latinCandidates } from './latin.js'

/** What speaks for a name beyond the words that the judge reads, as the natural logarithm of the odds. */
export const ODDS = { none: 0, led: 2, labelled: 3, stated: 4, announced: 6 } as const

const MAX_LISTED = 6

export function candidatesAt(site: Site, start: number): Candidate[] {
  const code = site.codeAt(start)
  if (isHan(code)) return chineseCandidates(site, start)
  return isLetter(code) ? latinCandidates(site, start) : []
}

/** The length of the Chinese surname after an English given name: "Vivian 沈". */
function surnameLength(site: Site, end: number): number {
  const run = site.take(/ ?[一-鿿]{0,2}/y, end)
  return run.trim().length === 1 && surnameRank(run.trim().charCodeAt(0)) > 1 ? run.length : 0
}

/** Reads the name of a private person at an offset, in whichever script it has. */
export function nameAt(site: Site, offset: number, odds: number): Span | undefined {
  const name = judge(
    site,
    candidatesAt(site, offset).filter(({ isPublic }) => !isPublic || odds > ODDS.labelled),
    odds,
  )
  if (!name) return
  const { start, end } = name
  return { kind: 'name', start, end: isHan(site.codeAt(start)) ? end : end + surnameLength(site, end) }
}

/** A beneficiary's share may come first. */
const LIST_GAP = /^(?: ?\(?\d\d%\)?)?(?:,? (?:and|&|or) |, |[、和与及跟/])/

/** What a name speaks for the next, by the gap between them. A comma may as well start a clause. */
const oddsAfter = (gap: string) => (gap === ', ' ? ODDS.none : gap === '、' ? ODDS.labelled : ODDS.led)

/** The odds for a name that goes on with a list: on the next line, or where `namesAt` left off. */
export function oddsInList(site: Site, start: number): number {
  const { previous } = site
  const gap = previous?.kind === 'name' && previous.end === start - 1 && site.before(1, start)
  return gap === '、' || gap === '\n' ? oddsAfter(gap) : ODDS.none
}

/** Reads a name, and any that are listed with it: "Ann Lee and Tom Lee", "张三、李四". */
export function namesAt(site: Site, start: number, odds: number = ODDS.none): Span[] {
  const names: Span[] = []
  for (let name = nameAt(site, start, odds); name && names.length < MAX_LISTED; ) {
    names.push(name)
    const gap = LIST_GAP.exec(site.ahead(12, name.end))?.[0]
    name = gap ? nameAt(site, name.end + gap.length, oddsAfter(gap)) : undefined
  }
  return names
}
