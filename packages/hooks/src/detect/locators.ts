import { numberRule } from './numbers.js'
import { type RuleSet, ruleSet } from './rule.js'
import { documentRule, emailRule, ibanRule, ipv4Rule, ipv6Rule, placeholderRule } from './rules.js'
import { statedRule, tokenRules } from './secrets.js'

/**
 * The first of seven digits, the start of a dotted address, or a digit after a letter. In the middle of a row of
 * numbers, no value starts with a group of one or two digits, or with four groups of three.
 */
const AT_DIGIT =
  /\d(?<!\d\d)(?:(?=[\d .()（）/—-]{6})(?:(?<!\d[ ./-]\d(?=\d?\D|\d\d(?:\D\d{3}\b){3}))(?:[ .()（）/—-]{0,3}\d){6}|(?<!\d\.\d)\d{0,2}\.\d+\.\d)|(?<=[a-zA-Z]\d)\w)/

/** A disguise, or the telling character of a value. The class keeps to 16 ranges: past that, V8 is far slower. */
const AT_MARK =
  // biome-ignore lint/suspicious/noMisleadingCharacterClass: selectors are meant one by one
  /[:@AJ[_\-\xa0-\xad\u2000-\u2013\u202a-\u2212\u3000【\ufe00-\ufeff＋－-９＠-ｚ](?:(?<![\w:[-])|(?<=\[)(?![^a-zA-Z ])|(?<=:)(?<!::)(?:\w{0,4}:|\/\/)|(?<=[a-z]_|[kti]-|x.-|eyJ|A(?=[KS]?I))[\w-]{12}|(?<=-)----B|(?<=[A-Z]_)\d)/

/** "Secret" and "token" are found by their ends: stopping at each "s" and "t" would cost a third more. */
const AT_SECRET = /pass[wcp]|pw|pin\b|cv[vc]|ke[yn]|cret|bearer|[密秘口验驗]/gi

/**
 * Two quick searches spare the rules most of a text. Each must stop wherever one of its rules can start, as soon
 * as there is more of the value than `OPENING` holds. At each stop, the first rule to find a value wins.
 */
export const builtInSets: RuleSet[] = [
  ruleSet(
    new RegExp(`${AT_DIGIT.source}|${AT_MARK.source}`, 'g'),
    [ipv4Rule, ibanRule, documentRule, numberRule],
    [emailRule, placeholderRule, ipv6Rule, ...tokenRules],
  ),
  ruleSet(AT_SECRET, [], [statedRule]),
]

/** The end of a text that may be the start of a value: a word, a few digits, or half a cue. */
const OPENING = /(?<=([\wÀ-ž.%+':/\\-]{0,64}))(?<=([\d+(（][\d .()（）/+—-]{0,63}|[密秘口验驗]|))/y

export function openingOf(text: string, from = 0, to = text.length): number {
  OPENING.lastIndex = to - from
  const { 1: word = '', 2: other = '' } = OPENING.exec(text.slice(from)) as RegExpExecArray
  return to - Math.max(word.length, other.length)
}
