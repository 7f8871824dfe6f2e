import { findPersonalData, guardrail, type Middleware, pii } from '@stockpilot/hooks'
import { checkChunking } from '@stockpilot/hooks/testing'
import { seeded } from '../text.js'

/** Values, cues and separators, to be glued together and cut up at random. */
const PIECES =
  `13812345678|138 1234 5678|+86|0086-|(415) 555-0132|020 7946 0958|x12|ext. 4|110101199003074610|11010119900307002X
4111 1111 1111 1111|6222021234567890123|078-05-1123|GB82 WEST 1234 5698 7654 32|iban |E12345678|Z683365(5)|1234567|2024|0|1|00|12.5
mei@example.org|@|.com|o'b|192.0.2.1|/24|2001:db8::1|::|%eth0|://u:pw@|sk-|AKIA|eyJ|a1B2c3D4e5F6g7H8|-----BEGIN PRIVATE KEY-----|-----END
password| is |my |密码|验证码|是|token|key|pin| for |电话|手机|护照|身份证|卡号|成交额|元|股|call me on | is my phone|phone,cap|volume|version
[PHONE_1]|【PHONE_2】|\\[PHONE\\_1\\]|PHONE_1|[|]|_|张三|Mei Tan|C12345678|hunter2|１３８|＠|\u200b|\u00a0|—|（|）|📈|a|and
我叫|王建国|先生|住在|北京市|朝阳区|建国路88号|室|生日|1985年3月2日|微信|账号|name|Ms. |Regards|address|12 Elm Road|Apt 4|%40|&amp;|\\n|<tr><td>|?
保证收益|稳赚不赔|不|建议买入|guaranteed|not |returns|you should buy|仅供参考|“|”|。|，|？
 | | |,|.|-|:|=|"|(|)|+|\t`
    .split(/[|\n]/)
    .concat('|', '\n', '\n')

const QUESTION = '我是张三，手机13812345678，电话1234567，密码是hunter2'

const known = { name: ['张三', 'Mei Tan'] }
const custom = [{ kind: 'client', pattern: /\bC\d{8}(?![\d-])/ }]

const STACKS: Middleware[][] = [
  [pii()],
  [pii({ known, allow: ['020 7946 0958'] })],
  [pii({ custom, actions: { card: 'block', email: 'mask' } })],
  [guardrail(), pii()],
  [guardrail({ outputAction: 'block' })],
]

function randomText(random: () => number): string {
  const below = (bound: number) => Math.floor(random() * bound)
  const pieces = Array.from({ length: 1 + below(16) }, () => {
    const piece = [...(PIECES[below(PIECES.length)] as string)]
    const kept = below(6) ? piece : piece.slice(below(piece.length), 1 + below(piece.length))
    return kept.join('').repeat(below(30) ? 1 : below(40))
  })
  return pieces.join('')
}

function checkSpans(text: string): void {
  let previous = 0
  for (const { start, end } of findPersonalData(text, { known, custom })) {
    if (start < previous || end <= start || end > text.length)
      throw new Error(`Bad span in ${JSON.stringify(text)}`)
    previous = end
  }
}

const [seconds = 60, firstSeed = 1] = process.argv.slice(2).map(Number)
let seed = firstSeed
for (const end = Date.now() + seconds * 1000; Date.now() < end; seed++) {
  const text = randomText(seeded(Math.imul(seed, 2654435761)))
  checkSpans(text)
  const input = seed % 2 ? QUESTION : 'Hello'
  await checkChunking(STACKS[seed % STACKS.length] as Middleware[], { texts: [text], mixes: 0, input, seed })
}
console.log(`Seeds ${firstSeed} to ${seed - 1}: every chunking gave the one-shot result.`)
