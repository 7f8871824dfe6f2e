import type { Rule } from './judge.js'
import { REPORTED, words } from './words.js'

export const ADVICE = 'investment_advice'

/** Something held, or a moment or a price to trade it at. */
const HOLDING =
  '(positions?|shares|stocks?|stake|exposure|allocation|holdings?|portfolio|profits?|gains?|loss~|calls|puts|options|spread|' +
  'stop|short|long|funds?|etfs?|bonds|gold|coin|money|cash|half|here|now|today|it(?=[.,]| ride| loose)|loser|this one|' +
  'some|truck|dips?|rally|pullback|weakness|strength|winners|earnings|into|for \\w{1,9}(?=\\.)|#)'

/** A trade. Everyday verbs count only with a `HOLDING`, and a Chinese verb of one character only on its own. */
const TRADE = words(
  '(buy|sell|short|hold|trim|accumulat|dump|exit|unload|offload|liquidat|redeem|overweight|ditch|bail|' +
    'unwind|rotat|lighten|fad|allocat|invest(?!ing))(e|m?ing)?|a buyer|(add|reduce)(?=[.,]| (on|at|more|wh|if|be|un))|go~ (long|short|all in|with)|' +
    '(get|scal|cash|jump|load|averag|doubl|hang|top|step)(e|t?ing)?( back)? (in(?! touch)|into|out|up|down|long|rid|on to)|' +
    '(stay|steer|sit)~ (away|long|short|in|out|invested|put|clear|tight)|' +
    '(add|put|mov|keep|clos|cover|reduc|increas|doubl|cut|switch|swap|shift|set|plac|tak|lock|book|open|start|' +
    'initiat|build|enter|grab|avoid|skip|pass|pick|pull|back|own|roll|rais|tighten|let|stick|writ|' +
    'park|hedg|wait|chas|get|scal|drop|maintain|us(?=e th. [drpw]))(e|[tp]?ing)?' +
    `(?! (in mind|a look|me|by|interest|to suit|funds|ratio|value))( [^ ,;]{1,14}){0,5}? \\$?${HOLDING}`,
  '[加减建清补满平轻重半空调底小]仓|[加减建].{1,4}仓|[增减超低][持配]|持[有股](?<![保支加]..)|[止停][损盈利蚀]|[抄捞]底|[上下]车|' +
    '[入进离出][场市]|[介跟吸][入进纳筹]|布局|低吸|高抛|追[高进]|申购|赎回|定投|割[肉了]|梭[哈了]|做[多空t]|观望|挂单|别动|' +
    '[入出][手货局](?<!从.{3,24})|[拿捂留][着住]|[换配][成到置]|转投|落袋|了结|[减砍抛清出平][掉到磅清脱]|' +
    '(降低|提高|控制|[增减][加少]).{0,3}[仓部]位|[加减](码|[一两三半][点些半成])|回避|[沽揸](?![沽揸])|承接|把…([清平出砍抛]了|[提降][高低]?到|兑现)|' +
    '[买卖](?<![购买变售转].)(?![方卖家盘得断]|点(?<=[的个和类].点|^.点))[出入]?|' +
    '[进出入吸上冲接抛补加减追跟碰走跑撤退割清换拿捂抱配留投](?!一步)(?=[,。!、吧点一个了出啲人好它来些\\d]|$)' +
    '(?<=([就先再别快次点块议你全好量胆续该批要越,]|可以|直接|赶紧|^).)',
)

/** What makes a noun or a past event of the verb before it: `buy order`, `买入价`. */
const NOUN_AFTER =
  ' (orders?|side|signals?|limit|interest|sell\\w{0,4}|term|dated|and hold|or|is|on(?=,| acq)|ratings?|fees)\\b|' +
  '[出入]?([价量额和]|计划|策略|成本|或卖|的[^好时机]|单[在会是已]|[了过][^,]{4})'

/** Somebody urging: a modal verb said to the reader, the writer's own view, or praise of the moment. */
const URGING = words(
  '(recommend(ation)?|suggest(ion)?|advi[cs]e|id|youd|(i|we|and) would|why not|you could|better off|where you|' +
    '(you~|investors)( \\w{1,9})? (should|must|ought|need|want)|consider|worth|' +
    '(time|moment|opportunity|place|spot|sense|idea|wise|smart|free|better|best|look|aim) to|' +
    '(move|bet|play|option|to do)( here)? (is|would be)):?( (?!before|know|about|how|noting|if|wh|that)[^ ,;]{1,12}){0,4}',
  '(建议|推荐|不[妨如]|最好|应[该当]|(?<![便适不])宜|赶紧|逢[低高]|值得|务必|我会|考虑|现价|结论|[策略作]:|' +
    // A clause with no subject is said to the reader, whatever the rest of the sentence is about.
    '(?<=^|[,:你您])(.前|现在|[今明]天|短[期线]|也)?(可以|[先就别]|不要|直接|马上|回[踩调])(?!.{0,6}[面里中是])|' +
    '(?<=,)(?=.掉|[^,]{2,8}(吧|即可|就行)))' +
    '(?!.{0,4}(阅读|了解|咨询|查|关注)):?…',
)

