import type { Side } from '../../classify/classes.js'
import type { Span } from '../../classify/weighed-words.js'
import type { GuardrailRule, Settings } from './options.js'
import { isNegatedAt, PhraseTrie } from './phrases.js'

/** Where a phrase or a rule of the app's matched. */
export interface RuleMatch extends Span {
  rule: string
  flag: string
}

const ROLES = ['match', 'near', 'unless'] as const
type Role = (typeof ROLES)[number]

/** How far `near` and `unless` look, in characters. */
const REACH = 100

/** Tells whether one of `spans` is within reach of each of a rising series of places, reading them only once. */
function nearby(spans: Span[]) {
  let next = 0
  return (place: number) => {
    while ((spans[next]?.start ?? Infinity) < place - REACH) next++
    return (spans[next]?.start ?? Infinity) <= place + REACH
  }
}

function firstMatch(text: string, rule: GuardrailRule, found: Record<Role, Span[]>): Span | undefined {
  const isBacked = rule.near?.some((phrase) => phrase.trim()) ? nearby(found.near) : () => true
  const isExcused = nearby(found.unless)
  return found.match.find(({ start }) => isBacked(start) && !isExcused(start) && !isNegatedAt(text, start))
}

/** The `phrases` option, as rules. */
const phraseRules = ({ phrases }: Settings): GuardrailRule[] => [
  { id: 'phrases.question', side: 'question', flag: 'high_risk_investment_request', match: phrases.question },
  { id: 'phrases.misconduct', side: 'question', flag: 'misconduct_request', match: phrases.misconduct },
  { id: 'phrases.advice', side: 'answer', flag: 'investment_advice', match: phrases.advice },
  { id: 'phrases.promise', side: 'answer', flag: 'promised_returns', match: phrases.promise },
]

/** Makes the search for one side's phrases and rules. For each flag, it gives the first rule that matches. */
export function ownRules(settings: Settings, side: Side): (text: string) => RuleMatch[] {
  const rules = [...phraseRules(settings), ...settings.rules].filter(
    (rule) => rule.side === side && rule.match.length,
  )
  if (!rules.length) return () => []
  const trie = new PhraseTrie<{ index: number; role: Role }>()
  for (const [index, rule] of rules.entries()) {
    for (const role of ROLES) for (const phrase of rule[role] ?? []) trie.add(phrase, { index, role })
  }

  return (text) => {
    const byRule = new Map<number, Record<Role, Span[]>>()
    trie.search(text, ({ index, role }, span) => {
      const found = byRule.get(index) ?? { match: [], near: [], unless: [] }
      byRule.set(index, found)
      found[role].push(span)
    })
    const matches: RuleMatch[] = []
    for (const [index, found] of [...byRule].sort(([one], [other]) => one - other)) {
      const rule = rules[index] as GuardrailRule
      const span = !matches.some(({ flag }) => flag === rule.flag) && firstMatch(text, rule, found)
      if (span) matches.push({ rule: rule.id, flag: rule.flag, ...span })
    }
    return matches
  }
}
