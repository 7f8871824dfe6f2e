import { CODE } from '../base/characters.js'
import { cuedCode } from '../base/codes.js'
import type { Examples, Kind } from '../base/kind.js'
import { ifNamed } from '../base/number-format.js'

const WITH_LETTERS = /^(?:[a-z]{1,3}|\d\d[a-z]{2})\d[\da-z]{4,9}$/i

export const passport: Kind<'passport'> = {
  name: 'passport',
  cues: '护照, 通行证, passport, ppt',
  numbers: [{ by: 'cue', pattern: /^\d{7,10}(?!\d)/, accepts: ifNamed }],
  rules: [{ trigger: CODE, find: (site) => cuedCode(site, 'passport', WITH_LETTERS) }],
}

export const examples: Examples = {
  found: ['护照«E12345678»', '«E12345678»是我的护照号', 'my passport is «533380006»'],
  kept: ['用护照能买SH600519吗'],
}
