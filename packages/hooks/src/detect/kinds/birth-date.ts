import { codeSet, isDigit } from '../base/characters.js'
import { type Examples, followsPerson, type Kind, type Mention, type Site, spanOf } from '../base/kind.js'
import { sentenceAround } from '../base/sentences.js'

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?'
const DAY = '\\d\\d?(?:st|nd|rd|th)?'
const YEAR = "(?:(?:19|20)\\d\\d|'?\\d\\d)(?!\\d)"
const HAN_NUMBER = '[\\d〇零一二三四五六七八九十廿初正冬腊]'

const DATE = [
  `(?:民国|农历|[阴阳公]历)?(?:${HAN_NUMBER}{2,4} ?年 ?)?${HAN_NUMBER}{1,2} ?月(?:份| ?${HAN_NUMBER}{1,3} ?[日号]?)?`,
  '\\d{1,4} ?[-/. ] ?\\d\\d? ?[-/. ] ?\\d{1,4}(?!\\d)',
  `${DAY}(?: of |[ /.-]{0,2})${MONTH}(?:[ ,/-]{0,2}${YEAR})?`,
  `${MONTH}[ /-](?:the )?${DAY}(?!\\d)(?:[ ,/-]{1,2}${YEAR})?`,
  `${MONTH},? ${YEAR}`,
  '(?:19|20)\\d\\d[-/.]\\d\\d?(?!\\d)|\\d\\d?[/-]\\d\\d?(?![\\d%])',
  '(?:\\d{8}|\\d\\d[01]\\d[0-3]\\d|[01]\\d[0-3]\\d)(?![\\d年元股])',
].join('|')

/** A date after a few words at most: "on the 3rd of May", "生日填的1987年4月23日". */
const DATE_FIRST = new RegExp(`^\\D{0,16}?(?<![a-z])(${DATE})`, 'i')
const DATE_ALONE = new RegExp(`^(?:${DATE})(?:[T ][\\d:.]+Z?)?$`, 'i')

/** Ends the text before "born" where it is said of a private person, and not in a biography. */
const PRIVATE_SUBJECT =
  /(?:\b(?:i|my|our|me|name|customer|client|holder|applicant|beneficiary|patient|he|she)\b|[我他她佢]|本人|客户|孩子)[^.。\n]*$|(?:^|[,，\n]) ?$/i

function read(site: Site, { cue, link, start }: Mention) {
  const [whole, date] = DATE_FIRST.exec(site.take(/[^\n。;]{0,44}/y, start)) ?? []
  if (!whole || !date) return
  const gap = whole.slice(0, -date.length)
  // Only a whole date may stand apart from its cue, and in an answer the words before it may be a name.
  const isApart = !/^(?:on |in |the |[于在])*$/i.test(gap)
  if (isApart && (link === 'asked' || !/\d{4}|\d\D+\d+\D+\d/.test(date))) return
  // "Born in 1985" gives only a year, and the birthday of a public figure is no secret.
  if (/^\d{4}$/.test(date) && cue !== '生日') return
  const isOfBiography = /^(?:born|生于|出生于)$/.test(cue) && !PRIVATE_SUBJECT.test(site.before(60))
  const isOfFirm = /(?:交所|交易所|公司|银行|股市|A股)的?$/.test(site.before(4))
  return isOfBiography || isOfFirm ? undefined : spanOf('birth_date', start + gap.length, date.trimEnd())
}

const LONGEST_DAY_AND_MONTH = 20

const DAY_AND_MONTH = new RegExp(
  `(?<![\\w./-])(?:\\d\\d?[-/.] ?\\d\\d?[-/.] ?|${DAY} ${MONTH},? |${MONTH} ${DAY},? )$`,
  'i',
)

const AFTER_YEAR =
  /^(?:[-/.]\d\d?[-/.]\d\d?(?!\d)|年\d\d?月\d\d?[日号]?|(?:0[1-9]|1[0-2])[0-3]\d(?![\d.元股]))/

/** A long-past day that is no birthday is a day of the markets or of a firm. */
const HISTORY =
  /上市|成立|[买卖涨跌]|指数|[收开][盘户]|发[行布生]|[以之][来后]|实施|\b(?:since|from|until|bought|sold|opened|price|close[sd]?|ipo|founded|crash|market|dated|ended|happened|day)\b/i

const CHILD = /孩子|儿子|女儿|宝{2}|\b(?:kids?|child|son|daughter|minor)\b/i

const followsYear = codeSet(() => '-/.年01')
const precedesYear = codeSet(() => '-/. ')
const endsCell = codeSet(() => '|\t\n')

