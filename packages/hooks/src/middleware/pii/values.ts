import type { Span } from '../../detect/base/kind.js'
import { fold, identityOf } from '../../detect/fold.js'
import { placeholderFor } from '../../detect/placeholder.js'
import { unescaped } from '../../text/json-fit.js'
import type { Structure } from '../../text/structure.js'

const GROUPED_KINDS = new Set(['phone', 'card', 'cn_id', 'ssn', 'iban', 'account'])
const CASELESS_KINDS = new Set(['email', 'name', 'address', 'birth_date', 'handle', 'ip', 'passport'])

/**
 * What the spellings of one value share. A hyphen groups a number, but tells one email address from another, and
 * in a password or an app's own id even the case counts.
 */
export function keyOf(kind: string, value: string): string {
  if (GROUPED_KINDS.has(kind)) return identityOf(value)
  return CASELESS_KINDS.has(kind) ? fold(value).toLowerCase() : value
}

/** A value without the escapes of the place where it was written. */
export function plainValue(kind: string, written: string, structure: Structure): string {
  const value = unescaped(written, structure)
  if (!/%[\da-f]{2}|&#?\w+;|\\u/i.test(value)) return value
  // A password may hold what looks like an escape.
  return kind !== 'secret' || structure.address ? fold(value) : value
}

/** Whether a placeholder is written as it was given out, not as `[Card 1]` or `CARD_1`. */
export const isExact = ({ kind, number }: Span, written: string) => written === placeholderFor(kind, number)

/** How many characters a partial mask keeps at the start and at the end. */
function keptEnds(kind: string, length: number): [number, number] {
  if (kind === 'phone' && length >= 11) return [3, 4]
  return [0, Math.min(4, Math.floor(length / 2))]
}

/** Enough of a value for its owner to recognise, such as `138****5678`. Some kinds have no such part. */
export function partialMask(kind: string, value: string): string {
  if (/^(?:secret|address|birth_date|ip)$/.test(kind)) return placeholderFor(kind)
  if (kind === 'email') return value.replace(/^(.)[^@]*/u, '$1***')
  if (kind === 'name') return value.replace(/(\S)\S*/gu, '$1**')
  const characters = fold(value).replace(/[\s()-]/g, '')
  const [, country = '', rest = ''] = /^(\+86|\+)?(.*)/.exec(characters) ?? []
  const [head, tail] = keptEnds(kind, rest.length)
  return `${country}${rest.slice(0, head)}${'*'.repeat(rest.length - head - tail)}${rest.slice(rest.length - tail)}`
}
