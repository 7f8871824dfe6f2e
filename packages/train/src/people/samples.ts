import { isHan, isLetter, isLower } from '../../../hooks/src/detect/base/characters.js'
import { isSurname } from '../../../hooks/src/detect/base/chinese.js'
import type { Site } from '../../../hooks/src/detect/base/kind.js'
import { simplified } from '../../../hooks/src/detect/fold.js'
import { candidatesAt } from '../../../hooks/src/detect/kinds/name/find.js'
import { farFeatures, nearFeatures, ownFeatures } from '../../../hooks/src/detect/kinds/name/judge.js'
import { CUES } from '../../../hooks/src/detect/kinds/name/labels.js'
import { isGivenNameAt } from '../../../hooks/src/detect/kinds/name/latin.js'
import { LEADS, mayStartName, WEAK_LEADS } from '../../../hooks/src/detect/kinds/name/rules.js'

/** One question to the judge: the features of each candidate at a place. */
export interface Sample {
  candidates: { near: number[]; far: number[] }[]
  /** The index of the candidate that is a private name, or -1. */
  answer: number
  weight: number
}

/** As much of a site as the judge reads. */
const siteOver = (text: string) =>
  ({
    codeAt: (offset: number) => text.charCodeAt(offset),
    before: (length: number, offset: number) => text.slice(Math.max(0, offset - length), offset),
    ahead: (length: number, offset: number) => text.slice(offset, offset + length),
    take(run: RegExp, offset: number) {
      run.lastIndex = offset
      return run.exec(text)?.[0] ?? ''
    },
  }) as Site

const afterAnyOf = (list: string) =>
  new RegExp(
    `(?<![a-z])(?:${list.split(/,\s+/).join('|')})[.,:，：]?\\s*(?:(?:to|with|of|by|is) |[是为叫])?$`,
    'i',
  )

const AFTER_LEAD = afterAnyOf(`${LEADS}, ${CUES}, 我叫`)
const AFTER_WEAK_LEAD = afterAnyOf(WEAK_LEADS)

/** Close to where the rules ask the judge. */
function isAsked(text: string, site: Site, start: number): boolean {
  const code = text.charCodeAt(start)
  if (!isHan(code) && (!isLetter(code) || isLetter(text.charCodeAt(start - 1)))) return false
  const lead = site.before(24, start)
  if (start === 0 && isGivenNameAt(site, 0)) return true
  if (AFTER_LEAD.test(lead) || /^.{1,3}(?:先生|女士|电话|手机)/.test(text.slice(start, start + 5)))
    return true
  if (isHan(code) && !isSurname(code)) return false
  return isLower(code) ? AFTER_WEAK_LEAD.test(lead) && isGivenNameAt(site, start) : mayStartName(site, start)
}

/** What a message teaches, as marked in messages.ts. */
export function samplesOf(message: string, weight: number): Sample[] {
  const marked = simplified(message).replace(/[‹›]/g, '')
  const text = marked.replace(/[«»⟦⟧]/g, '')
  const spans = [...marked.matchAll(/«.*?»|⟦.*?⟧/gs)].map(({ 0: value, index }, count) => ({
    isName: value[0] === '«',
    start: index - 2 * count,
    end: index - 2 * count + value.length - 2,
  }))
  const site = siteOver(text)
  const samples: Sample[] = []
  for (let offset = 0; offset < text.length; offset++) {
    const span = spans.find(({ start, end }) => offset >= start && offset < end)
    if (span ? !span.isName || offset > span.start : !isAsked(text, site, offset)) continue
    const candidates = candidatesAt(site, offset).filter(({ isPublic }) => !isPublic)
    const answer = candidates.findIndex(({ start, end }) =>
      spans.some((name) => name.isName && name.start === start && name.end === end),
    )
    if (!candidates.length || (span && answer < 0)) continue
    const features = candidates.map((candidate) => ({
      near: [...ownFeatures(candidate), ...nearFeatures(site, candidate)],
      far: farFeatures(site, candidate),
    }))
    samples.push({ candidates: features, answer, weight })
  }
  return samples
}
