import { DISGUISE, identityOf } from './fold.js'
import { piiKinds } from './kinds.js'
import { Lexicon } from './lexicon.js'
import type { KnownValues, PiiSettings } from './options.js'
import { type Rule, spanOf, unfinished } from './rule.js'
import { builtInRules } from './rules.js'

/** What to look for. */
export interface Detector {
  kinds: ReadonlySet<string>
  allowed?: ReadonlySet<string>
  custom: Rule[]
  /** Each matches the end of a text from where more text could change what is found. */
  tails: RegExp[]
  lexicon?: Lexicon
}

const tailOf = (rules: Rule[], flags: string) => new RegExp(`(?:${rules.map(unfinished).join('|')})$`, flags)

/** One test for all the built-in rules: most short texts fail it, and need no more. */
export const HINT = new RegExp(
  [DISGUISE, ...builtInRules.map((rule) => rule.pattern)].map((pattern) => pattern.source).join('|'),
  'i',
)

export const defaultDetector: Detector = {
  kinds: new Set(piiKinds),
  custom: [],
  tails: [tailOf(builtInRules, 'i')],
}

function customRule({ kind, pattern, validate }: PiiSettings['custom'][number]): Rule {
  return {
    pattern: new RegExp(pattern, `${new RegExp(pattern).flags.replace(/[gy]/g, '')}g`),
    judge: ({ 0: value, index }) => !!value && (!validate || validate(value)) && spanOf(kind, index, value),
  }
}

/** Compiles the options, all but `known`. */
export function createDetector({ kinds, allow, custom }: PiiSettings): Detector {
  const rules = custom.map(customRule)
  return {
    kinds: new Set([...kinds, ...custom.map(({ kind }) => kind)]),
    allowed: allow.length ? new Set(allow.map(identityOf)) : undefined,
    custom: rules,
    tails: [
      ...defaultDetector.tails,
      ...rules.map((rule) => tailOf([rule], rule.pattern.flags.replace(/[gm]/g, ''))),
    ],
  }
}

/** A copy of a detector with a lexicon of its own, which starts with the given values. */
export function withLexicon(detector: Detector, known?: KnownValues): Detector & { lexicon: Lexicon } {
  const lexicon = new Lexicon()
  for (const kind in known) for (const value of [known[kind]].flat()) lexicon.add(value ?? '', kind)
  const kinds = known ? new Set([...detector.kinds, ...Object.keys(known)]) : detector.kinds
  return { ...detector, kinds, lexicon }
}
