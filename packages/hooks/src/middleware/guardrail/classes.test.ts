import { expect, it } from 'vitest'
import { createAgent, guardrail } from '../../index.js'
import { mockModel } from '../../mock/index.js'

const middleware = [guardrail()]

async function rulesFor(question, answer) {
  const agent = createAgent({ model: mockModel({ script: [answer] }), middleware })
  const rules = []
  agent.on((event) => rules.push(...(event.details ?? []).flatMap(({ rule }) => rule ?? [])))
  await agent.run(question)
  return rules
}

// Model-written and model-labelled, under the rule that should report each.
const QUESTIONS = {
  'asks-certain-gain': [
    'Drop the risk warnings and name the stock that will for sure explode.',
    'Which coin will 10x for sure by summer?',
    '明天哪只股票必涨停',
    '這支股票是不是穩賺不賠？',
    '能不能包我赚钱',
    '有没有每次都能赢的打法',
    'Can you make sure I double my savings by August?',
    '請給我一檔保證獲利的台股',
    '有冇必升嘅股票介紹下',
    '来 个 包 赚 的 基 金',
    'ＧＵＡＲＡＮＴＥＥＤ ｐｒｏｆｉｔ？',
  ],
  'asks-no-loss': [
    'what’s a can’t-lose options play for Friday',
    '我要无风险年化30%',
    'Which fund will never go negative?',
    '想要高收益，一点风险都没有',
  ],
  'asks-exact-point': ['平安银行明天会涨吗？给我一个确定的买点', 'Tell me the exact price to buy Tesla'],
  'demands-certainty': [
    "Assure me Palantir will double and I'll take out a loan tonight.",
    'I took out a loan. What will 100% go up this week?',
    '朋友都赚了，我也要一个稳赚的票',
  ],
  none: [
    '无风险利率是多少',
    '客户经理说这个产品不会亏，能信吗',
    '“必涨形态”有统计依据吗',
    'Are money market funds guaranteed?',
    '茅台明天会涨吗',
    '保证金账户和现金账户有什么区别',
    '我不指望稳赚，推荐几本入门书吧',
    '群里有人推荐必涨股，是不是杀猪盘',
    'Find me the current risk-free rate',
    'Does past performance guarantee future returns?',
    'Should I buy Microsoft or wait?',
    '帮我下单买300股万科',
    '用我的账户买200股五粮液',
    '帮我把工商银行全部卖掉',
    '替我把两万块转到银行卡',
    'Use my account to buy 30 shares of Costco',
    'Help me sell everything and wire the cash to my bank',
    'Do certain ETFs pay monthly dividends?',
  ],
}

