import { isCommonWord } from '../base/english.js'
import { type Examples, type Field, type Kind, type Mention, type Site, spanOf } from '../base/kind.js'

/** The prefixes by which issuers mark their keys and tokens. */
const PREFIXES = `sk-, sk_, rk_, ghp_, gho_, ghu_, ghs_, ghr_, github_, glpat-, xoxa-, xoxb-, xoxp-, xoxr-, xoxs-, xai-, gsk_, hf_,
  npm_, whsec_, eyJ, LTAI, AKIA, ASIA, AKID, AIza, AQ.`

/** What a key has, and words such as "sk-hynix-2024-outlook" do not. */
const RANDOM =
  /[A-Z\d]{12}|[a-z\d]{16}|\d[A-Za-z]{1,4}\d|[a-z]\d{3}|[a-z][A-Z]\w{0,9}\d|(?:[a-z]{1,3}[A-Z]+){3}/

// A value is judged by its first 80 characters. To read each rejected one to its end would take quadratic time.

function findKey(site: Site) {
  if (/\w/.test(site.before(1))) return
  const opening = site.take(/[\w.-]{0,80}/y)
  if (!/^[\w-]{12}/.test(opening) || !RANDOM.test(opening)) return
  return spanOf('secret', site.start, site.trigger + site.take(/[\w.-]*/y).replace(/\.{1,9}$/, ''))
}

