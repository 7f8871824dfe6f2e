import { isCommonWord } from '../base/english.js'
import { type Examples, type Kind, type Mention, type Site, spanOf } from '../base/kind.js'
import { ifNamed } from '../base/number-format.js'

const HANDLE = /^(?:@?[a-z_][\w.-]{3,30}[a-z\d_]|[1-9]\d{4,11})/i

const MOBILE = /^1[3-9]\d{9}$/

/** Products whose names follow those of the apps. */
const PRODUCT =
  /^(?:mini|wallet|music|browser|channels?|premium|android|iphone|windows|official|open|business|web3)/i

/** What makes it the start of an email address or of a figure. */
const GOES_ON = /^(?:[@%\d元万亿股]|\.\S)/

const isHandle = (value: string) => HANDLE.exec(value)?.[0] === value && !MOBILE.test(value)

function read(site: Site, { cue, link, start }: Mention) {
  const written = site.take(/@?[\w.-]{0,40}[@%一-鿿]?/y, start)
  const value = HANDLE.exec(written)?.[0]
  if (!value || !isHandle(value) || GOES_ON.test(written.slice(value.length))) return
  if (/^\d/.test(value))
    return /qq|扣|企鹅/.test(cue) || value.length > 6 ? spanOf('handle', start, value) : undefined
  if (start === site.end && /[a-z]$/.test(cue)) return
  // A word of letters alone needs more than to stand next to the app's name, as in "WeChat payments".
  const isIntroduced =
    link === 'assigned' ||
    link === 'asked' ||
    /[一-鿿]/.test(cue) ||
    (link === 'stated' && /(?:my |我的?)$/i.test(site.before(3))) ||
    /\bid\b/i.test(site.before(start - site.end, start))
  const isWord =
    PRODUCT.test(value) || isCommonWord(value.toLowerCase()) || /^[A-Z][a-z]+$|^[a-z]+-[a-z]+$/.test(value)
  return /[\d_@]/.test(value) || (isIntroduced && !isWord) ? spanOf('handle', start, value) : undefined
}

/** What no word, ticker or model number looks like: letters with an underscore or two digits, or a QQ number. */
const LOOKS_LIKE_HANDLE =
  /(?<![\w@./=-])(?:(?=\w*(?:_|[a-z]{3}\d\w*\d|[a-z]{5}-\d{3}))[A-Za-z][\w-]{4,18}\w|[1-9]\d{7,9})(?![\w@(=%元股万]|\.\w)/

/** A handle a few words after its cue: `扣扣通知我 1029384417`, `可以搜dafei_invest`. */
function findLater(site: Site) {
  const text = site.take(/[vV]?[^\w。\n]{0,10}(?:[a-z]{2} )?[\w.@-]{0,24}.?/y)
  const match = LOOKS_LIKE_HANDLE.exec(text)
  if (!match || (/^\d/.test(match[0]) && (!/qq|扣|微信/.test(site.trigger) || /000$/.test(match[0])))) return
  return spanOf('handle', site.end + match.index, match[0])
}

export const handle: Kind<'handle'> = {
  name: 'handle',
  cues: `微信, 微信账号, 威信, 薇信, 加微, 加我微, 加V, 加v, 加我V, 加我v, +V, +v, V信, v信, 微号, V：, v：, 扣扣, 企鹅号, Q号, 钉钉, 抖音号, 微博号, 小红书号, we chat,
    weixin, wx, vx, qq, telegram, tg, line id, skype, discord, instagram, social handle`,
  fits: (value) => isHandle(value) && !PRODUCT.test(value),
  read,
  numbers: [{ by: 'cue', pattern: /^(?:\d{7,11}|\d{3,5}(?:[ -]\d{3,4}){1,2})(?!\d)/, accepts: ifNamed }],
  rules: [
    {
      trigger: '微信, 扣扣, qq, we chat, vx, wx, 我v, 我V, 加我, 加下, 加个, 搜, 小号, 大号, 进群, 新群',
      find: findLater,
    },
    {
      trigger: 'wxid_',
      find: (site) => spanOf('handle', site.start, site.trigger + site.take(/\w{0,30}/y)),
    },
  ],
}

export const examples: Examples = {
  found: [
    '加我微信«laowang_888»',
    '可以搜«dafei_invest»，头像是只猫',
    '不方便接电话，+v «k22_lin»',
    '微信号：«zhangsan»',
    'QQ«38271645»，有事找我',
    'my WeChat ID is «mei-tan88»',
    'ping me on Telegram «@meitan»',
    '«wxid_a1b2c3d4e5»',
  ],
  kept: [
    '微信支付怎么绑定',
    'WeChat payments grew 12%',
    'QQ音乐有8亿用户',
    'QQQ 450 calls',
    'WeChat is popular',
  ],
}
