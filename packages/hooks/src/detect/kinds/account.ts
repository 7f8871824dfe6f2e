import { CODE, HYPHEN, isDigit, LONG_NUMBER } from '../base/characters.js'
import { codeAt, cuedCode, isLongCode } from '../base/codes.js'
import { type Examples, followsPerson, type Kind, type Mention, type Site, spanOf } from '../base/kind.js'
import { ifNamed } from '../base/number-format.js'
import { sentenceAround } from '../base/sentences.js'
import { hasUnit } from '../base/units.js'

/** Up to four letters, then digits in groups: `A123456789`, `U1234567`, `5QR-12345`, `12-3456-7890123-00`. */
const ACCOUNT =
  /^(?:[\da-z]{4}-(?=\d{5})|\d?[a-z]{1,4}-?)?\d+(?:(?:[a-z]{1,3}|-[a-z]{0,3}| (?=(?:\d{3,6}|(?<=\d{4} )\d\d)\b(?![.,]\d| ?[股元万%]| shares)))\d+){0,5}(?:-?[A-Z]{1,2}\b)?/i

/** Whether the text after some digits makes them an amount, a count or a date. */
const isCounted = (after: string) =>
  hasUnit(after) || /^(?:,\d| ?(?:[万亿个年月天次多]|(?:k|times)\b))/i.test(after)

const MOBILE = /^1[3-9]\d(?:[ -]?\d{4}){2}$/
const DATE_OR_YEARS = /^(?:19|20)\d\d-(?:\d\d?-\d\d?|20\d\d)$/

const isAccount = (value: string) =>
  value.replace(/\D/g, '').length > 4 && !MOBILE.test(value) && !DATE_OR_YEARS.test(value)

function read(site: Site, { cue, link, start }: Mention) {
  const written = site.take(/[\da-z-]{0,24}[\d .,-]{0,24}[a-z%一-鿿]{0,7}/iy, start)
  const value = ACCOUNT.exec(written)?.[0]
  if (!value || !isAccount(value) || isCounted(written.slice(value.length))) return
  // After a bare "account", a short or round number is more likely its balance, and six digits a stock's code.
  const isNumbered = /号|no|num|#|id/i.test(cue + site.before(start - site.end, start))
  if (!isNumbered && /^\d+$/.test(value) && (/000$/.test(value) || (value.length < 7 && link !== 'assigned')))
    return
  return spanOf('account', start, value)
}

function findCode(site: Site) {
  if (!isLongCode(site)) return
  const { start, value } = codeAt(site)
  // A Shanghai shareholder account has a shape of its own, and so has one at Interactive Brokers.
  const isShareholders = /^(?:[ABDF]\d{9}|U\d{7,8})$/.test(value) && site.cueAt(start).topic !== 'reference'
  return isShareholders
    ? spanOf('account', start, value)
    : cuedCode(site, 'account', /^\d?[a-z]{1,3}\d{6,12}$/i)
}

/** A shareholder account in Shenzhen has ten digits and starts with a zero. */
const SHENZHEN = /^0\d{9}(?!\d)/

const ACCOUNT_TALK =
  /[账帐][户号]|[个交信用通融东的新老旧小大货割股][号户]|转[到入出给账]|内转|退款|[出入]金|过[数户]|登[录陆入]|银行|托管|中签|帮我查|\b(?:beneficiary|payee|accounts?|acct|roth|ira|isa|sipp|401k|529|loan|policy|plan|holder|shareholder|login|locked|statement|client|restricted|hsa)\b/i

const UNCUED =
  /^(?:[A-Z]{1,3}\d{7,10}|\d{8,18}(?:-\d{1,3})?|\d{3,4}(?:-\d{3,7}){2}|[A-Z\d]\d{2,4}-\d{5,8})(?![\w-])/

/** A round amount, a day written as eight digits, or a service line. */
const LOOKALIKE = /000$|^20[12]\d[01]\d[0-3]\d|^(?:19\d|200)\d[01]\d[0-3]\d$|^[48]\d\d-/

/** A quick test that spares decimals and rows of figures a closer look: only hyphens part the digits of `UNCUED`. */
function mayBeUncued(site: Site): boolean {
  for (let offset = site.start - 1; offset > site.start - 4; offset--) {
    const code = site.codeAt(offset)
    if (!isDigit(code)) return code === HYPHEN
  }
  return true
}

/** A long number that nothing else explains, in a sentence about an account. */
function findUncued(site: Site) {
  if (!mayBeUncued(site)) return
  // Not in a value that is found already, in data, or among decimals.
  if ((site.previous?.end ?? 0) >= site.end || /[",]\S*$|\d\.\d*$/.test(site.before(9))) return
  const start = site.start - (/[\w.,+-]*$/.exec(site.before(12))?.[0].length ?? 0)
  const written = site.take(/[\w-]{0,24}[.,]?\d? ?[a-z%一-鿿]{0,7}/iy, start)
  const value = UNCUED.exec(written)?.[0]
  if (!value || !isAccount(value) || LOOKALIKE.test(value) || isCounted(written.slice(value.length))) return
  const { topic, isDirect, isInData } = site.cueAt(start)
  if (isInData || (topic && isDirect) || /[有剩余共了]/.test(site.before(1, start))) return
  const sentence = sentenceAround(site, start, start + value.length)
  if (/balance|worth|total|余额|市值/i.test(sentence)) return
  const isShenzhens = SHENZHEN.test(value) && /[一-鿿]/.test(sentence)
  if (isShenzhens || followsPerson(site, start, 3) || ACCOUNT_TALK.test(sentence))
    return spanOf('account', start, value)
}

export const account: Kind<'account'> = {
  name: 'account',
  cues: `账号, 帐号, 账户, 帐户, 户口, 户号, 客户号, 客户编号, 客户代码, 股东代码, 股东号, 股东卡, 资金号, 沪A, 深A, 保单号, 牛牛号, account, acct,
    acc, a/c, A/C, client id, client number, client no, client code, customer id, customer number, customer no, holder number, holder id, investor id, shareholder reference, member id,
    member number, membership number, policy number, sort code, demat, clabe, ira, brokerage, checking, savings`,
  fits: (value) => isAccount(value) && ACCOUNT.exec(value)?.[0] === value,
  read,
  numbers: [
    { by: 'shape', pattern: SHENZHEN, accepts: ({ lead }) => /深[市圳][的是:： ]{0,3}$/.test(lead) },
    {
      by: 'cue',
      pattern: /^(?:\d{7,22}|\d{2,6}(?:-\d{2,9}){1,4})(?![\d.]\d)/,
      accepts: (clues) => ifNamed(clues) && isAccount(clues.value) && !/0000$/.test(clues.value),
    },
  ],
  rules: [
    { trigger: CODE, find: findCode },
    { trigger: LONG_NUMBER, find: findUncued },
  ],
}

export const examples: Examples = {
  found: [
    '股东账号«A123456789»，资金账号是«31025876»',
    '两个号«50118273»和«50119940»能合并吗',
    '转托管到«0147736250»',
    '深市«0147736250»',
    '客户号：«088123»',
    '«31025876»是我的资金账号',
    'my IBKR account «U1234567» is locked',
    'Account No. «5QR-12345»',
    'acct # «1234-5678»',
    '{"account_id":"«880123456»","balance":13812345678}',
  ],
  kept: [
    '账户里还有1350000',
    '账户1500000元',
    '我的账户600519亏了',
    'my account is 250000 in the red',
    'my account 2019-2020 statement',
    'account ending in 4821',
  ],
}
