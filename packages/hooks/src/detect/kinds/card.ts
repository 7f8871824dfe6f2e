import { passesLuhn } from '../base/checksums.js'
import type { Examples, Kind } from '../base/kind.js'
import { type Clues, ifNamed, unlessFigure } from '../base/number-format.js'

/** The prefixes and lengths that card networks use. */
const ISSUER =
  /^(?:[56]\d{11,18}|4\d{12,18}|3\d{13,18}|(?:1|2[1-7])\d{14}|(?:2[2-7]|[89]\d)\d{14}|(?:955\d\d|81\d{3})\d{12,14})$/

const PRICE_LEVELS = /^(?:[1-9]\d\d0 ){3}[1-9]/

function isCard({ value, digits, isNamed, isFree, isCounted, isReference }: Clues): boolean {
  if (!passesLuhn(digits)) return false
  // No figure has sixteen digits.
  const isPossible = isFree || (digits.length > 15 && !isCounted && !isReference)
  return isNamed || (isPossible && ISSUER.test(digits) && !PRICE_LEVELS.test(value))
}

const PLAIN_OR_LONG = /^(?:\d{12,19}|\d{6} \d{13}|\d{4}(?:[ .-]{1,3}\d{4}){3}[ .-]\d{1,3})(?!\d)/

const GROUPED = /^\d{4}(?:[ .-]{1,3}\d{4,8}){1,2}[ .-]{1,3}\d{1,6}(?!\d)/

/** Not all of these pass the Luhn check. */
const UNIONPAY =
  /^(?:62\d\d(?:[ -]?\d{4}){3}(?:[ -]?\d{3})?|62\d{4}(?: ?\d){13}|955[89](?:[ -]?\d){15})(?!\d)/

const ANY_CARD = /^(?:\d{12,19}|[03-9]\d{3}(?:[ -]\d{4,6}){2,3}(?:[ -]\d{1,3})?)(?!\d)/

export const card: Kind<'card'> = {
  name: 'card',
  cues: '卡, card, mastercard, visa, amex, maestro, unionpay, debit, cc',
  numbers: [
    { by: 'shape', pattern: PLAIN_OR_LONG, minDigits: 12, accepts: isCard },
    { by: 'shape', pattern: GROUPED, minDigits: 12, accepts: isCard },
    { by: 'shape', pattern: UNIONPAY, minDigits: 16, accepts: unlessFigure },
    { by: 'cue', pattern: ANY_CARD, minDigits: 12, accepts: ifNamed },
  ],
}

export const examples: Examples = {
  found: [
    '«4111 1111 1111 1111»',
    '卡号«6299990000111122226»',
    '转到«9558801001123456789»',
    '«8171999927660000009»',
  ],
  kept: ['AUM grew to 4111111111111', '{"order_id":"4111111111111111"}', '支撑位 4200 4150 4100 4050'],
}