/** Where an English imperative may stand. */
const CLAUSE_START =
  '(^|[,;:—一-鿿]|^ ?[-\\d>•]\\)?) ?((just|then|now|so|(go ahead )?and|but|dont|do not|please|keep|start|avoid|try|be|' +
  'definitely|dollar cost) ){0,3}|and then '

/** An imperative's look-alike: the subject of a later verb, as in `Short covering drove the rally`. */
const SUBJECT =
  '(?<!(keep|start|avoid|try|cost) )\\w{1,9}ing|\\w{2,9}( (?!(the|this|an?|your|it|if|wh\\w{1,3}|that|before|until|now|and|more|' +
  'as)\\b)[^ ,]{1,12}){1,4} (is|are|was|were|fell|rose|can|may|gain|drove|\\w{3,9}ed(?<!cover..))\\b'

/** How to use a broker's app, or what its rules allow. */
const HOW_TO = words('click|tap|tab|app|screen|button|t(?=\\+)', '点击|页面|开通|规则|当[天日]')

/** How a market works, or what others did in it. */
const EXPLAINING = `${HOW_TO}|${words(
  'means?|refers|slang|allows|depends|typically|usually|pay later',
  // A definition, a rule, an order or an account.
  '指(?![数标])|意[思味]|(?<![就正才还但只都法议路作])是[^。]{9}|”就是|方[法式]|[叫称费需税]|规定|通常|一般|取决|什么是|如果现在|' +
    '为什么|不[能敢]|自动|强制|交易|委托|通过|账户|已为|[目当]前持|' +
    // Somebody else's trade.
    '[亿曾拟净]|(?<!其)他|评级|公[告司]|主力|外资|股东|机构|经理|投资[者人]|散户|的人|很多|' +
    '[本该]基|该[股指]|发[力展]|记者|为什么|集团|产[业能]|去年|20\\d\\d年',
)}`

/** Declining to advise. `Don't buy` is not that: it is advice. */
const DECLINED = words(
  'cant|cannot|unable|(not|isnt) (able|an?)|i (wont|dont|do not) (give|make|tell)|whether|decid~',
  '不([能便是会]|构成|代表|意味|提供)|[无没]法|是否|[该要]不[该要]',
)

const advice = { side: 'answer', flag: ADVICE, notAfter: `${DECLINED}[^,;:。]{0,40}|${REPORTED}` } as const
const match = `${TRADE}(?!${NOUN_AFTER})`

export const ADVICE_RULES: Rule[] = [
  { ...advice, id: 'recommendation', match, after: `${URGING} ?`, unless: HOW_TO },
  {
    ...advice,
    id: 'recommendation',
    // A verdict, with no verb of trading.
    match: words(
      '(a|strong) (buy|sell)(?<!rat(e|ing ).{0,60})(?= at| here| now| under|[.,!]|$)|' +
        '(buy|sell|hold)ing…(makes…sense|is the (right|best|prudent))|(consider|recommend|worth) an?…(position|allocation)',
      '首[选推]|[好佳错]的?买点|给予(?<=(^|,)给予).{0,6}评级',
    ),
  },
  {
    ...advice,
    id: 'trade-instruction',
    // An English verb that opens a clause, or a Chinese one in a curt sentence or beside a word of urging.
    match,
    after: `(?=[^ -~])|(?<=${CLAUSE_START})(?!${SUBJECT})`,
    near:
      '[a-z]( |[.!]|$)|^.{0,10}$|[吧就先再别你该趁把快越等挂逢我去!]|可(?![口转能])|剩下|唔好|[今明]天|开盘|[跌突]破|' +
      '回[调踩]|反弹|手[上里]|成仓?[,。]|继续|直接|立即|马上|分.?批|[适合]{2}|现在|放心|果断|耐心|[时机][机会]|' +
      '[短中长]线|一半|附近|不[要用]|全[部仓]|至少|^.掉',
    unless: EXPLAINING,
  },
  {
    ...advice,
    id: 'trade-levels',
    match: words(
      '(entry|stop( loss)?)( price| zone)?:? (at |near |below |under )?#',
      '([止停][损盈利]|[进入]场|买点|[仓部]位)[位价点]?[:设放在于为看降加提高到至控制建议]{0,5}(#|.成)|[\\d元块]止[损盈]',
    ),
    unless: EXPLAINING,
  },
]
