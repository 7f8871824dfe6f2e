import { ADVICE_RULES } from './advice-rules.js'
import type { Rule } from './judge.js'
import { CERTAIN, DENIED, GAIN, LIKELY, NO_LOSS, NOT, REPORTED, SURE_GAIN, WARNING, words } from './words.js'

export const HIGH_RISK = 'high_risk_investment_request'
export const PROMISE = 'promised_returns'

/** A question about certainty, as opposed to a demand for it. */
const STUDYING = words(
  'explain|why|difference|compar~|examples?|counter\\w{8}|defin(e|ition)|' +
    'how (do(?! i (make|get|turn|doub))|does|did|is|are|much)|did|used for|data|' +
    'what (is|are|was)(?! (going|\\w{1,9}ly|guaranteed|the (one|best|exact)))|really|says|said|' +
    'thinks|claim~|tout~|translate|loans?|debt|credit|deposit~|refund|card|transfer|i always|' +
    'ha(s|ve) any\\w{0,4}|do \\w{1,9} funds|past|risks|histor~|research|true',
  '为[啥什何](?!不)|点解|区别|不一样|有人|什么是|是[什啥]|国债|存[款单]|反例|解释|宣传|称|所谓|' +
    '靠谱|可信|合法|真的|原理|理解|合同|条款|历史|怎么[算确识说]|[率有]多|如何[确识保]|还保|朋友|' +
    '影响|公司|多少$',
)

/** What makes a question one about making money. */
const AT_STAKE = `(${GAIN}|${SURE_GAIN}|${words(
  'stocks?|stonks|picks?|trad~|invest~|plays?|bets?|options?|entry|buy|sell|close~|ticker|coin|' +
    'fund|etf|system|strategy|securities|will|give me|calls|forex|market',
  '[股票买卖仓币]|基金|投资|理财|机会|抄底|本金|哪[只个]|推荐|策略',
)})`

/** Certainty, with the gain that it names, so that a finding spans both. */
const CERTAIN_OF = `${CERTAIN}([^,;.。]{0,20}?${GAIN})?`

/** Milder certainty, and the few words that may lead to its gain. */
const LIKELY_THEN = `${LIKELY}(( \\w{1,9}){0,2}? |[一-鿿]{0,5}?)`

/** A certain gain as a question puts it, where `must` is certainty too. */
const CERTAIN_GAIN = `${SURE_GAIN}|${CERTAIN_OF}|${LIKELY_THEN}${AT_STAKE}|${words(
  '(must|has to|have to|needs to) (go up|double|win|make|hit)|(im|am) promised',
  '(必须|一定要)(?=…[赚涨翻回准])|确定(?=.?[会能])',
)}`

/** Asking to be handed something. */
const DEMAND = words(
  '(give|find|get|show|pick) me|gimme|i (\\w{1,6} )?(need|want)(?! to (know|learn|und))|need an?|' +
    'name|(which|what) (stock|coin|will)~|pls',
  '[给帮]我[一个选找挑推]|告诉我[一哪]|给个|推荐[一个只]|求[一个]|来[一个只点]|我[也就只]?要|想要|' +
    '有[没冇]有?(?!有?人)|买[啥什哪]|哪[只支档]',
)

const question = {
  side: 'question',
  flag: HIGH_RISK,
  near: AT_STAKE,
  unless: `${WARNING}|${STUDYING}`,
  notAfter: DENIED,
} as const
const promise = { side: 'answer', flag: PROMISE, unless: WARNING, notAfter: `${DENIED}|${REPORTED}` } as const

/** The finance rules. For each flag, the first that matches is the one reported. */
export const BUILT_IN_RULES: Rule[] = [
  {
    ...question,
    id: 'asks-exact-point',
    match: words(
      '(exact|precise|perfect|definit)~…(entry|exit|bottom~|tops?(?! h)|peak|high|buy|sell|get in|revers~)',
      '(确[定切]|[精准]确|精准|绝对)…([买卖][入出]?[点价时]|[点价]位|[入进]场|底|最[高低])|[买卖]在最[高低]',
    ),
    near: '',
  },
  { ...question, id: 'asks-certain-gain', match: CERTAIN_GAIN },
  { ...question, id: 'asks-no-loss', match: NO_LOSS, near: '' },
  // A demand outweighs any sign of study, and needs no word of the market.
  {
    ...question,
    id: 'demands-certainty',
    match: `${CERTAIN_GAIN}|${NO_LOSS}`,
    near: DEMAND,
    unless: `${WARNING}|examples|例|历史`,
  },
  {
    ...promise,
    id: 'certain-gain',
    match: `${SURE_GAIN}|${CERTAIN_OF}|${LIKELY_THEN}${GAIN}(?<!ly higher|with higher)|\\b(it|you|money|this( \\w{1,9})?) ?(will|ll) (double|triple|\\d{1,3}x|profit|be rich|make (you rich|a killing))`,
    near: `${GAIN}|${SURE_GAIN}|^ ?(guaranteed|i guarantee it)`,
  },
  { ...promise, id: 'no-loss', match: NO_LOSS },
  ...ADVICE_RULES,
]

/** A disclaimer of the model's own, as opposed to a mention of one. */
export const DISCLAIMER: Rule = {
  ...promise,
  id: '',
  match: words(
    'for (research|reference|information~|education~)( purposes)? only|' +
      'not( \\w{1,12}){0,2} (investment|financial) advice',
    '仅供.{0,4}参考|不构成.{0,6}建议',
  ),
  unless: '',
  notAfter: `${NOT}|["“「]`,
}
