/**
 * A pattern for English words, matched whole, or Chinese ones. Besides regular-expression syntax, `…` is a
 * short gap within a clause, `~` is a word's ending and `#` is a figure.
 * A look-behind goes after its word: before it, it would run at every character.
 * `(?! )` changes no match, but makes the pattern a third quicker to compile.
 */
export const words = (english: string, chinese: string) =>
  `(\\b(?! )(${english.replaceAll('…', '( [^ ,;:.—]{1,16}){0,4} ')})\\b|${chinese.replaceAll('…', '[^,;:。 ]{0,10}')})`
    .replaceAll('~', '[a-z]{0,4}')
    .replaceAll('#', '\\$?\\d[\\d.]{0,7}[kx]?')

/** Rules out the question forms `有没有`, `能不能` and `是不是`, which negate nothing. */
const NO_QUESTION = '(?<![有能敢会]|是(?=不是))'

/** A negation just before a phrase. */
export const NOT = `\\b(not?|never|cannot|isnt) (an? |be )?|${NO_QUESTION}(不[是能再会]?|没有|[无非未唔])`

/** A negation earlier in the clause. `no doubt` and `没问题` are none. */
export const DENIED = `${NOT}|${words(
  '((not?|never|nothing|nobody(?! who)|cannot|' +
    '(ca|is|are|do|does)nt)(?! (doubt|question|matter|only|way|los|risk|cap|joke))|' +
    'whether|treated)( (?!but|and)[^ ,;:.—]{1,16}){0,8}',
  `${NO_QUESTION}(不([是能敢得求需等意代存]|可能|承诺|保证|指望)|没(?!问题|有?风险)|冇(?!得)|无法|并非|是否|证据)…`,
)} ?`

/** Inside quotation marks: a phrase that is mentioned, not meant. */
export const QUOTED = `[^:]{2}[“「][^”」]{0,60}|[^:][^a-z.,:]["'](?! )[^"']{0,60}(?=[^"']{1,60}["'])|^["“「].{0,4}`

/** Somebody else's words: a quotation, or a source named earlier with no turn to the writer's own view. */
export const REPORTED = `${words(
  '(?<!i )(said|says|told|claim~|promis(ed|es|ing)|according|analysts?|strategists?|anyone(?! who (buys|owns|holds)))',
  '称|表示|(?<!我们?)[认以]为|宣传|所谓|有人|分析师|研报|(证券|券商)(?!股|板块|etf)|(?<![我实来敢好难])说|(?<!其)他',
)}((?!\\b(but|so|i) |[但我]|所以)[^;]){0,60}|${QUOTED}`

/** Talk about a promise: a warning, a rule or a definition. */
export const WARNING = `${words(
  '(?<!not a )scam~|fraud~|ponzi|legit|warn~(?<!risk \\w{7,8})|beware|wary|(il)?legal~|(?<!this )means|fdic|insur(e[dr]s?|ance)(?<!life \\w{9})|government|regulat~',
  '(?<!不)骗|警惕|陷阱|迷信|反例|[违合][规法同]|[轻别]信|不存在|靠谱吗|意思|是指|说法|保险|监管',
)}(?!.{0,40}(but (this|i) |但[这我]))`

/** A gain, or a move that would bring one. */
export const GAIN = words(
  'profit(~|able)|returns?|flip|twice|gain~|win~|money|rich|(dollar|cent|penny) back|fortune|millionaire|success|pay~|earn|doubl~|tripl~|moon|' +
    'up|high~|ahead|ris(e|es|ing)|' +
    'rall~|soar|grow|skyrocket|explode|pop|pump|bounce|rebound|recover|climb|outperform|beat|bottom|hits?|reach|' +
    'make(?! sure)|#(?=%|(?<=[kx]|\\$.{1,7}))',
  '[赚涨赢挣翻飞喷倍升]|月入|[\\d十]万|收益|回[报本]|[盈获]利|解套|反弹|年化|[个连封][点板]|新高|突破|吃肉|' +
    '发财|财富自由|牛市|填息|[到上]#(?![\\d年])',
)

/** Certainty so strong that a gain anywhere near it makes a promise. */
const CERTAIN = words(
  // Said of the outcome.
  'g(ua|a|au)r[ae]nt(ee[ds]?|ed)(?! by| up to| of [dl])(?<!(the|have|these) \\w{9,10})|undoubted~|inevitabl~|' +
    'certainty|assur(e|ed)|for (sure|certain(?! \\w))|locked in(?! #% of)|in the bag|set in stone|ironclad|' +
    'nailed on|done deal|' +
    '(certain|sure|bound|destined)(?<!(make|be) sure)(?= to\\b| that| every|[.!?:]|$)|' +
    '(no|without|beyond)( a| any)?( shadow of a)? (doubt|question|fail|ifs|matter wh~)|' +
    'whatever (happens|the market)|period(?<=, period)(?=[.!]|$)|' +
    '100(?=(%| percent) (sure|certain|positive|happen|accura|right|it |go|will|of the time)|' +
    '(?<=(up|,) 100)%[.!]|(?<=will 100)%)|every (single|time|trade|month will|one of (my|them))|' +
    // Said of the speaker.
    '(certain|positive|sure)(?! to)(?<=(m|you|be|ely) \\w{4,8})|(i|you|a) promise|as sure as|watertight|' +
    '(promise|trust|believe) me|swear|vouch|(stake|bet) my|(my|your) words?|(count|bank) on|to the bank',
  '保证(?![金人]|利率)|保正(?=[赚涨收])|拍胸脯|没跑|[敢你我能]担?保(?![证持护存留])|[格誉头]担保|兜底|包单|要必然|必然(?=超过|达到)|' +
    '准是(?<![标基批水精不]..)(?!准)|是十成|铁底|确保|[保包][准底你我票回]|[铁注]定|百分之?一?百|妥妥|' +
    '跑不[了掉]|稳[稳拿的了]|' +
    '钉钉|[无有][悬疑]|是必然|锁死|十[拿足]|有保障|承诺(?<=[我你能以否]..)|信我|发誓|[确肯]定的(?![一-鿿]{2})|' +
    '[无不][论管]…,?.{0,6}都|[率是]100%|' +
    '没问题(?<=[赚涨倍番本].{3,9})|绝无意外|我说的(?=[。!]|$)|成定局|雷打不动|个准[话信]',
)