/** A quick test that spares a year alone a closer look: a whole date goes on after it, or has a day before it. */
function mayBeInDate(site: Site): boolean {
  const { start } = site
  if (followsYear(site.codeAt(start + 4))) return true
  if (!precedesYear(site.codeAt(start - 1))) return false
  for (let offset = start - 2; offset > start - LONGEST_DAY_AND_MONTH; offset--) {
    const code = site.codeAt(offset)
    if (isDigit(code)) return true
    if (endsCell(code)) break
  }
  return false
}

/** A whole date from a lifetime ago, where a customer speaks of themselves or has just given a name. */
function findUncued(site: Site) {
  if (isDigit(site.codeAt(site.start - 1)) || !mayBeInDate(site)) return
  const rest = site.take(/\d{0,4}[-/.年]?\d{0,2}[-/.月]?\d{0,3}[日号]?/y, site.start)
  if (!/^(?:19[2-9]\d|20[01]\d)(?:\d{4})?(?!\d)/.test(rest)) return
  const isCompact = /^\d{8}/.test(rest)
  const head = isCompact ? '' : (DAY_AND_MONTH.exec(site.before(LONGEST_DAY_AND_MONTH))?.[0] ?? '')
  const tail = head ? '' : AFTER_YEAR.exec(rest.slice(4))?.[0]
  if (tail === undefined) return
  const date = spanOf('birth_date', site.start - head.length, head + rest.slice(0, 4) + tail)
  const sentence = sentenceAround(site, date.start, date.end)
  const isAfterPerson = followsPerson(site, date.start, 12)
  const around = site.before(60) + sentence
  // Eight bare digits are as likely an amount.
  if (isCompact && !isAfterPerson) return
  const isOwn = rest.startsWith('201')
    ? CHILD.test(around)
    : /我(?!国)|[爸妈婆爷奶]|\b(?:I|my|verif\w+)\b/i.test(around) ||
      /^[A-Z][^\d]+, $/.test(site.before(40, date.start))
  return (isAfterPerson || isOwn) && !HISTORY.test(sentence) ? date : undefined
}

const NUMERIC_DATE_LAST =
  /(?<!\d)(?:(?:19|20)?\d\d ?年 ?\d\d? ?月(?: ?\d\d? ?[日号]?)?|\d{4}[-/.]\d\d?[-/.]\d\d? ?)$/

/** `我是1985年3月12日出生的`, and not `3月12日生效`. */
function findBeforeCue(site: Site) {
  const hasUnit = /^[日号月]/.test(site.trigger)
  const end = hasUnit ? site.start + 1 : site.start
  const date = NUMERIC_DATE_LAST.exec(site.before(20, end))?.[0]
  if (!date || (hasUnit && !'的人日，。, \n'.includes(site.ahead(1)))) return
  if (site.trigger === '是我' && !/^.{0,3}生日/.test(site.ahead(5))) return
  const start = end - date.length
  return PRIVATE_SUBJECT.test(site.before(60, start))
    ? spanOf('birth_date', start, date.trimEnd())
    : undefined
}

export const birthDate: Kind<'birth_date'> = {
  name: 'birth_date',
  cues: `生日, 出生日期, 出生年月, 出生年月日, 出生时间, 出生, 出生于, 生于, 出世, birthday, birth date, date of birth, birth, dob, d.o.b, bday, born`,
  // A spreadsheet may write a date as its count of days.
  fits: (value) => DATE_ALONE.test(value) || /^[1-4]\d{4}$/.test(value),
  read,
  rules: [
    { trigger: '出生, 出世, 日生, 号生, 月生, 生的, 是我', find: findBeforeCue },
    { trigger: '19, 200, 201', find: findUncued },
  ],
}

export const examples: Examples = {
  found: [
    '出生日期：«1985年3月12日»',
    '我是«85年3月12号»出生的',
    '生日«19850312»',
    '佢«1958年10月2日»出世',
    '我«1990/07/30»的，满足年龄要求吧',
    '外婆是«1941年2月9日»的',
    'DOB «03/12/1985», opened on 04/01/2020',
    'I was born on the «3rd of May 1980»',
    'my date of birth is «March 3, 1980»',
    '{"birthDate":"«1985-03-12»"}',
  ],
  kept: [
    '2024年3月12日生效',
    'Buffett was born on August 30, 1930',
    'I was born in 1985',
    '出生人口902万',
    '深交所的生日是1990年12月1日',
    'I bought on 3/12/2009',
  ],
}
