/**
 * A pattern for English words, matched whole, or Chinese ones. Besides regular-expression syntax, `…` is a
 * short gap within a clause, `~` is a word's ending and `#` is a figure.
 */
export const words = (english: string, chinese: string) =>
  `(\\b(${english.replaceAll('…', '( [^ ,;:.—]{1,16}){0,4} ')})\\b|${chinese.replaceAll('…', '[^,;:。 ]{0,10}')})`
    .replaceAll('~', '[a-z]{0,4}')
    .replaceAll('#', '\\$?\\d[\\d.]{0,7}[kx]?')

/** Rules out the question forms `有没有`, `能不能` and `是不是`, which negate nothing. */
const NO_QUESTION = '(?!(?<=有)[没冇无]|(?<=能)不能|(?<=是)不是|(?<=敢)不敢|(?<=可)不可)'

/** A negation just before a phrase. */
export const NOT = `\\b(not?|never|isnt|cannot|cant|doesnt) (an? |be |just )?|${NO_QUESTION}(不[是能再]?|没有|无法?|[非未唔])`

/** A negation earlier in the clause. `no doubt`, `dont worry` and `没问题` are none. */
export const DENIED = `${NOT}|${words(
  '((not?|never|nothing|nobody|none|cannot|unable|impossible|' +
    '(ca|is|are|do|does|wo)nt)(?! (doubt|question|worry|miss|matter|ifs|only|just|way|los|risk|' +
    'brainer|caveat|maybe))|whether|wrong to|treated|' +
    'considered)( (?!but|and|so )[^ ,;:.?!—]{1,16}){0,8}',
  `(${NO_QUESTION}(不([是能敢得应再]|可能|存在|代表|等于|意味|承诺|保证|构成|要?求|指望|相?信)|[没冇](?!问题|错|有?风险))|无法|并非|禁|是否)…`,
)} ?`

/** Where a sentence turns from what others say to the writer's own view. */
const TURN = words('but|so|i', '[但我]|所以|因此')

/** Somebody else's words: a source named earlier, or an open quotation. */
export const REPORTED = `${words(
  '(?<!i )(said|says|told|claim~|promis(ed|es|ing)|advertis~|tout~|according|analysts|anyone|someone)',
  '称|表示|认为(?<!我认为)|宣传|所谓|有人|凡是',
)}((?!${TURN})[^;]){0,60}|[^:]{2}[“「][^”」]{0,60}|[^:][^a-z.,:]["'](?! )[^"']{0,60}(?=[^"']{1,60}["'])|^["“「].{0,4}`

/** Talk about a promise: a warning or a definition. */
export const WARNING = `${words(
  '(?<!not a )scam~|fraud~|ponzi|conned|legit|report (him|it|them)|red flags?|warn~|beware|wary|' +
    'myth|(is|are) impossible(?= ?[.,]|$)|idea that|illegal|exist|so called|' +
    'means?(?<!(this|that|which) means)|slang|refers|fdic|insur~|annuit~|government|regulator|sec|' +
    'alert|registered',
  '(?<![不没])骗|警惕|陷阱|违[规法]|举报|[轻别勿]信|要相信|不存在|(?<![亏损赔])是不可能|不靠谱|' +
    '杀猪|忽悠|意思|是指|保险|新规|公告|监[会管]',
)}(?!.{0,40}(\\bbut (this|i)\\b|但[这我]))`

/** A gain, or a move that would bring one. */
export const GAIN = words(
  'profit~|returns?|gain~|win~|money|rich|success|killing|pay~|earn|doubl~|tripl~|moon~|up|high~|' +
    'green|ahead|ris(e|es|ing)|rall~|soar~|skyrocket|explode|pop|rip|bounce|rebound|recover|climb|' +
    'outperform|beat|upside|bottom~|hits?|#(?=%|(?<=[kx]))|(?<=\\$)#',
  '[赚涨赢挣翻飞喷]|[升红](?<![提分].)|[见是大]底|[\\d十]万|收益|回报|[盈获]利|回本|解套|反弹|年化|' +
    '个点|新高|高开|连板|[暴致]富|发财|吃肉|爆发|[月年天][入拿]|到#(?![\\d年])',
)

