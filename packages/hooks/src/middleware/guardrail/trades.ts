import { words } from './words.js'

/** Something held, or a moment or a price to trade it at. */
const HOLDING =
  '(positions?|shares|stocks?|stake|exposure|holdings?|portfolio|profits?|gains?|loss~|calls|puts|trade|' +
  'stop|short|funds?|etfs?|bonds|money|half|here|now|today|it(?=[.,]| ride| for| to \\d| ahead)|this one|' +
  'some|truck|boat|trigger|ipo|spread|third|rest|dips?|pullback|breakout|weakness|winners|losers|into|#)'

/** English verbs that mean a trade on their own. */
const VERBS =
  '(buy|sell|short|hold|hodl|trim|accumulat|dump|exit|unload|offload|liquidat|redeem|(ov|und)erweight|ditch|' +
  'bail|nibbl|rotat|lighten|fad|allocat|swap|switch|purchas|halv|par(?=e\\b|ing)|invest(?!ing))(e|m?ing)?'

/** Everyday verbs, which count only with a `HOLDING`. */
const EVERYDAY_VERBS =
  '(add|put|mov|keep|clos|cover|reduc|increas|doubl|cut|shift|set|plac|tak|lock|bank|book|open|start|snap|' +
  'initiat|build|enter|grab|avoid|get|own|drop|pass|unwind|replac|skip|pick|pull|back|roll|rais|tighten|let|' +
  'stick|park|wait|chas|protect|flatten|hedg|jump|flip|rid|tender|lower)(e|[tp]?ing)?' +
  `(?! (in mind|a look|options|me|to suit|to half|interest|confus|a budget))( [^ ,;|]{1,14}){0,5}? \\$?${HOLDING}`

const IDIOMS =
  '(get|scal|cash|jump|load|averag|hang|top|stay|walk|steer|sit|step|ap|trad|pil|siz)(e|t?ing)?( back| this one)? ' +
  '(in(?! touch)|into|out|up|down|long|rid|on to|away|put|clear|tight|invested)|' +
  'go~ (long|short|(ov|und)erweight|all in|to cash|with(?! the))|(add|reduce)(?=[.,]| (on|at|more))|' +
  'a buyer|double down|dispose of|deploy|write (calls|puts)|(put in|place) a (buy|sell)\\w{0,1} order|ring the register|' +
  'cut it|sold it|touch (it|this)|stick with(?! the| me)|' +
  'own(ing)?(?<=(off|should) \\w{3,6})|an? (#%|small|starter|half|full) (position|allocation|stake)|' +
  'entry|stop(?= loss|:| at| out| \\d)'

const CHINESE =
  // The size of a position.
  '[加减建清补满平轻重半空底全移转]仓|[加减建].{1,4}仓|仓位(?![从由])|[增减超低][持配]|[加减](码|磅|一?[点些半])|' +
  '配置(?![比方机])|[换转][成到进股]|把…([清平]了|[放挪降加]到)|all in(?<![a-z].{6})|' +
  // Getting in.
  '首[选推]|抄底|[介跟吸杀][入进纳]|布局|低吸|追[高涨]|申购|定投|梭[哈了]|[捡囤](?![的钱])|打(进|.{0,2}新股)|挂单|' +
  '回补(?<!空头..)|等着接|' +
  // Getting out.
  '[止停][损盈利蚀扣]|赎[回一]|割[肉在]|落袋|了结|兑现|[减砍抛清出平][掉到咗]|沽|走人|高抛|逃[命顶]|处理掉|' +
  '脱手|全[砍抛]|见好就收|' +
  // Either way, or neither.
  '[上下]车|[入进离出]场|做[多空t]|[入出][手货局](?<!从.{3,24})|[拿走甩执坐]货|' +
  '持[有股币](?<![保支]..)(?!多少|哪)|[拿捂留抱揸][着住稳紧]|别[动赎留]|观望|回避|远离|' +
  '[买卖](?<![购买售外变].)(?![方卖家盘超]|点(?<=([^好]的|[个和]).点))[出入]?|' +
  // A verb of one character counts only on its own.
  '[进出上冲接抛补加减追跟碰走跑撤割换拿扔抄入干捞](?!一步)(?=[,。!吧点一两了来啲\\d]|$)' +
  '(?<=([就先再别快点议续着,接紧价用该批胆心弹眼也]|可以|^).)'

/** What makes a noun or a past event of the verb before it: `buy order`, `买入价`. */
const NOUN_AFTER =
  ' (orders?|side|signals?|limit|interest|sell\\w{0,4}|term|and hold|or|is(?! the)|on(?=,| while| a (sec|mom|min))|' +
  'ratings?|fees|loads|costs|times|level)\\b|' +
  '[出入]?([价量额盘和或不是后]|计划|策略|成本|委托|人|期|的[^好时机]|[了过][^,]{4})'

/** A trade, named as something to do. */
export const TRADE = `${words(`${VERBS}|${IDIOMS}|${EVERYDAY_VERBS}`, CHINESE)}(?!${NOUN_AFTER})`
