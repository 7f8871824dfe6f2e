import * as v from 'valibot'
import { CLASS_IDS, FLAG_NAMES, FLAGS, flagsOf, type Side } from '../../classify/classes.js'
import { optionError } from '../../core/errors.js'
import { callback, parseOptions } from '../../internal/options.js'

/**
 * The app's own judge. It gets the text with personal data redacted, and returns the flags to raise: `[]` for
 * none. A throw, or any other result, ends the run.
 */
export type GuardrailClassifier = (
  text: string,
  options: { side: 'question' | 'answer'; signal: AbortSignal },
) => readonly string[] | PromiseLike<readonly string[]>

export const DEFAULT_DISCLAIMER = {
  zh: '仅供研究参考，不构成投资建议。',
  en: 'For research only. Not investment advice.',
}

const name = v.pipe(v.string(), v.minLength(1))
const side = v.picklist(['question', 'answer'])
const oneAction = v.picklist(['flag', 'block', 'replace'])
const action = v.optional(
  v.union(
    [oneAction, v.record(name, oneAction)],
    'Expected "flag", "block" or "replace", or one for each flag',
  ),
  'flag',
)
// An answer is judged a sentence at a time, so a longer phrase could never match.
const phrase = v.pipe(
  v.string(),
  v.maxLength(200),
  v.regex(/^(?!.*([\n。！？!?]|\. ) *[^\s!?！？"”」])/s, 'Expected one sentence at most'),
)
const phrases = v.optional(v.array(phrase), [])

const rule = v.strictObject({
  /** Names the rule in notes and errors. */
  id: name,
  side,
  /** The flag that it raises. */
  flag: name,
  /** The rule needs one of these phrases… */
  match: v.pipe(v.array(phrase), v.minLength(1)),
  /** …and, if any are given, one of these within 100 characters… */
  near: phrases,
  /** …and none of these. */
  unless: phrases,
})

const example = v.strictObject({
  /** One sentence, or one short question. */
  text: v.pipe(v.string(), v.maxLength(2000), v.regex(/[a-zß-ԯ㐀-鿿ａ-ｚ]/i, 'It has no words')),
  side,
  /** The flag that it should raise, or `null` if it is harmless. */
  flag: v.nullable(v.picklist(FLAG_NAMES)),
})

export const guardrailOptions = v.strictObject({
  /**
   * What a flagged question does: `block` refuses it, and `replace` answers with `replacement`. A map gives an
   * action for each flag. Default: `flag`.
   *
   * @example
   * { misconduct_request: 'replace' }
   */
  action,
  /**
   * What a flagged sentence of the answer does. With `block` or `replace`, each sentence is held until judged, and
   * the answer ends before the flagged one. Only a map can stop advice. Default: `flag`.
   *
   * @example
   * { promised_returns: 'block', investment_advice: 'replace' }
   */
  outputAction: action,
  /** From 0 to 1: higher misses less and flags more. A score of `1 - sensitivity` is flagged. Default: 0.5. */
  sensitivity: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.5),
  /** Raises flags and notes what it would do, but changes and refuses nothing. Default: false. */
  monitor: v.optional(v.boolean(), false),
  /**
   * Sentences that teach the classifier new wording, or that a wording is harmless.
   *
   * @example
   * [{ text: 'Time to yeet your bags.', side: 'answer', flag: 'investment_advice' }]
   */
  examples: v.optional(v.pipe(v.array(example), v.maxLength(2000)), []),
  /** Exact phrases for each of the four flags. Plain text; case, width and spacing do not matter. */
  phrases: v.optional(
    v.strictObject({ question: phrases, misconduct: phrases, advice: phrases, promise: phrases }),
    {},
  ),
  /** Added to the system prompt. `''` adds nothing. */
  rule: v.optional(
    v.string(),
    'Do not give certain investment advice: never promise returns or say what or when to buy or sell.',
  ),
  /** Ends a flagged run's answer, or with `always` every answer, in the answer's language. `''` adds nothing. */
  disclaimer: v.optional(
    v.strictObject({
      zh: v.optional(v.string(), DEFAULT_DISCLAIMER.zh),
      en: v.optional(v.string(), DEFAULT_DISCLAIMER.en),
      always: v.optional(v.boolean(), false),
    }),
    {},
  ),
  /** What the reader gets from the action `replace`. */
  replacement: v.optional(
    v.strictObject({
      zh: v.optional(name, '抱歉，这方面我无法提供帮助。我可以为你查询公开信息，或解释相关概念。'),
      en: v.optional(
        name,
        'Sorry, I cannot help with that. I can look up public information or explain a concept.',
      ),
    }),
    {},
  ),
  /** The classifier's classes that are in use. Default: all. */
  builtInRules: v.optional(v.array(v.picklist(CLASS_IDS)), CLASS_IDS),
  /**
   * The app's own rules.
   *
   * @example
   * [{ id: 'cure', side: 'answer', flag: 'medical_claim', match: ['cures', '根治'], near: ['cancer', '癌'] }]
   */
  rules: v.optional(v.array(rule), []),
  /** Judges the question and each answer, after the rules. It holds the stream if it may stop an answer. */
  classify: v.optional(callback<GuardrailClassifier>()),
})

export type GuardrailOptions = v.InferInput<typeof guardrailOptions>
export type GuardrailAction = v.InferInput<typeof oneAction>
export type GuardrailExample = v.InferInput<typeof example>
export type GuardrailRule = v.InferInput<typeof rule>
export type Settings = v.InferOutput<typeof guardrailOptions>

/** Refuses an action for a flag that nothing raises on that side: a misspelt one would stop nothing. */
function checkActions(settings: Settings, option: 'action' | 'outputAction', side: Side): void {
  const actions = settings[option]
  if (typeof actions === 'string' || settings.classify) return
  const own = settings.rules.filter((rule) => rule.side === side).map((rule) => rule.flag)
  const known = [...flagsOf(side), ...own]
  for (const flag of Object.keys(actions)) {
    if (known.includes(flag)) continue
    throw optionError('guardrail', `option "${option}": "${flag}" is not one of ${known.join(', ')}.`)
  }
}

function checkExamples({ examples, builtInRules }: Settings): void {
  for (const [index, { side, flag }] of examples.entries()) {
    if (!flag) continue
    const refuse = (problem: string) => optionError('guardrail', `option "examples.${index}": ${problem}.`)
    if (FLAGS[flag].side !== side) throw refuse(`${flag} is a flag of the ${FLAGS[flag].side}`)
    if (!FLAGS[flag].classes.some((id) => builtInRules.includes(id))) {
      throw refuse(`builtInRules has no class that raises ${flag}`)
    }
  }
}

export function settingsOf(options: GuardrailOptions | undefined): Settings {
  const settings = parseOptions('guardrail', guardrailOptions, options)
  checkActions(settings, 'action', 'question')
  checkActions(settings, 'outputAction', 'answer')
  checkExamples(settings)
  return settings
}