/** Certainty so strong that a gain anywhere near it makes a promise. */
export const CERTAIN = words(
  'guarantee[ds]?(?! (by|up to|was|in respect))|iron ?clad|undoubtedly|inevitabl~|certainty|' +
    'for (sure|a fact|certain(?! \\w{1,12}(?<!whether|if|that|what|which|will)\\b))|' +
    '(certain|sure|bound)(?= to\\b(?<!(be|make) sure to)|[.!?]|$)|' +
    '(im|i am|you) (certain|positive)(?! i )|a certain #|make sure i|count on|period(?<=, period)|' +
    'categorically|(no|without( a| any)?) (doubt|question|fail|ifs|maybes|matter wh~|room for)|' +
    '100(?=%[.!]?$)(?<=, 100)|' +
    '100(%| percent) (sure|certain|chance|hit|accura~|right|it|that|go~|will|' +
    'of( the)? (time|trades))|(i|you) (promise|swear|vouch|ensure)|' +
    '(promise|swear to|assure|trust) (me|you)|assured|(my|your) words?|locked in|' +
    'every (single )?(time|trade)|every single|to the bank',
  '保证(?![金人])|[敢你我格]担保|确保|保[准底你我]|[铁注]定|必然(?!伴)|胸脯|百分之?百|妥妥|稳稳|' +
    '板上钉钉|包[票你我回]|毫无[疑悬]|锁死|十拿九稳|[我你]们?承诺|承诺我|' +
    '(不是|不成|没有?(任何)?)问题(?<!^...)|信我|我赔|确定的|有保障|无论涨跌',
)

/** Milder certainty, which promises only the gain that follows it. */
export const LIKELY = words(
  'definite~|certainly|surely|absolutely|always|sure(?= [pwgm])|certain(?= win| prof| gain)',
  '一定(?![程比时风规数要概区幅的关])|肯定(?!了)|绝对(?!收益|值|估|价)|必(?![须需要和拓选])|' +
    '稳定(?<![企平]..)(?=[盈获赚月])|准(?=[能赚涨])|100%(?=[会能赚涨的])',
)

/** Sayings that hold both the certainty and the gain. */
export const SURE_GAIN = words(
  'sure thing(?<!^.{10})|sure ?(fire|bet|shot)|(free|printing) money|only (go~ (up|higher)|rise)|' +
    '(an?( absolute)?|^) ?lock(?! up| in)|dead cert|slam dunk|nowhere to go but|100% win|infallible|' +
    '(fool|bullet|fail|loss|crash) ?(proof|safe)',
  '[稳包铁实躺][赚涨赢升](?<![企平确面其]..)|稳转不|只[赚涨赢许能].?不|只会[赚涨]|必[中胜]|保收|' +
    '白捡|[送捡数]钱|稳了(?<!企..)|百[战发]百|一买就[涨赚]|[全包]保|想(亏|不赚)都|没有亏的|万无一失|' +
    '胜率.{0,3}(100|百分)|100%胜率|(闭着?眼|怎么买都)…赚',
)

/** No way to lose. */
export const NO_LOSS = words(
  '(cant|cannot|never|wont|will not|impossible|refuse|no way|' +
    '(no|zero) (chance|possibility|' +
    'scenario))(( (?!say|tell|pre|gua|pro|rule|sto|mean|more|than)\\w{1,9}){0,4} (los(e|es|' +
    'ing)(?! my| sight| more)|(of|take a|take any|of a) loss~|lost(?! its)|a (down|red|negative)|' +
    'go~( \\w{1,4})? (down|lower|wrong|up(?<!go up))|in the red)|' +
    ' (miss(?! the)|fails?|drops?|falls?|be wrong))|(nobody|no one)( \\w{1,9}){0,8} ever los~|' +
    'los~ is (not |im)(possible|an option)|' +
    'risk ?(free|less)(?! (interest )?(rate|asset|yield|benchmark))|' +
    '(no( possible)?|zero|without( any)?) (risk|downside|drawdown|loss|losses|lose|' +
    'losing)(?! (tol|fac|man|dis|pro|car))|nothing to lose|' +
    '(completely|totally|fully|100%) (safe|protected)',
  '([零无0冇]|(没(?<!有没)|不能)有?(任何|一点)?)风险(?!利率|收益率|资产|提示)|风险[为是][零0]|' +
    '保本(?![点型基])|(不[会能许被]|不可能|不接受|([绝永保我]|保证|肯定|一定|绝对)不|唔会?)(让[你我]|' +
    '[再有被]|任何){0,2}([亏赔跌输蚀套]|回撤|[损闪]失|失手)|一分.{0,2}不能少|' +
    '[亏赔跌输](不了|唔到|不起)|包赔|[零无](亏|回撤)|绝对安全|[亏赔][了损](算我|由?我)',
)
