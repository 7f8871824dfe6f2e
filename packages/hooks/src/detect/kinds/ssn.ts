import type { Examples, Kind } from '../base/kind.js'
import { unlessFigure } from '../base/number-format.js'

export const ssn: Kind<'ssn'> = {
  name: 'ssn',
  cues: 'social, social security, ssn, tax id',
  numbers: [
    { by: 'shape', pattern: /^(?!000|666)\d{3}([ .-])\d\d\1\d{4}(?![.-]?\d)/, accepts: unlessFigure },
    {
      by: 'cue',
      pattern: /^\d{3}[ -]?\d\d[ -]?\d{4}(?!\d)/,
      accepts: ({ isNear, isCounted }) => isNear && !isCounted,
    },
    // No quantity starts with a zero.
    { by: 'guess', pattern: /^0[1-9]\d-?\d\d-?\d{4}(?![.-]?\d)/, accepts: ({ isAlone }) => isAlone },
  ],
}

export const examples: Examples = {
  found: ['«536-90-4399»', 'my social security number is «536904399»'],
  kept: ['APPLE INC 037833100 COM', 'EIN 94-2404110'],
}
