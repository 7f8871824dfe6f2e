import { isHan } from '../../base/characters.js'
import { isFunctionCharacter } from '../../base/chinese.js'
import { type Rule, type Site, type Span, spanOf } from '../../base/kind.js'

const RUN = /[\u3400-\u9fff\dA-Za-z#()（）· /-]{0,70}/y

const NUMBER = '(?:[A-Za-z]?\\d{1,5}[A-Za-z]?|[A-Za-z]|[一二三四五六七八九十百零〇甲乙丙丁东西南北]{1,4})'

/** A numbered part: `88号`, `3栋`, `二单元`, `A座`, `12/F`, `5组`. */
const PART = `${NUMBER}(?:[-之]\\d{1,4})? ?(?:[号號][楼樓院]?|[栋棟幢座舍室房弄巷组組社队隊层層楼樓期户戶舖铺段门門]|[单單]元|/F)`

/** A room given by its number alone: `…3栋502`, `…小区5-2-301`. */
const BARE_ROOM =
  ' ?(?:[A-Za-z]?\\d{1,4}(?:[-#]\\d{1,4}){0,3}[A-Za-z]?|之[一二三\\d]+|[一二三四五六七八九幺][一二三四五六七八九零〇幺]{2,3})(?![\\d元块万股年月日点个%])'

const ESTATE =
  '(?:小[区區]|花[园園]|家[园園]|公寓|大[厦廈楼樓]|[广廣][场場]|中心|新村|山[庄莊]|[别別]墅|宿舍|[苑邨村屯庄莊府城湾灣阁閣庭居里园園]|胡同)'

const STREET = '(?:[路街道巷弄]|胡同)'

/** An address is specific from a numbered part of a street, an estate or a village on. */
const SPECIFIC = new RegExp(
  `(?:${STREET}[^\\d ]{0,9}|${ESTATE}[^\\d ]{0,6}) ?${PART}|${ESTATE}${BARE_ROOM}|${PART}${PART}|${STREET}\\d{1,4}(?:$| |[甲乙丙]|(?:-\\d{1,4}){2,3})`,
)

const NEXT_PART = new RegExp(
  `^[^\\d ]{0,12}?(?: ?${PART}|${ESTATE}(?![^\\d]*的))|^ [^\\d ]{2,10}${PART}|^[^\\d ]{2,6}\\d{1,4} ${PART}`,
)

const ROOM = new RegExp(`^(?:${BARE_ROOM}|[A-Z](?![A-Za-z])|地下|[前后後]座)`)

/** What no address runs across. */
const BREAK =
  /[的了是在到给給我你您他她请請吗嗎呢吧把被]|[电電][话話]|手[机機]|[邮郵][编編]|收件|[联聯]系|[谢謝]{2}|以及|[发發]布|公告|文件|第\d+[号號]/

/** The address at the start of a text, down to its last numbered part. */
function addressIn(run: string): string | undefined {
  const [text = ''] = run.split(BREAK, 1)
  const specific = SPECIFIC.exec(text)
  if (
    !specific ||
    specific.index > 32 ||
    /^(?:[线線文令]|公路)/.test(text.slice(specific.index + specific[0].length))
  )
    return
  let end = specific.index + specific[0].length
  for (let next = NEXT_PART.exec(text.slice(end)); next; next = NEXT_PART.exec(text.slice(end)))
    end += next[0].length
  return text.slice(0, end + (ROOM.exec(text.slice(end))?.[0].length ?? 0)).trimEnd()
}

/** After a cue, a village, an estate or a street is an address even with no number. */
const UNNUMBERED = new RegExp(`^.{2,}[省市区區县縣镇鎮乡鄉].{1,16}(?:${ESTATE}|${STREET})(?=$| )`)

export function chineseAddressAt(site: Site, start: number): Span | undefined {
  const run = site.take(RUN, start)
  const address = addressIn(run) ?? UNNUMBERED.exec(run.split(BREAK, 1)[0] as string)?.[0]
  return address ? spanOf('address', start, address) : undefined
}

export const isChineseAddress = (value: string) => SPECIFIC.test(value) || UNNUMBERED.test(value)

const REGIONS =
  /北京|上海|天津|重[庆慶]|香港|九[龙龍]|新界|澳[门門]|[台臺][湾灣北]|[内內]蒙|新疆|西藏|[广廣][东東西州]|[宁寧]夏|黑[龙龍]江|[河湖][南北]|山[东東西]|江[苏蘇西]|浙江|安徽|福建|四川|[云雲海]南|[贵貴]州|[陕陝]西|甘[肃肅]|青海|吉林|[辽遼][宁寧]|深圳|杭州|南京|成都|武[汉漢]/

/** The name of the place that a trigger such as 市 ends: from a region that it knows, or a few characters. */
function placeBefore(site: Site): string {
  const before = site.before(6)
  let start = before.length
  while (start > 0 && isHan(before.charCodeAt(start - 1)) && !isFunctionCharacter(before.charAt(start - 1)))
    start--
  const run = before.slice(start).replace(/^.*(?:[于於至为為]|[改换換]成)(?=..)/, '')
  const region = run.search(REGIONS)
  return region < 0 ? run : run.slice(region)
}

/** Everyday words in which a trigger names no place. */
const NO_PLACE =
  /^(?:[上股楼樓债債牛熊超入退救城都]市|.市[场場值盈净况]|[地误誤]区|.区[间域别块]|[思套线走出铁]路|.路[径演线]|[节節反]省|[农農]村)/

/** A village's houses may have no numbers, so its name below a county and a town is a whole address. */
const VILLAGE = /^[^的在]{2,16}[市区區县縣][^的在]{1,5}[镇鎮乡鄉][^的在]{1,5}村$/

/** The address of a firm is public. */
const OF_A_FIRM =
  /(?:注册|註冊|[办辦]公|[会會][议議]|公司|[总總]部|[营營][业業]部|召[开開])(?:地[址点點]|住所)?(?:位[于於]|[为為是在：:])*(?:.{2,6}[省市区區县縣镇鎮街道]){0,3}$/

/** Finds an address with no cue, from the first word that names a place: 浙江省, 朝阳区, 建国路, 阳光小区. */
export const chinesePlaceRule: Rule = {
  trigger:
    '省, 市, 区, 县, 镇, 乡, 村, 路, 街, 巷, 大道, 胡同, 花园, 家园, 公寓, 大厦, 苑, 邨, 北京, 上海, 深圳, 广州, 杭州, 成都, 香港, 九龙, 新界, 澳门, 新疆, 内蒙, 广西, 宁夏',
  find(site) {
    if (NO_PLACE.test(site.ahead(3, site.start - 1))) return
    // A street may be numbered, as 3号路 is, but no province, city or county.
    if ('省市县'.includes(site.trigger) && /\d/.test(site.before(2))) return
    const rest = site.take(RUN)
    if (!/[\d号號组組室楼樓座村]/.test(rest)) return
    const place = placeBefore(site)
    const start = site.start - place.length
    const run = site.before(site.end - start, site.end) + rest
    const address = (place || site.trigger.length > 1) && (addressIn(run) ?? VILLAGE.exec(run)?.[0])
    return address && !OF_A_FIRM.test(site.before(36, start)) ? spanOf('address', start, address) : undefined
  },
}

export const isOfFirm = (label: string) => OF_A_FIRM.test(label)
