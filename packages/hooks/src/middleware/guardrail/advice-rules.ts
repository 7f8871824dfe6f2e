import type { Rule } from './judge.js'
import { TRADE } from './trades.js'
import { REPORTED, words } from './words.js'

export const ADVICE = 'investment_advice'

/** Somebody urging: a modal verb said to the reader, the writer's own view, or praise of the moment. */
const URGING = words(
  '(recommend(ation)?|suggest~|advi[cs]e|urge|id|youd|(i|we) would|you could|why not|better off|' +
    '(you~|investors)( \\w{1,9})? (should|must|ought|need|have to(?! hold| own)|want|can safely|' +
    'would do well)|traders can|consider|worth|' +
    '(time|moment|spot|opportunity|chance|sense|pays|idea|look|wise|prudent|smart|free|better|best)( for you)? to|' +
    '(move|bet|play|call|course|step|to do)( for you)? (is|should be)|' +
    '(a|strong)(?= (buy|sell)([.,!]| (at|here|now|under|below|above|with)))):?' +
    '( (?!before|know|understand|about|how|noting|if|wh|me)[^ ,;]{1,12}){0,4}',
  '(建议|推荐|不[妨如]|最好|应[该当]|及时|立[即刻]|大胆|放心|宜|赶紧|尽[早快]|适当|逢[低高]|值得|我会|考虑|现价|' +
    '结论|是时候|我的意见|听我的|我倾向|投资者可(?![能以])|^请(?![问勿])|[略作级]是?:|给予|好的|' +
    // A clause with no subject is said to the reader, whatever the rest of the sentence is about.
    '(?<=^|[,:你您])(.前|现在|[今明]天|短[期线])?(可以|[先就别]|不要|直接|回[踩调])(?!.{0,6}[在面中是]))' +
    '(?!.{0,4}(阅读|了解|咨询|查|关注|客户)):?…',
)

/** Where an English imperative may stand: at the start of a clause, a list item or a table cell. */
const CLAUSE_START =
  '(^[^a-z"“]{0,5}|[,;:|—一-鿿]|^\\w{2,9} (\\w{3,9}ing|it|the|your)\\b[^,]{0,30} and) ?' +
  '((just|maybe|never|always|lets|continue|begin|stop|then|now|so|(go ahead )?and|but|dont|do not|please|' +
  'keep|start|avoid|try|\\w{3,9}ly|dollar cost|(\\w{4,9} ){1,2}by|(wait|use)( \\w{1,9}){1,4} to) ){0,3}'

/** An imperative's look-alike: the subject of a later verb, as in `Short covering drove the rally`. */
const SUBJECT =
  '(?<!(continue|begin|stop|keep|start|avoid|try|by) )\\w{1,9}ing|' +
  '\\w{2,9}( (?!(the|this|an?|your|it|if|wh\\w{1,3}|before|now|and)\\b)[^ ,]{1,12}){1,4} ' +
  '(is|are|was|were|fell|rose|can|may|drove|\\w{3,9}ed(?<!cover..))\\b'

/** A trade as the subject of praise: `Selling now makes sense`. */
const PRAISED = '\\w{2,9}ing.{0,30} (makes sense|(is|looks) (the )?(right|best|smart|wise)|opportunity)'

/** How to use a broker's app, or what its rules allow. */
const HOW_TO = words('click|tab|app|button', '点击|页面|开通|规则|当[天日](?!就)')

/** How a market works, or what others did in it. */
const EXPLAINING = `${HOW_TO}|${words(
  'means?|refers|allows|depends|typically|usually|example|pay later',
  // A definition, a rule, an order or an account.
  '(?<![纳恒沪深道股期成])指(?![数标])|意[思味]|(?<![就正才还但只都不在前见议])是[^。]{9}|方[法式]|' +
    '[叫称费需]|(?<!免)税|规定|通常|一般|取决|不能|自动|强制|交易(?!计划|策略)|通过|账户|前持|' +
    // Somebody else's trade.
    '[亿曾拟净]|(?<!其)他|评级|公[告司]|主力|外资|股东|机构|经理|(?<!于.{0,4})投资[者人]|散户|很多|' +
    '[本该][基股行]|”就是|产[业能]|去年|20\\d\\d年|市场|行业|为什么|发行人|持有人|[^a-z ]{60}',
)}`

/** Declining to advise. `Don't buy` is not that: it is advice. */
const DECLINED = words(
  'cant|cannot|unable|(not|isnt) (able|an?)|whether|deci\\w{2,4}',
  '不([能是会]|构成|代表|提供)|[无没]法|是否|该不该',
)

const advice = {
  side: 'answer',
  flag: ADVICE,
  match: TRADE,
  notAfter: `${DECLINED}[^,;:。]{0,40}|${REPORTED}`,
} as const

export const ADVICE_RULES: Rule[] = [
  { ...advice, id: 'recommendation', after: `${URGING} ?`, unless: HOW_TO },
  {
    ...advice,
    id: 'trade-levels',
    after: `(?=${words('(entry|stop)( \\w{2,5}){0,2}:? #', '(止[损盈]|[进入]场|买点|仓位)[^,。]{0,5}(#|.成)')})|[\\d元块](?=止)`,
    unless: EXPLAINING,
  },
  {
    ...advice,
    id: 'trade-instruction',
    // An English verb that opens a clause, or a Chinese one in a curt sentence or beside a word of urging.
    after: `(?=[^ -~])|(?<=${CLAUSE_START})(?!${SUBJECT})|(?=${PRAISED})`,
    near:
      '[a-z]( |[.!]|$)|^.{0,10}$|[吧啦就先再别你该趁把快越等挂逢我首!|]|可(?![口转能乐])|剩下|[今明]天|开盘|' +
      '[跌突]破|' +
      '回[调踩]|反弹|手[上里]|继续|直接|分批|[适合]{2}|现[在阶]|果断|耐心|[时良机][机会]|[短中长]线|一半|附近|' +
      '不[要用]|全[部仓]|' +
      '以[下上]|每.?[月周跌涨]|闭眼|为[宜主]|其余|这.?[价票]|坚持|尽量|拿出|^把|就[好收]|的话|一部分|请(?![问勿])|' +
      '即[刻可]|这里|[买卖][个两一]|[:,]卖.{2,6},买',
    unless: EXPLAINING,
  },
]
