import { isHan } from '../../base/characters.js'
import { isFrequentSurname } from '../../base/chinese.js'
import type { Site, Span } from '../../base/kind.js'
import { chineseNameAt } from './chinese.js'
import { type Evidence, latinNameAt } from './latin.js'
import { hasPublicRole } from './public.js'

/** Reads the name of a private person at an offset, in whichever script it has. */
export function nameAt(site: Site, start: number, evidence: Evidence): Span | undefined {
  const isChinese = isHan(site.ahead(1, start).charCodeAt(0))
  const name = isChinese ? chineseNameAt(site, start, evidence) : latinNameAt(site, start, evidence)
  if (!name || (evidence !== 'sure' && hasPublicRole(site, name.start, name.end))) return
  return {
    kind: 'name',
    start: name.start,
    end: name.end + (isChinese ? 0 : surnameAfter(site, name.end).length),
  }
}

/** The Chinese surname after an English given name: "Vivian 沈". */
function surnameAfter(site: Site, end: number): string {
  const surname = /^ ?[一-鿿](?![一-鿿])/.exec(site.take(/ ?[一-鿿]{0,2}/y, end))?.[0] ?? ''
  return isFrequentSurname(surname.trim()) ? surname : ''
}

/** A beneficiary's share may come first. */
const LIST_GAP = /^(?: ?\(?\d\d%\)?)?(?:,? (?:and|&|or) |, |[、和与與及跟]|\/)/

/** Reads a name, and any that are listed with it: "Ann Lee and Tom Lee", "张三、李四". */
export function namesAt(site: Site, start: number, evidence: Evidence): Span[] {
  const names: Span[] = []
  for (let name = nameAt(site, start, evidence); name && names.length < 6; ) {
    names.push(name)
    const gap = LIST_GAP.exec(
      site.ahead(6 + site.take(/[ (\d%)]{0,6}/y, name.end).trimEnd().length, name.end),
    )?.[0]
    const next = gap === '、' && evidence !== 'possible' ? 'likely' : 'possible'
    name = gap ? nameAt(site, name.end + gap.length, next) : undefined
  }
  return names
}

/** Reads the names after the trigger, if `link` matches what stands between. */
export function namesAfter(site: Site, link: RegExp, evidence: Evidence): Span[] {
  const gap = link.exec(site.take(/[^。]{0,24}/y))?.[0]
  return gap === undefined ? [] : namesAt(site, site.end + gap.length, evidence)
}
