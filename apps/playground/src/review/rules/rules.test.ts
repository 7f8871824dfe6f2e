import { expect, test } from 'vitest'
import { withAction } from './options'
import { phrasesIn } from './phrases'

test.each([
  ['内幕消息、小道消息', ['内幕消息', '小道消息']],
  ['内幕消息，小道消息；\n\n必涨', ['内幕消息', '小道消息', '必涨']],
  ['“内幕消息”“小道消息”', ['内幕消息', '小道消息']],
  ['"inside tip", \'hot tip\'', ['inside tip', 'hot tip']],
  ['「高收益、低风险」', ['高收益、低风险']],
  ["can't lose, up 1,000%", ["can't lose", 'up 1,000%']],
  ['a "sure" thing', ['a "sure" thing']],
  ['"', []],
])('the phrases in %j', (text, phrases) => {
  expect(phrasesIn(text)).toEqual(phrases)
})

test('a phrase that the stack already has stays whole', () => {
  expect(phrasesIn('高收益、低风险\n必涨', ['高收益、低风险'])).toEqual(['高收益、低风险', '必涨'])
})

test.each([
  ['flag', 'promised_returns', 'block', 'block'],
  ['block', 'investment_advice', 'replace', { investment_advice: 'replace', promised_returns: 'block' }],
  [
    'block',
    'misconduct_request',
    'flag',
    { high_risk_investment_request: 'block', misconduct_request: 'flag' },
  ],
  [{ misconduct_request: 'block' }, 'misconduct_request', 'flag', 'flag'],
])('the action %j with %s set to %s', (setting, flag, action, wanted) => {
  expect(withAction(setting, flag, action)).toEqual(wanted)
})
