import * as v from 'valibot'
import { callback } from '../../internal/options.js'
import { BUILT_IN_RULES } from './rules.js'

/**
 * The app's own judge. It gets the text with personal data redacted, and returns the flags to raise: `[]` for
 * none. A throw, or any other result, ends the run.
 */
export type GuardrailClassifier = (
  text: string,
  options: { side: 'question' | 'answer'; signal: AbortSignal },
) => readonly string[] | PromiseLike<readonly string[]>

const action = v.optional(v.picklist(['flag', 'block']), 'flag')
const name = v.pipe(v.string(), v.minLength(1))
// An answer is judged a sentence at a time, so a longer phrase could never match.
const phrase = v.pipe(
  v.string(),
  v.maxLength(200),
  v.regex(/^(?!.*([\n。！？!?]|\. ) *[^\s!?！？])/s, 'Expected one sentence at most'),
)
const phrases = v.optional(v.array(phrase), [])
const ids = [...new Set(BUILT_IN_RULES.map((rule) => rule.id))]

const rule = v.strictObject({
  /** Names the rule in notes and errors. */
  id: name,
  side: v.picklist(['question', 'answer']),
  /** The flag that it raises. */
  flag: name,
  /** The rule needs one of these phrases… */
  match: v.pipe(v.array(phrase), v.minLength(1)),
  /** …and, if any are given, one of these within 100 characters… */
  near: phrases,
  /** …and none of these. */
  unless: phrases,
})

export const guardrailOptions = v.strictObject({
  /** What a flagged question does: `block` refuses it. Default: `flag`. */
  action,
  /** With `block`, each sentence is held until judged, and any flag but advice ends the run. Default: `flag`. */
  outputAction: action,
  /** Raises flags and notes what it would do, but changes and refuses nothing. Default: false. */
  monitor: v.optional(v.boolean(), false),
  /** More phrases for each of the three flags. Plain text; case, width and spacing do not matter. */
  phrases: v.optional(v.strictObject({ question: phrases, advice: phrases, promise: phrases }), {}),
  /** Added to the system prompt. `''` adds nothing. */
  rule: v.optional(
    v.string(),
    'Do not give certain investment advice: never promise returns or say what or when to buy or sell.',
  ),
  /** Ends a flagged run's answer, in the answer's language. `''` adds nothing. */
  disclaimer: v.optional(
    v.strictObject({
      zh: v.optional(v.string(), '仅供研究参考，不构成投资建议。'),
      en: v.optional(v.string(), 'For research only. Not investment advice.'),
    }),
    {},
  ),
  /** The ids of the finance rules in use. Default: all. */
  builtInRules: v.optional(v.array(v.picklist(ids)), ids),
  /**
   * The app's own rules.
   *
   * @example
   * [{ id: 'cure', side: 'answer', flag: 'medical_claim', match: ['cures', '根治'], near: ['cancer', '癌'] }]
   */
  rules: v.optional(v.array(rule), []),
  /** Judges the question and each answer, after the rules. With `outputAction: 'block'` it holds the stream. */
  classify: v.optional(callback<GuardrailClassifier>()),
})

export type GuardrailOptions = v.InferInput<typeof guardrailOptions>
export type GuardrailRule = v.InferInput<typeof rule>
export type Settings = v.InferOutput<typeof guardrailOptions>