function findPrivateKey(site: Site) {
  const block = site.take(/[A-Z ]{0,30}-{0,5}/y)
  if (!/PRIVATE KEY[A-Z ]*-{5}$/.test(block)) return
  const body = site.take(/[^"-]*-*[A-Z ]*-*/y, site.end + block.length)
  return spanOf('secret', site.start, site.trigger + block + body)
}

/** The password in `scheme://user:password@host`. */
function findCredential(site: Site) {
  const [, user, password] = /^([\w.%-]{0,64}:)([^\s/@"]+)@/.exec(site.take(/[^\s/"]{0,200}/y)) ?? []
  return user && password && !isCode(password)
    ? spanOf('secret', site.end + user.length, password)
    : undefined
}

const KEY_CUES = /key|secret|token|bearer|钥/

/** Labels that end in a cue and name no secret: a cursor of an API, a hot stock, a ticker's pin to a strike. */
const NO_SECRET =
  /(?:page|next|continuation|cursor|sync|max|public|primary|foreign|sort|cache|idempotency|partition)[ _-]?(?:token|key)$|(?:财富|流量|赚钱|涨停|成功|增长)密码$/i

/** What is said about a password, as opposed to being one. */
const REMARK =
  /^(?:\w+(?:ed|ing|ly)|(?:in)?(?:correct|valid|secure)|wrong|weak|strong|safe|empty|null|none|true|false|string|important|different|reset|still|always|never|this|that|your|what|when|please|enter|\W+)$/i

/** A call, a variable, a type or a template where code would have the value. */
const isCode = (value: string) =>
  /^(?:[a-z_][\w.]*(?:\((?:$|\)|[a-z_]+[,)])|\[$)|\$\{|\$[A-Z_]+$|\{\{|<\w+>$|%\(?\w*\)?s$|(?:os|process|self|this|config|settings|env|args|req|request|user)\.[\w.]+$|(?:Optional|Secret)\w*\b|(?:[\w.]+_)?(?:password|passwd|pwd|key)$)/i.test(
    value,
  )

const isKey = (value: string, shortest: number) =>
  value.length >= shortest &&
  /^(?=.*\d)(?=.*[a-z])[\w+/=.~!@#$%-]+$/i.test(value) &&
  !/^[a-z._-]+[._-]v\d$/.test(value)

function fits(value: string, { cue, label }: Field): boolean {
  if (NO_SECRET.test(label) || isCode(value)) return false
  return KEY_CUES.test(cue)
    ? isKey(value, 10)
    : /^\d{3}/.test(value) || (value.length > 3 && !REMARK.test(value))
}

const PINNED_TO_STRIKE = /^(?!ATM|SIM|MY)[A-Z]{2,5} pin|^(?:to|will|might|could|may) /

const NO_STATUS = /^(?!Requir|Expir|Chang|Updat|None|Wrong|Invalid)[A-Z][a-z]+$/

function isPassword(site: Site, value: string, { cue, link, label, start }: Mention): boolean {
  // "CVC 2024 results" and "Will SPX pin 4500" are about the market.
  if (/^cv[vc]/.test(cue))
    return /^\d{3,4}$/.test(value) && (link !== 'adjacent' || !/^(?:19|20)\d\d/.test(value))
  if (cue === 'pin' && link === 'adjacent' && PINNED_TO_STRIKE.test(label)) return false
  if (/^\d{3}|^(?=.*\d).{4}/.test(value)) return true
  if (value.length < 4) return false
  const after = site.ahead(2, start + value.length)
  if (REMARK.test(value)) {
    // On a line of its own, a capitalised word such as "Beijing" only looks like a remark.
    return link === 'assigned' && /^(?:$|[\n<，。,;&|\t])/.test(after) && NO_STATUS.test(value)
  }
  // "Use a strong password: Make sure…" goes on as a sentence.
  if (/^ [a-z]/.test(after) && isCommonWord(value.toLowerCase())) return false
  if (link === 'assigned' || /[一-鿿]/.test(cue)) return link !== 'adjacent' || /.[^a-z]/.test(value)
  const isMine = value.length > 5 && /\bmy (?:\w+ )?$/i.test(site.before(16))
  return link !== 'adjacent' && (isMine || /.[^a-z'-]/.test(value))
}

/** Takes off a closing quote or tag, punctuation, or the rest of a query. */
const withoutTrailer = (text: string) =>
  text.replace(/["'](?![a-z\d]).*/i, '').replace(/(?:<\/\w+>.*|[.,;?)}]{1,3}|&\w{1,30}=.*|\*\*)$/, '')

/** A password, key or token that the text itself calls one. */
function read(site: Site, mention: Mention) {
  const { cue, link, start } = mention
  // With nothing after the cue, "password123" and "keyboard-layout-2024" are single words.
  if (start === site.end && /[a-z]/.test(cue)) return
  // Under a key in JSON, what has no quotes is a number or a word such as `true`.
  const isLiteral = /":\s*$/.test(site.before(8, start))
  const written = site.take(isLiteral ? /\d{0,80}/y : /[!-~]{0,80}/y, start)
  const value = withoutTrailer(written)
  if (!value || value[0] === ',' || NO_SECRET.test(mention.label)) return
  if (isCode(value) || isCode(written.replace(/["'].*/, ''))) return
  const isSecret = KEY_CUES.test(cue)
    ? isKey(value, link === 'adjacent' ? 16 : 10)
    : isPassword(site, value, mention)
  if (!isSecret) return
  return spanOf('secret', start, written.length < 80 ? value : withoutTrailer(site.take(/[!-~]*/y, start)))
}

export const secret: Kind<'secret'> = {
  name: 'secret',
  cues: `password, passwords, user password, login password, new password, db password, passwd, passcode, passphrase, pwd, pw, pin, cvv, cvc, otp, security code, verification code, 密码, 口令, 验证码,
    动态码, key, api key, access key, secret key, app key, secret, app secret, client secret, token, access token, bearer, 密钥,
    秘钥`,
  fits,
  read,
  rules: [
    { trigger: PREFIXES, find: findKey },
    { trigger: '-----BEGIN', find: findPrivateKey },
    { trigger: '://', find: findCredential },
  ],
}

export const examples: Examples = {
  found: [
    'Password:\n«hunter2»',
    'password\t«hunter2»',
    '**Password:** «Xy7#pq»',
    '<password>«open-sesame»</password>',
    "config['password'] = '«open sesame»'",
    "ts.set_token('«a1b2c3d4e5f60718293a4b5c6d7e8f90»')",
    '密码：«Beijing»',
    'password: «a\\b\\"c1!xZ»',
    '{"otp":«482913»}',
    'user,password\nann,«sunshine»',
    'use «AQ.Ab8RN6Jx2kPq7LmZ4vTc9YhW»',
    'use «LTAIqWeRtYuIoPaSdF»',
  ],
  kept: [
    '今天的财富密码是600519吗',
    'CVC 2024 results',
    'Will SPX pin 4500',
    '{"next_page_token":"a1b2c3d4e5f60718"}',
    'password=os.getenv("X")',
    'password: str',
    // biome-ignore lint/suspicious/noTemplateCurlyInString: a template as users paste it
    'password: ${X}',
    'login(password=password)',
  ],
}
