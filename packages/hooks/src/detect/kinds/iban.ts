import { CODE } from '../base/characters.js'
import { passesMod97 } from '../base/checksums.js'
import { type Examples, type Kind, type Site, spanOf } from '../base/kind.js'

const IBAN = /^[a-z]{2}\d\d(?:[ -]?[\da-z]{4}){2,7}(?:[ -]?[\da-z]{1,4})?/i

/** The trigger fires at the second check digit. */
function findIban(site: Site) {
  if (!/(?:^|[^\da-z])[a-z]{2}\d\d$/i.test(site.before(5, site.end))) return
  const start = site.end - 4
  const whole = IBAN.exec(site.take(/[\da-z -]{0,44}/iy, start))?.[0] ?? ''
  if (!/\d(?:[ -]?\d){4}/.test(whole)) return
  // A word after the last group looks like one more, so each shorter reading is tried too.
  for (let end = whole.length; end > 14; end = whole.lastIndexOf(' ', end - 1)) {
    const written = whole.slice(0, end)
    const compact = written.replace(/[ -]/g, '')
    if (/^.{4}(?=.*\d{5}).{11}/.test(compact) && passesMod97(compact)) return spanOf('iban', start, written)
  }
  if (site.cueAt(start).topic === 'iban' || /\biban\b[^.\d]*$/i.test(site.before(40, start)))
    return spanOf('iban', start, whole.replace(/(?: [a-z]+)+$/i, ''))
}

export const iban: Kind<'iban'> = { name: 'iban', cues: 'iban', rules: [{ trigger: CODE, find: findIban }] }

export const examples: Examples = {
  found: ['to «GB82 WEST 1234 5698 7654 32» from me', 'IBAN: «DE00 3704 0044 0532 0130 00»'],
  kept: ['ISIN US0378331005', 'FY23 1200 1350 1420 1610'],
}
