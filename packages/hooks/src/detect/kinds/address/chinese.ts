import { isHan } from '../../base/characters.js'
import { isFunctionCharacter } from '../../base/chinese.js'
import { type Site, type Span, spanOf } from '../../base/kind.js'
import { ADDRESS } from '../../base/lists.js'
import { ADDRESS_WORDS, listOf } from '../../base/word-table.js'

const RUN = /[\u3400-\u9fff\dA-Za-z#()（）· /-]{0,70}/y

const NUMBER = '(?:[A-Za-z]?\\d{1,5}[A-Za-z]?|[A-Za-z]|[一二三四五六七八九十百零〇甲乙丙丁东西南北]{1,4})'

/** A numbered part: `88号`, `3栋`, `二单元`, `A座`, `12/F`, `5组`. */
const PART = `${NUMBER}(?:[-之]\\d{1,4})? ?(?:号[楼院]?|[栋幢座舍室房弄巷组社队层楼期户舖铺段门]|单元|/F)`

/** A room given by its number alone: `…3栋502`, `…小区5-2-301`. */
const BARE_ROOM =
  ' ?(?:[A-Za-z]?\\d{1,4}(?:[-#]\\d{1,4}){0,3}[A-Za-z]?|之[一二三\\d]+|[一二三四五六七八九幺][一二三四五六七八九零〇幺]{2,3})(?![\\d元块万股年月日点个%])'

const ESTATE =
  '(?:小区|花园|家园|公寓|大[厦楼]|广场|中心|新村|山庄|别墅|宿舍|[苑邨村屯庄府城湾阁閣庭居里园]|胡同)'

const STREET = '(?:[路街道巷弄]|胡同)'

/** An address is specific from a numbered part of a street, an estate or a village on. */
const SPECIFIC = new RegExp(
  `(?:${STREET}[^\\d ]{0,9}|${ESTATE}[^\\d ]{0,6}) ?${PART}|${ESTATE}${BARE_ROOM}|${PART}${PART}|${STREET}\\d{1,4}(?:$| |[甲乙丙]|(?:-\\d{1,4}){2,3})`,
)

const NEXT_PART = new RegExp(
  `^[^\\d ]{0,12}?(?: ?${PART}|${ESTATE}(?![^\\d]*的))|^ [^\\d ]{2,10}${PART}|^[^\\d ]{2,6}\\d{1,4} ${PART}`,
)

const ROOM = new RegExp(`^(?:${BARE_ROOM}|[A-Z](?![A-Za-z])|地下|[前后]座)`)

/** What no address runs across. */
const BREAK =
  /[的了是在到给我你您他她请吗呢吧把被]|电话|手机|邮编|收件|联系|谢{2}|以及|发布|公告|文件|第\d+号/

/** The address at the start of a text, down to its last numbered part. */
function addressIn(run: string): string | undefined {
  const [text = ''] = run.split(BREAK, 1)
  const specific = SPECIFIC.exec(text)
  if (
    !specific ||
    specific.index > 32 ||
    /^(?:[线文令]|公路)/.test(text.slice(specific.index + specific[0].length))
  )
    return
  let end = specific.index + specific[0].length
  for (let next = NEXT_PART.exec(text.slice(end)); next; next = NEXT_PART.exec(text.slice(end)))
    end += next[0].length
  return text.slice(0, end + (ROOM.exec(text.slice(end))?.[0].length ?? 0)).trimEnd()
}

/** After a cue, a village, an estate or a street is an address even with no number. */
const UNNUMBERED = new RegExp(`^.{2,}[省市区县镇乡].{1,16}(?:${ESTATE}|${STREET})(?=$| )`)

export function chineseAddressAt(site: Site, start: number): Span | undefined {
  const run = site.take(RUN, start)
  const address = addressIn(run) ?? UNNUMBERED.exec(run.split(BREAK, 1)[0] as string)?.[0]
  return address ? spanOf('address', start, address) : undefined
}

export const isChineseAddress = (value: string) => SPECIFIC.test(value) || UNNUMBERED.test(value)

const REGIONS =
  /北京|上海|天津|重庆|香港|九龙|新界|澳门|台[湾北]|内蒙|新疆|西藏|广[东西州]|宁夏|黑龙江|[河湖][南北]|山[东西]|江[苏西]|浙江|安徽|福建|四川|[云海]南|贵州|[陕陝]西|甘[肃肅]|青海|吉林|[辽遼]宁|深圳|杭州|南京|成都|武汉/

/** The name of the place that a trigger such as 市 ends: from a region that it knows, or a few characters. */
function placeBefore(site: Site): string {
  const before = site.before(6)
  let start = before.length
  while (
    start > 0 &&
    isHan(before.charCodeAt(start - 1)) &&
    !isFunctionCharacter(before.charCodeAt(start - 1))
  )
    start--
  const run = before.slice(start).replace(/^.*(?:[于至为]|[改换]成)(?=..)/, '')
  const region = run.search(REGIONS)
  return region < 0 ? run : run.slice(region)
}

/** Whether two characters are an everyday word in which a trigger names no place: 上市, 思路. */
const isNoPlace = (pair: string) => listOf(ADDRESS_WORDS, pair) === ADDRESS.against

/** A village's houses may have no numbers, so its name below a county and a town is a whole address. */
const VILLAGE = /^[^的在]{2,16}[市区县][^的在]{1,5}[镇乡][^的在]{1,5}村$/

/** The address of a firm is public. */
const OF_A_FIRM =
  /(?:注册|办公|会议|公司|总部|营业部|召开)(?:地[址点]|住所)?(?:位于|[为為是在：:])*(?:.{2,6}[省市区县镇街道]){0,3}$/

/** Finds an address with no cue, from the first word that names a place: 浙江省, 朝阳区, 建国路, 阳光小区. */
export function findChineseAddress(site: Site): Span | undefined {
  if (isNoPlace(site.ahead(2, site.start)) || isNoPlace(site.before(2, site.start + 1))) return
  // A street may be numbered, as 3号路 is, but no province, city or county.
  if ('省市县'.includes(site.trigger) && /\d/.test(site.before(2))) return
  const rest = site.take(RUN)
  if (!/[\d号组室楼座村]/.test(rest)) return
  const place = placeBefore(site)
  const start = site.start - place.length
  const run = site.before(site.end - start, site.end) + rest
  const address = (place || site.trigger.length > 1) && (addressIn(run) ?? VILLAGE.exec(run)?.[0])
  return address && !OF_A_FIRM.test(site.before(36, start)) ? spanOf('address', start, address) : undefined
}

export const isOfFirm = (label: string) => OF_A_FIRM.test(label)
