import { ADVICE } from './advice-rules.js'
import { fold } from './fold.js'
import type { Rule } from './judge.js'
import type { GuardrailRule, Settings } from './options.js'
import { HIGH_RISK, PROMISE } from './rules.js'
import { NOT } from './words.js'

/** A pattern for any of some plain phrases. It has no repeats, so no phrase can slow matching down. */
const anyPhrase = (phrases: string[] = []) =>
  phrases
    .map((phrase) =>
      [...fold(phrase).replace(/\s|[.。!?]$/g, '')]
        .map((char) => char.replace(/[!-/:-@[-^{-~]/, '\\$&'))
        .join('\\s?')
        .replace(/^(?=\w)|(?<=\w)$/g, '\\b'),
    )
    .filter(Boolean)
    .join('|')

/** The `phrases` and `rules` options, in the form of the built-in rules. */
export const ownRules = ({ phrases, rules }: Settings): Rule[] =>
  [
    { id: 'phrases.question', side: 'question' as const, flag: HIGH_RISK, match: phrases.question },
    { id: 'phrases.advice', side: 'answer' as const, flag: ADVICE, match: phrases.advice },
    { id: 'phrases.promise', side: 'answer' as const, flag: PROMISE, match: phrases.promise },
    ...rules,
  ]
    .map((rule: GuardrailRule) => ({
      ...rule,
      match: anyPhrase(rule.match),
      near: anyPhrase(rule.near),
      unless: anyPhrase(rule.unless),
      notAfter: NOT,
    }))
    .filter((rule) => rule.match)
