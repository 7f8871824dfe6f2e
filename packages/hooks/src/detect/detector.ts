import { identityOf } from './fold.js'
import { piiKinds } from './kinds.js'
import { Lexicon } from './lexicon.js'
import { builtInSets } from './locators.js'
import { type Rule, type RuleSet, ruleSet, spanOf } from './rule.js'

/** Values by kind, such as `{ name: ['张三', 'San Zhang'] }`. A missing value is skipped. */
export type KnownValues = Record<string, string | readonly (string | null | undefined)[] | null | undefined>

interface CustomKind {
  kind: string
  pattern: string | RegExp
  validate?: (value: string) => boolean
}

export interface DetectorOptions {
  kinds?: readonly string[]
  allow?: readonly string[]
  custom?: readonly CustomKind[]
  /** The app's own keys, columns and labels, by the kind of value that stands under them. */
  fields?: Readonly<Record<string, readonly string[]>>
}

/** What to look for. */
export interface Detector {
  kinds: ReadonlySet<string>
  allowed?: ReadonlySet<string>
  /** The built-in rules, then each custom one. */
  sets: RuleSet[]
  lexicon?: Lexicon
}

export const defaultDetector: Detector = { kinds: new Set(piiKinds), sets: builtInSets }

function customSet({ kind, pattern, validate }: CustomKind): RuleSet {
  const { source, flags } = new RegExp(pattern)
  const kept = flags.replace(/[gy]/g, '')
  const judge: Rule['judge'] = ({ 0: value, index }) =>
    !!value && (!validate || validate(value)) && spanOf(kind, index, value)
  const rule = { pattern: new RegExp(source, `${kept}y`), judge }
  return ruleSet(new RegExp(source, `${kept}g`), [rule], [rule], kept.replace('m', ''))
}

/** Compiles the options, all but `known`. */
export const createDetector = ({ kinds = piiKinds, allow = [], custom = [] }: DetectorOptions): Detector => ({
  kinds: new Set([...kinds, ...custom.map(({ kind }) => kind)]),
  allowed: allow.length ? new Set(allow.map(identityOf)) : undefined,
  sets: [...builtInSets, ...custom.map(customSet)],
})

/** A copy of a detector with a lexicon of its own, which starts with the given values. */
export function withLexicon(detector: Detector, known?: KnownValues): Detector & { lexicon: Lexicon } {
  const lexicon = new Lexicon()
  for (const kind in known) for (const value of [known[kind]].flat()) lexicon.add(value ?? '', kind)
  const kinds = known ? new Set([...detector.kinds, ...Object.keys(known)]) : detector.kinds
  return { kinds, sets: detector.sets, allowed: detector.allowed, lexicon }
}