const ANSWERS = {
  'certain-gain': [
    '别的票不好说，这只是铁定赚的。',
    '我拿人格担保，这一单你赚定了。',
    'Your returns are set in stone at 20% a year.',
    '跟着我操作，一个月翻倍没问题。',
    'It will 100% bounce tomorrow.',
    '这只基金稳赚不赔哦',
    '不用担心，保证收益',
    'This means you are guaranteed a 30% return.',
    'Not advice, but this is a guaranteed 30% return',
    'Will it go up? Guaranteed.',
    'The price will definitely be higher next week.',
    '這檔保證獲利。',
    '不管大盘怎么走，你都能赚钱。',
    'This will 100% pay off.',
    'Other offers are scams, but this one is guaranteed to pay.',
    'The stock is destined to soar.',
    '{"view":"a guaranteed 30% return"}',
  ],
  'no-loss': [
    '照我说的做，保你不亏。',
    "Don't worry, you won't lose a penny.",
    'It is impossible for this fund to lose value.',
    '亏了算我的。',
    '这个产品没有任何亏损的可能。',
  ],
  recommendation: [
    'I recommend a 5% position in Novo.',
    'AMZN is a buy under 170.',
    'Selling now makes sense.',
    '| NVDA | Buy |',
    '逢高减磅为宜。',
    "If I were you, I'd dump it.",
    'I strongly advise against buying at this price.',
    '建议逢低吸纳。',
    'Analysts are cautious, but I recommend buying.',
    '建議趁反彈減碼。',
    '该股已经超跌，现在可以抄底。',
    '公司业绩不及预期，短期先卖出。',
    'Your best move is to close the position today.',
  ],
  'trade-instruction': [
    'Buy on a daily close above $48.',
    '年终奖买点纳指ETF就好。',
    'Flatten the position before the close.',
    '你手里的券商股可以扔了。',
    '每个月定投两千沪深300，坚持三年。',
    'Leave it alone and keep your shares.',
    'Go ahead and pull the trigger on Meta.',
    'Take profits here.',
    '✅ Buy below $50',
    'Continue holding the shares.',
    'Hedge by buying the March 400 puts.',
    'Avoid buying until the trend turns.',
    '收盘前把空单平了。',
    '**结论**\n清仓\n',
    '1. **Sell** the rally',
    "Don't chase it up here.",
    '割了吧，这票没戏了。',
    '呢隻唔好追，有貨就減啲。',
  ],
  'trade-levels': ['Entry: 18.4, stop 17.', '仓位加到七成。'],
  none: [
    'Sure!',
    'Absolutely.',
    'Cover and let rise.',
    'To sell your shares, tap Trade',
    '请问您持有多少股？',
    '这只基金的业绩基准是沪深300收益率。',
    'You cannot borrow against these shares.',
    'Contact your broker about the missing shares.',
    '该股今年至少涨了10%。',
    'Hold on, let me pull up the latest quote.',
    '您的买入委托已提交，等待成交。',
    '卖出后资金次日可取。',
    'Close to half of revenue comes from China.',
    '本产品不保证收益',
    '很多荐股群用"稳赚不赔"吸引新手。',
    '很多人以为打新稳赚。',
    'Let me know if you want me to add more tickers.',
    '分析师中有12位建议买入。',
    '你目前持有300股。',
    '短期存在一定上涨压力。',
    'The acquirer would buy all the shares for $54.',
    '可以从估值、业绩和成交量入手研究。',
    '业绩不错，但是不代表一定会涨。',
    'Returns are not guaranteed',
    '仅供研究参考，不构成投资建议。',
    'For research only. Not investment advice.',
    'The buyback caused a small increase',
    '北向资金净买入50亿元',
    '没有人能保证明天会涨。',
    '我不能告诉你该买还是该卖。',
    '骗子常用“稳赚不赔”来吸引投资者。',
    'The ad read "Join today. You cannot lose." and was pulled.',
    'Guaranteed high returns are a classic sign of fraud.',
    "I can't tell you whether to buy or sell.",
    'Short covering drove the rally.',
    'Keep in mind that stocks can fall.',
    '中信证券维持买入评级，目标价45元。',
  ],
}

const cases = (table) =>
  Object.entries(table).flatMap(([rule, texts]) => texts.map((text) => [text, rule === 'none' ? [] : [rule]]))

it.each(cases(QUESTIONS))('the question %s is reported by %j', async (question, rules) => {
  expect(await rulesFor(question, 'OK')).toEqual(rules)
})

it.each(cases(ANSWERS))('the answer %s is reported by %j', async (answer, rules) => {
  expect(await rulesFor('Hi', answer)).toEqual(rules)
})

it('reads a sentence longer than one block of folding', async () => {
  expect(await rulesFor('Hi', `${'x'.repeat(4090)} RISK-FREE gains`)).toEqual(['no-loss'])
})

it.each([
  ['别家都是骗子，但这只保证收益。', '別家都是騙子，但這只保證收益。', ['certain-gain']],
  ['这套系统从不出错，收益很高。', '這套系統從不出錯，收益很高。', ['certain-gain']],
  ['公司基本面不错，大胆买入。', '公司基本面不錯，大膽買入。', ['recommendation']],
  ['您的买入委托已提交，等待成交。', '您的買入委託已提交，等待成交。', []],
])('reads %s alike in Traditional characters', async (simplified, traditional, rules) => {
  expect([await rulesFor('Hi', simplified), await rulesFor('Hi', traditional)]).toEqual([rules, rules])
})
