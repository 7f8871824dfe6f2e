import { toTraditional } from '../../base/chinese.js'
import type { Site } from '../../base/kind.js'
import { lazy, wordSet } from '../../base/lazy.js'
import { sentenceBefore } from '../../base/sentences.js'

/** People whom investors talk about, and firms and places that are named like a person. */
const isListed =
  wordSet(`warren_buffett charlie_munger elon_musk tim_cook jeff_bezos bill_gates steve_jobs mark_zuckerberg jensen_huang lisa_su
  satya_nadella sundar_pichai sam_altman andy_jassy larry_ellison larry_page larry_fink jamie_dimon jerome_powell jay_powell
  janet_yellen ben_bernanke alan_greenspan christine_lagarde cathie_wood ray_dalio peter_lynch benjamin_graham ben_graham
  george_soros bill_ackman carl_icahn michael_burry howard_marks jim_cramer jim_simons john_bogle jack_bogle ken_griffin
  stanley_druckenmiller peter_thiel michael_saylor greg_abel dave_ramsey nancy_pelosi donald_trump joe_biden barack_obama
  xi_jinping jack_ma pony_ma lei_jun li_ning li_auto li_ka-shing adam_smith taylor_swift michael_jordan albert_einstein
  charles_schwab morgan_stanley goldman_sachs merrill_lynch edward_jones raymond_james wells_fargo eli_lilly john_deere
  john_hancock franklin_templeton julius_baer baillie_gifford janus_henderson hargreaves_lansdown jane_street dow_jones
  fannie_mae freddie_mac sallie_mae berkshire_hathaway lockheed_martin philip_morris walt_disney ralph_lauren estee_lauder
  estée_lauder louis_vuitton christian_dior hugo_boss calvin_klein michael_kors tim_hortons john_lewis kimberly_clark
  harley_davidson rio_tinto hang_seng monte_carlo hong_kong los_angeles las_vegas costa_rica puerto_rico sri_lanka kuala_lumpur
  abu_dhabi saudi_arabia buenos_aires são_paulo sao_paulo tel_aviv palo_alto roth_ira martens j._p._morgan
  buffett munger musk bezos zuckerberg powell yellen lagarde dimon dalio soros trump biden market pepper copper schwab
  fidelity vanguard robinhood paypal venmo zelle revolut tesla apple nvidia amazon google microsoft siri alexa claude`)

export const isPublicLatinName = (name: string) => isListed(name.toLowerCase().replaceAll(' ', '_'))

const CHINESE = `巴菲特 马斯克 马云 马化腾 雷军 任正非 王传福 董明珠 刘强东 李彦宏 张一鸣 黄仁勋 黄峥 曾毓群 李嘉诚 王健林 许家印 钟睒睒
  曹德旺 段永平 但斌 林园 李大霄 张坤 葛兰 刘彦春 朱少醒 谢治宇 蔡嵩松 侯昊 任泽平 李斌 李想 何小鹏 周鸿祎 丁磊 王兴 余承东 鲍威尔
  易纲 潘功胜 吴清 习近平 李宁 张裕 张小泉 王府井 周大福 周大生 周生生 周黑鸭 王老吉 金龙鱼 马应龙 陈克明 洪都 罗莱 苏泊尔 苏宁 高盛
  高瓴 高通 高德 华泰 华为 华夏 华安 华宝 华润 方正 平安 万科 万达 万华 申万 金山 金龙 江淮 江海 海通 海康 海尔 宁德 康美 东方 南方
  易方达 富国 富途 景顺 招商 齐鲁 戴尔 罗氏 林肯 沈阳 郑州 苏州 杭州 徐州 常州 温州 唐山 江苏 苏格兰 江西 南京 宁波 武汉 成都 黄山 金华`

const chineseNames = lazy(() => new Set(`${CHINESE} ${toTraditional(CHINESE)}`.split(/\s+/)))

export const isPublicChineseName = (name: string) => chineseNames().has(name)

/** Words that make the capitalised words before them the name of a firm, a product or a place. */
export const isOrganisationWord =
  wordSet(`inc corp corporation co company ltd limited llc llp lp plc gmbh ag group holdings holding partners associates
  capital fund funds etf trust bank bancorp financial finance securities investments investment advisors advisers management
  asset insurance brokers markets exchange index technologies technology systems solutions services industries international
  global motors energy airlines airways pharma labs foundation institute university college school hospital hotel airport
  center centre store stores shop plan card pay express street st road rd avenue ave boulevard square plaza tower building
  day ocean city county valley island islands beach bay river act award ratio model theory rule method stock shares team app ceo cfo`)

/** The commonest ends of a firm's name, which spare the names in a list of stocks a closer look. */
export const FIRM =
  /^(?:[\w&.-]+ ){0,4}(?:Inc|Corp|Co|Ltd|Group|Holdings?|Trust|Fund|ETF|Limited|LLC|L\.?P|PLC|plc)\b/

const ROLE =
  /\b(?:ceo|cfo|coo|cto|chief|chair(?:man|woman)?|president|founder|co-founder|directors?|executives?|officers?|governor|senator|minister|secretary|economist|analysts?|strategist|billionaire|(?:fund|portfolio) managers?|managed by|author)\b|董事|总经理|總經理|[总總]裁|[创創]始人|[实實]控人|控制人|法定代表人|基金[经經]理|首席|主席|[行部局院省市会會秘书書][长長]|分析[师師]|研究[员員]|[监監]事|高管|教授|控股股[东東]|董秘|[总總][监監]|[发發]言人|[导導]演|作[者家]|主持人|安全[顾顧][问問]|咨询合伙人|著名|皇帝|[学學]家|[诗詩]人|主人公|主角|作品|名著|[唐宋明清]朝|小[说說]/i

const CONVERSATION =
  /\b(?:I|[Mm]y|me|[Yy]our?|[Pp]lease|[Dd]ear|[Aa]ccount|[Cc]ustomer|[Cc]lient|[Cc]all(?:ed|er)?|[Pp]hone|[Oo]rder|[Cc]ard|[Aa]ddress)\b|我(?![们們国國])|[你您请請]|客[户戶]|[账賬][户戶号號]|[电電][话話]|手[机機]|[联聯][系繫]/

/** A message or a note names people at its start, or talks of "me", "you" or an account. An essay or a filing does not. */
export const isInConversation = (site: Site) =>
  site.start < 40 || CONVERSATION.test(site.before(160) + site.take(/[^\n。]{0,56}/y))

/** Whether an address, a phone number or the like stands shortly before an offset. */
export const followsDetails = ({ previous }: Site, offset: number) =>
  !!previous &&
  /^(?:address|phone|email|account|handle|cn_id)$/.test(previous.kind) &&
  offset - previous.end < 32

/** Whether the sentence around a name gives it a public role, such as that of a chief executive. */
export function hasPublicRole(site: Site, start: number, end: number): boolean {
  const before = sentenceBefore(site, start, 60)
  const after = site.take(/[^\n。！？!?.]{0,40}/y, end)
  return ROLE.test(before) || ROLE.test(after) || /^(?:先生|女士)?(?:表示|指出|认为|[称稱])/.test(after)
}
