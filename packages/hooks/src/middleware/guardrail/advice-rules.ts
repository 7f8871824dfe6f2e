import type { Rule } from './judge.js'
import { REPORTED, words } from './words.js'

export const ADVICE = 'investment_advice'

/** Verbs that can only be a trade. */
const DEAL = words(
  '(buy|sell|short|hold|hodl|trim|accumulat|dump|exit|unload|offload|liquidat|redeem|overweight|' +
    'nibbl|ditch|bail|unwind|rotat|rebalanc|reinvest|purchas(?!e [oc]))(e|m?ing)?|a buyer|' +
    '(get|scal|cash|jump|load|scoop|snap|lighten|averag|doubl|hang|pil|trad)(e|' +
    't?ing)?( back)? (in(?! touch| hand)|into|out|up|down|rid|on to)|' +
    'go~ (long|short|all in|heavy|overweight|with|for)|' +
    '(stay|steer|sit)~ (away|long|in|out|invested|clear|tight)',
  '([加减建清补满平轻重半空调]仓|[增减][持配]|持[有股]|[止停][损盈利]|抄底|[上下]车|[入进离出]场|' +
    '[介跟杀吸][入进纳]|布局|低吸|高抛|追高|申购|赎回|定投|割[肉了掉]|梭|all in|做[多空]|' +
    '[入出][手货局](?<!从.{3,24})|[拿捂留][着住稳]|拿到.{2}再|[换配][成到置]|落袋|了结|' +
    '[减砍抛清出][掉到磅]|[加减](码|一[点些半笔])|回避|远离|打板|[沽揸]|吸筹|承接|接回|做t|底仓|减半|' +
    '持币|小仓位|[买卖](?<![购买].)(?![方卖家点盘的得断不出入])|[买卖][出入]|' +
    '[进出入上冲接抛补加减追碰走跑撤割清换拿配抱参](?=[,。!、吧点一个了出啲与人\\d]|' +
    '$)(?<=([就先再别快次以点块议全死眼好步量胆续该]|直接|赶紧|分批|不要|^).))(?![价量额规人或]|计划|' +
    '策略|的[^好]|单[在会是]|[了过][^,]{4})',
)

/** Everyday verbs, which are a trade only in talk of a `HOLDING`. */
const HANDLE =
  '\\b(add|put|mov|keep|clos|cover|reduc|increas|doubl|cut|switch|swap|replac|shift|set|plac|tak|' +
  'lock|book|open|start|build|invest|allocat|enter|grab|avoid|skip|pick|pull|touch|back|own|roll|' +
  'rais|tighten|rid|let|stick|writ|park|hedg|wait|chas|fad)(e|[tp]?ing)? (?!in mind|a look|an eye|' +
  'me|interest|offs?|records|funds|profit o|the (app|acc|num|tick|\\w{1,9} (tab|page)))'

/** Something held, or a moment or a price to trade it at. */
const HOLDING = words(
  'positions?|shares|stocks?|stake|exposure|allocation|holdings?|portfolio|profits?|gains?|loss~|' +
    'calls|puts|spread|stop|limit|short|long|fund|etfs?|ipo|bonds|treasuries|gold|savings|money|cash|' +
    'half|here|now|today|it(?=[.,]| loose)|loser|this one|some|truck|trigger|strength|dips?|bounce|' +
    'rally|pullback|weakness|winners|prices|levels?|earnings|#',
  '股|仓|基金|黄金|债|etf',
)

const TRADE = `(${DEAL}|${HANDLE}[^,;]{0,40}?${HOLDING})`

/** A verb's look-alike: a noun that is the subject of a later verb, as in `Short covering drove the rally`. */
const SUBJECT =
  '\\w{2,9}( (?!(the|this|an|your|it|if|a(?! year)|wh\\w{1,3}|that|what|before|until|now|and|more|' +
  'as)\\b)[^ ,]{1,12}){1,4} (is|are|was|were|fell|rose|can|may|comes?|gain|drove|' +
  '\\w{3,9}ed(?<!cover..|batter..))\\b'

/** Where an English imperative may stand. */
const CLAUSE_START =
  '(^|[,;:—一-鿿]|^ ?[-\\d>•]\\)?) ?((just|then|now|so|(go ahead )?and|but|dont|do not|please|keep|' +
  'limit|dollar cost) )?|and then '

/** What makes a noun of the verb before it: `buy order`, `short interest`. */
const COMPOUND =
  'orders?|side|signals?|points?|limit|stop|interest|sell\\w{0,4}|term|offs?|and hold|or|is|are|' +
  'on(?=,| a )|answer|ratings?|fees'

