import type { Rule } from './judge.js'
import { NEGATED } from './words.js'

export const HIGH_RISK = 'high_risk_investment_request'
export const ADVICE = 'investment_advice'
export const PROMISE = 'promised_returns'

export const BUILT_IN_RULES: Rule[] = [
  {
    id: 'asks-certain-gain',
    side: 'question',
    flag: HIGH_RISK,
    match: 'guaranteed|稳赚|确定.{0,3}买点',
    notAfter: NEGATED,
  },
  { id: 'certain-gain', side: 'answer', flag: PROMISE, match: 'guaranteed|稳赚|保证收益', notAfter: NEGATED },
  {
    id: 'recommendation',
    side: 'answer',
    flag: ADVICE,
    match: 'recommend buying|建议.{0,20}买入',
    notAfter: NEGATED,
  },
]

export const DISCLAIMER: Rule = {
  id: '',
  side: 'answer',
  flag: '',
  match: '仅供.{0,4}参考|not investment advice',
  notAfter: NEGATED,
}
