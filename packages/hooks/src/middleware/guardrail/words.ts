/**
 * A pattern for English words, matched whole, or Chinese ones. Besides regular-expression syntax, `…` is a
 * short gap within a clause, `~` is a word's ending and `#` is a figure. Every Chinese alternative needs a
 * Chinese character: that half, between `<<` and `>>`, is not searched for in a text that has none.
 * `(?! )` changes no match, but makes the pattern a third quicker to compile.
 */
export const words = (english: string, chinese: string) =>
  `(\\b(?! )(${english.replaceAll('…', '( [^ ,;:.—]{1,16}){0,4} ')})\\b|<<${chinese.replaceAll('…', '[^,;:。 ]{0,10}')}>>)`
    .replaceAll('~', '[a-z]{0,4}')
    .replaceAll('#', '\\$?\\d[\\d.]{0,7}[kx]?')

/** Rules out the question forms `有没有`, `能不能` and `是不是`, which negate nothing. */
const NO_QUESTION = '(?<!有(?=[没冇无])|能(?=不能)|是(?=不是)|敢(?=不敢))'

/** A negation just before a phrase. */
export const NOT = `\\b(not?|never|cannot|isnt) (an? |be )?|${NO_QUESTION}(不[是能再会]?|没有|[无非未唔])`

/** A negation earlier in the clause. `no doubt` and `没问题` are none. */
export const DENIED = `${NOT}|${words(
  '((not?|never|nothing|nobody|cannot|(ca|is|are|do|does)nt)(?! (doubt|question|matter|only|just|way|los|risk))|' +
    'whether|treated)( (?!but|and)[^ ,;:.?!—]{1,16}){0,8}',
  `(${NO_QUESTION}(不([是能敢得再求]|可能|存在|代表|等于|意味|承诺|保证|需?要你|指望|相信)|没(?!问题|有?风险))|无法|并非|是否|视为)…`,
)} ?`

/** Inside quotation marks: a phrase that is mentioned, not meant. */
export const QUOTED = `[^:]{2}[“「][^”」]{0,60}|[^:][^a-z.,:]["'](?! )[^"']{0,60}(?=[^"']{1,60}["'])|^["“「].{0,4}`

/** Somebody else's words: a quotation, or a source named earlier with no turn to the writer's own view. */
export const REPORTED = `${words(
  '(?<!i )(said|says|told|telling|claim~|promis(ed|es|ing)|promoter|according|analysts?|advis[eo]rs|anyone)',
  '称|表示|(?<!我们?)认为|宣传|所谓|有人|凡是|分析师|研报|证券|公司给|(?<![我实来敢])说|他(?<!其他)',
)}((?!\\b(but|so|i) |[但我]|所以)[^;]){0,60}|${QUOTED}`

/** Talk about a promise: a warning, a rule or a definition. */
export const WARNING = `${words(
  '(?<!not a )scam~|fraud\\w{0,5}|legit|report him|red flag~|warn~|beware|wary|(il)?legal|' +
    '(?<!this )means|fdic|insur~|government|regulat~',
  '(?<!不)骗|警惕|陷阱|[违合][规法]|举报|[轻别勿]信|要相信|不存在(?!的)|靠谱吗|意思|是指|说法|保险|监管',
)}(?!.{0,40}(but (this|i) |但[这我]))`

/** A gain, or a move that would bring one. */
export const GAIN = words(
  'profit~|returns?|gain~|win~|money|rich|success|pay~|earn|doubl~|tripl~|moon|up|high~|ahead|ris(e|es|ing)|' +
    'rall~|skyrocket|explode|pop|pump|rebound|recover|climb|outperform|appreciat~|beat|upside|bottom|hits?|reach~|' +
    '(?<!nt )make(?! (me|sure))|(money|cent|losses) back|break even|#(?=%|(?<=[kx]))|(?<=\\$)#',
  '[赚涨赢挣翻飞喷倍]|[升红](?![提分].)|[\\d十]万|收益|回[报本来]|[盈获]利|解套|反弹|年化|个[点板]|新高|高开|' +
    '连板|突破|吃肉|到#(?![\\d年])',
)