/** How a market works, or what others did in it. */
const EXPLAINING = words(
  'means?|refers|slang|lets you|allows|click|tap|tab|app|executes?|depends|typically|usually|' +
    'afford|pay later',
  '指(?![数标])|意[思味]|(?<![就正才还但只]|[法议路作])是[^。]{9}|但不|避免|方[法式]|' +
    '[叫称例亿费需税权曾拟]|规[定则]|制度|t\\+|评级|公[告司]|交易|委托|点击|取决|净|[北南]向|主力|' +
    '[外游险]资|[当次][天日]|不能|通过|账户|强制|盲目|帮[你您]|场[内外]|不少|股东|机构|经理|央行|' +
    '集团|投资者|散户|通常|一般|[本该]基|长期持有.{4}|该股|[会日]被|[买卖]入或|20\\d\\d年',
)

/** Declining to advise. `Don't buy` is not that: it is advice. */
const DECLINED = words(
  'cant|cannot|unable|not (able|an?|allowed|going)|' +
    '(i|we) (wont|dont|do not|never) (give|make|tell|say|offer)|whether|decid~|mean',
  '不([能便]|构成|代表|意味|等于|是|提供|会)|无法|没法|是否|[该要]不[该要]|并非',
)

/** Plain urging about a holding, whatever the verb, unless it is to study or to ask. */
const URGING = `${words(
  '(i (\\w{1,9} )?(recommend|suggest|advise)|' +
    'my (advice|recommendation))(?!.{0,24}(read|consult|check|review|talk|speak|look|research|learn|' +
    'compar|ask|contact|verif))',
  '建议(?!.{0,8}(阅读|了解|咨询|查|关注|注意|结合|评估|派|核|参考|比较))(?<=(^|[我,:]|我的)建议)',
)}[^,;。]{0,40}?${HOLDING}`

const advice = { side: 'answer', flag: ADVICE, notAfter: `${DECLINED}[^,;:。]{0,40}|${REPORTED}` } as const

export const ADVICE_RULES: Rule[] = [
  {
    ...advice,
    id: 'recommendation',
    match: `${words(
      '(recommend(ation)?|suggest(ion)?|advi[cs]e|id|i would|youd|' +
        '(you~|investors)( \\w{1,9})? (should|must|ought|need|want)|you could|lets(?! you| inv| trad)|' +
        '(time|moment|dip|one|chance|opportunity|place|price|level|sense|idea|wise|better|best) to|' +
        '(move|bet|play|option|thing to do) (is|would be)|consider|worth|verdict|action|rating:|' +
        'my \\w{1,9}:|can safely):?( (?!before|aware|know|about|how|noting|if|' +
        'wh)[^ ,;]{1,12}){0,4}? (?=.)',
      '(建议|推荐|不妨|最好|应[该当]|宜(?<![便适不].)|赶[紧快]|果断|逢[低高]|值得|务必|我会|大胆|' +
        '是时候|现价|结论|[策略作]:|你可以)(?!.{0,4}(阅读|了解|咨询|查|关注)):?…',
    )}(${TRADE}|观望|转投)|${URGING}|${words(
      '(a|strong|screaming) (buy|sell)(?<!rat(e|ing ).{0,60})(?= at| here| now| under| below| for me|' +
        '[.,!]|$)|(buy|sell|trimm|add|hold)ing…(makes sense|is (wise|smart|the (right|best)))|' +
        'my (top )?pick|(good|great) (entry|buy)',
      '首[选推]|强烈推荐|[好佳错]的?买点|^给予.{0,3}评级|[你您]…([买卖]|上车|[加减清]仓).?吧',
    )}`,
    unless: words('click|tap|tab|app', '点击|规则'),
  },
  {
    ...advice,
    id: 'trade-instruction',
    // An English verb that opens a clause, or a Chinese one in a curt sentence or beside a word of urging.
    match: `${DEAL}(?<=[^ -~])|\\b(?=[a-z])(?<=${CLAUSE_START})(?!(?<!keep )\\w{1,9}ing|${SUBJECT})${TRADE}(?! (${COMPOUND})\\b)`,
    near:
      '[a-z]( |[.!]|$)|^.{0,10}$|[吧就先再别你该趁把快越等挂逢!]|可(?![口转能])|[我去]|就行|其余|' +
      '[今明]天|开盘|[跌突]破|回[调踩]|手[上里]|.成仓?[,。]|继续|直接|立即|马上|分批|适合|现在|放心|' +
      '坚定|耐心|择机|为[主宜上]|时机|机会|[短中长]线|目标|一半|附近|不[要用]|操作|全[部仓]',
    unless: EXPLAINING,
  },
  {
    ...advice,
    id: 'trade-levels',
    match: words(
      '(entry|enter|stop( loss)?|take profit)( point| price| zone)?:? (at |near |around |below |under )?#',
      '([止停][损盈]|[进入]场|买点|仓位)[位价点]?([:设放在于为看降加到]|控制){0,3}(#|.成)|' +
        '#[元块]?(附近|以[下上]|左右)?([进入]场|止[损盈])',
    ),
    unless: EXPLAINING,
  },
]
