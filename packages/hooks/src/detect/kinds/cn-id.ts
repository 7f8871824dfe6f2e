import { CODE } from '../base/characters.js'
import { passesMod11 } from '../base/checksums.js'
import { cuedCode } from '../base/codes.js'
import type { Examples, Kind } from '../base/kind.js'
import { ifNamed, unlessFigure } from '../base/number-format.js'

/** A region, a date of birth, a serial number and a check. A foreign permanent resident's starts with 9. */
const RESIDENT_ID =
  /^(?:[1-8][0-7]|9[1-8])\d{4}[ -]?(?:19|20)\d\d[ -]?(?:0\d|1[0-2])[ -]?[0-3]\d[ -]?\d{3}[ -]?[\dx](?!\d)/i

const OLD_RESIDENT_ID = /^[1-6][0-7]\d{4} ?\d\d(?:0[1-9]|1[0-2])[0-3]\d ?\d{3}(?!\d)/

const ANY_ID = /^(?:\d{15}|(?:\d[ -]?){17}[\dx])(?!\d)/i

const HONG_KONG_OR_TAIWAN = /^[a-z]{1,3}\d[\da-z]{4,9}(?:\([\da]\))?$/i

export const cnId: Kind<'cn_id'> = {
  name: 'cn_id',
  cues: '身份证, 身分证, 证件, id card, id number, id no, national id, chinese id, hkid',
  numbers: [
    {
      by: 'shape',
      pattern: RESIDENT_ID,
      minDigits: 17,
      accepts: ({ isFree, digits }) => isFree || passesMod11(digits),
    },
    { by: 'shape', pattern: ANY_ID, minDigits: 15, accepts: ifNamed },
    { by: 'guess', pattern: OLD_RESIDENT_ID, minDigits: 15, accepts: unlessFigure },
  ],
  rules: [{ trigger: CODE, find: (site) => cuedCode(site, 'cn_id', HONG_KONG_OR_TAIWAN) }],
}

export const examples: Examples = {
  found: ['«11010519491231002X»', '永居证«911840198501010018»', '香港身份證«Z683365(5)»'],
  kept: ['我身份证后四位1234', '统一社会信用代码91440300192317458F'],
}