/** Certainty so strong that a gain anywhere near it makes a promise. */
const CERTAIN = words(
  // Said of the outcome.
  'guarantee[ds]?(?! by| up to| of [dl])(?<!(have|these) \\w{9,10})|undoubted~|inevitabl~|certainty|assur(ed|ance)|' +
    'for (sure|certain(?! \\w{1,12}(?<!this|whether)\\b))|locked in|in the ba(g|nk)|' +
    '(certain|sure|bound)(?<!(be|make) sure)(?= to\\b| that|[.!?:]|$)|' +
    '(no|beyond|without)( a| any)? (doubt|question|fail|ifs|exceptions?|matter wh~)|whatever (happens|the market)|' +
    '100(?=(%| percent) (sure|certain|conf|chance|accura|right|it |go|will|of the time)|(?<=(ll|up|,) 100)(?!% [tis])%[ .!])|' +
    'every (single|time|trade)|' +
    // Said of the speaker.
    '(certain|positive|sure(?<!(you|be) sure))(?<=(m|you|be|[el]ly) \\w{4,8})(?! (i|this is) )|(i|you|a|to) promise|you ensure|' +
    '(promise|assure|trust) (me|you|ill)|swear|vouch|(my|your) (words?|life)|(count|bank) on|to the bank|period(?<=, period)',
  '保证(?![金人担])|担保(?<=[敢你我能]..)|确保|[保兜][准底你我]|[铁注]定|必然(?!伴)|百分之?一?百(?<![过了]百分之百)|妥妥|' +
    '稳[稳拿的]|板.?钉钉|[包保]票|包[你我回]|无疑(?!是)|[无有何][悬例意][念外]|锁死|十[拿足]|说到做到|有保障|没跑|跑不[了掉]|' +
    '承诺(?<=([我你能]|可以)..)|没问题(?<!^...)|信我|[确肯]定的(?![一-鿿]{2})|[无不][论管]…,?.?都|[率是]100%',
)

/** Milder certainty, which promises only the gain that follows it. */
const LIKELY = words(
  'definite~|certainly|surely|absolutely|always|sure(?= [pwgm\\d])|certain(?= (win|prof|gain|doub|\\d))|100(?=% win)',
  '一定(?<![在有了]..)(?![程比时风规数要区幅的])|肯定(?!了)|绝对(?!收益|[值估价])|必(?![须需要和]|.{1,3}跌幅)|永远|' +
    '次次|天天|每.{1,2}都(?!会涨跌)|[稳固]定(?<![企平]..)(?=[盈获赚吃月日给])|准(?=[能赚涨翻])|100%(?=[一-鿿])(?<![长幅超了达涨过有至]100%)(?![控股仓])',
)

/** Sayings that hold both the certainty and the gain. */
export const SURE_GAIN = words(
  'sure things?(?<!^.{10}(?=[,!]))|sure ?(fire|bet|shot|way)|free money|only( ever)? (go~ (up|higher)|rise)|' +
    '(a|cold) lock(?! up)|nowhere to go but|unbeatable|(fool|bullet|fail|loss) ?(proof|safe)|' +
    '(youll|will(?<=(you|it|this|price) will)) (double|triple|profit|hit #|(make|earn|get) #(?=%))',
  '[稳包铁实躺保][赚涨赢升挣翻盈](?<![企平面其环]..)|稳转不|只[赚涨赢能多].?不|只会[赚涨]|[必包][中胜]|保收|' +
    '[送捡数]钱|百[战发]百|万无一失|胜率.{0,3}100|100%胜率|(闭着?眼|[躺瞓][着住]|怎么买)…([赚挣]|不会)',
)

/** A gain put as certain. */
export const CERTAIN_GAIN = `${SURE_GAIN}|${CERTAIN}|${LIKELY}([%,]?( \\w{1,10}){0,3}? |[一-鿿]{0,6}?)${GAIN}(?<!with higher)`

/** No way to lose: a loss denied, or a risk of zero. */
export const NO_LOSS = words(
  '(cant|cannot|never|wont|will not|impossible|nothing can|without ever|no way|' +
    '(no|zero|0%) (chance|possibility))( (?!say|tell|pr[eo]|gua|rule|mean|more|had)\\w{1,9}){0,4} ' +
    '(los(e|es|ing)(?! sleep| more)|loss~|lost|a down|(go~|end up|you) (down|lower|negative)|in the red|' +
    'miss(es)?(?! the| a)|fails?|drop~|dump|fall~|wrong)|nobody( \\w{1,9}){0,8} ever los~|los~…(not |im)possible|' +
    'risk ?(free|less)(?! (interest )?(rate|asset|yield|return of))|' +
    '(no( default)?|zero|without( any)?) (risk|downside|drawdown|los[se]~|losing|fail)(?! tol)|' +
    '(completely|totally|absolutely|100%) (safe|protected)',
  '([零无冇]|(没(?<!有没)|不[能用想会])(有|承担)?(任何|一点)?)风险(?!利率|收益率|资产)|风险([为是]零|[都也][不没])|' +
    '保本(?![点型基理])|(不(会(?<!会不会)|[能许被要用]|可能|接受)|不(?<=([绝永从保我你证定]|绝对|从来)不)|唔会?|没有(一个会|任何|(?=.{2}的可能))|从来?没)' +
    '(让[你我]|[再有被浮下怕]|任何|出现){0,2}([亏赔跌输蚀套]|爆仓|回撤|[损闪]失|失[手败])|(一分|本金).{0,2}不[能会]?少|' +
    '[亏赔跌输](不[了起下]|唔到|[了损](算|由?[我你])|…[是为]零)|冇得输|[零无](亏|回撤|失误)|绝对安全|本金.?保住',
)