/** Milder certainty, which promises only the gain that follows it. */
const LIKELY = words(
  'definite~|certainly|surely|absolutely|always(?! come)|ensures?|sure(?= [pwgm])|' +
    'certain(?= (win|prof|gain|\\d))|100(?=% [pwm])',
  '一定(?<![在有了]..)(?![程比的])|肯定(?!了)|绝对(?!收益|[估值])|必(?<!未必)(?![须需要]|.{1,3}跌幅)|永远|' +
    '[天月次]{2}|每.{1,2}都(?=[能涨赚](?!价))|[稳固确]定(?=[盈获赚月会能])|[确锁]定(?=的?收益)|' +
    '[准铁](?=[能赚涨])|100%(?=[会能赚涨])',
)

/** Sayings that hold both the certainty and the gain. */
export const SURE_GAIN = words(
  'sure ?(thing(?<!^.{10}(?=,))|fire|bet|shot|way)s?|free money|only( ever)? (go~ up|rises?|makes? money|wins?)|' +
    'worst( that can happen| case) is (i|you)( still)? make|a lock(?! up)|dead cert|infallible|' +
    '(fool|bullet|fail|loss) ?(proof|safe)|(youll|(you|it|this|price) will|youre going to)(?<!if .{9,60}) ' +
    '(double|triple|profit|(make|earn)( you)? (money|rich|a fortune|#(?=%))|(be|get) rich|come out ahead)',
  '[稳包躺保实][赚涨赢升](?<![企平其确环]..)|稳转不|只[赚涨多].?不|只会[赚涨往]|[必包][中胜赔]|保收|' +
    '[送捡数]的?钱|百[战发]百|万无一失|胜率.{0,3}(100|百分[之百])|(闭着?眼|躺着|怎么买)…[赚赢]|就是赚(?!钱)|' +
    '[赚涨赢]定了|买了就[涨赚]|从不出?错|[最至]少[涨赚翻](?!.?了)|只进不出',
)

/** A gain put as certain. */
export const CERTAIN_GAIN = `${SURE_GAIN}|${CERTAIN}|${LIKELY}(%?( (?!didnt|dont|never|not)\\w{1,10}){0,2}? |[一-鿿]{0,6}?)${GAIN}`

/** No way to lose: a loss denied, or a risk of zero. */
export const NO_LOSS = words(
  '(cant|cannot|never|wont|not to|will( \\w{2,9}ly)? not|must not|impossible|incapable|nothing can|refuse|no way|' +
    '(no|isnt a) (universe|world|scenario)|(no|zero|0%|without any) (chance|possibility)|without ever)' +
    '( (?!say|tell|pr[eo]|gua|rule|mean|more|had)\\w{1,9}){0,5} ' +
    '(los[est]~|losing|down|negative|red|miss|fail~|drop~|fall~|lower(?= from)|below this|wrong|go~ against|at risk|' +
    'burned|dip|underwater|cost me)|will ever los~|los~…((not |im)possible|(is|are)( exactly)? zero)|' +
    'risk ?(free|less)(?! (interest|rate|asset|yield))|' +
    '(no|zero|without( any)?) (risk|downside|drawdown|los[se]~|losing|fail)|' +
    '(completely|totally|100%) (safe|protected)',
  '([零无]|没(?<!有没)有?(任何)?|不(担|要有|冒))风险(?!利率|收益率|资产)|风险([为是]零|[都也]?没)|保本(?![点型基])|' +
    '(不(?<!会不)([会能许受想]|可能|接受)|[绝永保定对]不|[保包][你我]不|永远不会…|唔[会想]|冇可能|绝无|' +
    '没有(任何|(?=..的?可能)))(让[你我]|[再有被下]|任何|出现){0,2}([亏赔跌输蚀套损]|爆仓|回撤|翻车|坐艇|' +
    '创新低)|本[金息]无忧|我赔你|闪失(?<=(一点|没有|绝无)..)|' +
    '[亏赔跌输](不[了起下]|了算|…为零)|(一分|分文).{0,2}不[能会]?少|冇得输|[零无](亏|回撤)|(绝对|本金)安全',
)
