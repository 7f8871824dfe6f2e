import { isHan } from '../../base/characters.js'
import type { Site, Span } from '../../base/kind.js'
import { chineseNameAt } from './chinese.js'
import { type Evidence, latinNameAt } from './latin.js'
import { hasPublicRole } from './public.js'

/** Reads the name of a private person at an offset, in whichever script it has. */
export function nameAt(site: Site, start: number, evidence: Evidence): Span | undefined {
  const isChinese = isHan(site.ahead(1, start).charCodeAt(0))
  const name = isChinese ? chineseNameAt(site, start, evidence) : latinNameAt(site, start, evidence)
  if (!name || (evidence !== 'sure' && hasPublicRole(site, name.start, name.end))) return
  return { kind: 'name', start: name.start, end: name.end }
}

const LIST_GAP = /^(?:,? (?:and|&|or) |, |[、和与與及跟]|\/)/

/** Reads a name, and any that are listed with it: "Ann Lee and Tom Lee", "张三、李四". */
export function namesAt(site: Site, start: number, evidence: Evidence): Span[] {
  const names: Span[] = []
  for (let name = nameAt(site, start, evidence); name && names.length < 6; ) {
    names.push(name)
    const gap = LIST_GAP.exec(site.ahead(6, name.end))?.[0]
    name = gap ? nameAt(site, name.end + gap.length, 'possible') : undefined
  }
  return names
}

/** Reads the names after the trigger, if `link` matches what stands between. */
export function namesAfter(site: Site, link: RegExp, evidence: Evidence): Span[] {
  const gap = link.exec(site.take(/[^。]{0,24}/y))?.[0]
  return gap === undefined ? [] : namesAt(site, site.end + gap.length, evidence)
}
