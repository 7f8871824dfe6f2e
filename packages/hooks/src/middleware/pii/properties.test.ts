import * as hooks from '@stockpilot/hooks'
import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { marked } from 'marked'
import { micromark } from 'micromark'
import { gfm, gfmHtml } from 'micromark-extension-gfm'
import { parseFragment } from 'parse5'
import { expect, test } from 'vitest'
import { drain, scripted } from '../../../test/support.js'

const { budget, cache, pii } = hooks

const chunked = (text, size) => text.match(new RegExp(`.{1,${size}}`, 'gsu')) ?? []

const SECRET = 'a\\b"c/9'

const leaf = fc.oneof(
  fc.constantFrom(13912345678, -13912345678, 13912345678.5, 4111111111111111, 13800138000, 12.35, true, null),
  fc
    .array(
      fc.constantFrom(
        '[PHONE_1]',
        '[SECRET_1]',
        '[ADDRESS_1]',
        'bo.lin@example.org',
        '13912345678',
        '\n',
        '"',
        '\\',
        ' ',
        '手机',
        'password: ',
        'Hunter2!x9',
        '我叫王建国',
        'I live at 42 Elm Road',
        '%22',
        '&quot;',
        '-----BEGIN PRIVATE KEY-----',
        '\u0001',
        ',',
        'https://a.example/',
        '[',
      ),
      { maxLength: 4 },
    )
    .map((words) => words.join('')),
)
const key = fc.constantFrom(
  'phone',
  'password',
  'otp',
  'address',
  'holder',
  'dob',
  'card',
  'note',
  'price',
  'bo.lin@example.org',
  '[SECRET_1]',
)
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(fc.array(tie('value'), { maxLength: 3 }), fc.dictionary(key, tie('value'), { maxKeys: 3 })),
  value: fc.oneof(
    { maxDepth: 2 },
    leaf,
    tie('json'),
    tie('json').map((inner) => JSON.stringify(inner)),
  ),
}))

const silent = { info() {}, error() {} }
const builtIns = () => [
  pii({ known: { secret: SECRET, address: '1 Main St\nSpringfield' } }),
  hooks.guardrail(),
  budget(),
  cache(),
  hooks.logging({ logger: silent, preview: true }),
  hooks.rateLimit(),
  hooks.retry(),
  hooks.timeout(),
  hooks.grounding(),
  hooks.untrusted({ from: ['news'] }),
  hooks.audit({ sink() {} }),
]

test('valid JSON and JSON Lines stay valid through any stack of built-ins, in any chunking', async () => {
  const others = fc.shuffledSubarray([...builtIns().keys()].slice(1))
  await fc.assert(
    fc.asyncProperty(
      fc.array(json, { minLength: 1, maxLength: 2 }),
      others,
      fc.nat(9),
      fc.integer({ min: 1, max: 9 }),
      async (values, order, place, size) => {
        const text = values.map((value) => JSON.stringify(value)).join('\n')
        const ask = async (chunks) => {
          const layers = builtIns()
          const stack = order.map((index) => layers[index]).toSpliced(place, 0, layers[0])
          const { agent, model } = scripted([{ text: chunks }], stack)
          const intro = `Should I buy? Mobile 13800138000, key ${SECRET} at 1 Main St\nSpringfield`
          const input = [intro, text].map((content) => ({ role: 'user', content }))
          const { text: answer, error } = await drain(agent.stream(input, { context: ['Prices rose.'] }))
          expect(error).toBeUndefined()
          return { answer, question: model.requests[0].messages.at(-1).content }
        }
        const whole = await ask([text])
        expect((await ask(chunked(text, size))).answer).toBe(whole.answer)
        for (const result of [whole.answer, whole.question, hooks.redact(text)]) {
          expect(result.split('\n').map((line) => JSON.parse(line))).toHaveLength(values.length)
        }
      },
    ),
    { seed: 12, numRuns: 120 },
  )
}, 120_000)

const markdownIt = new MarkdownIt({ html: true, linkify: true })
const withoutTags = new MarkdownIt({ linkify: true })
const RENDERERS = [
  (text) => withoutTags.render(text),
  (text) => markdownIt.render(text),
  (text) => marked.parse(text),
  (text) => micromark(text, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] }),
]

const addressesIn = (node) => [
  ...(node.attrs ?? [])
    .filter(({ name }) => /^(?:href|src|srcset|style)$/.test(name))
    .map(({ value }) => value),
  ...(node.childNodes ?? []).flatMap(addressesIn),
]

test('no renderer finds a restored value in an address', async () => {
  const openings = [
    '![c](',
    '![c](<',
    '[c]( ',
    '![c](\n',
    '\n\n[r]: ',
    '\n\n[r]:\n<',
    '<',
    '<img src="',
    "<img alt='>' src='",
    '<img src=',
    '<a\nhref = "',
    '<p style="background:url(',
    ' ',
    '`',
    '{"u":"',
  ]
  const hosts = [
    'https://e.example/',
    '//e.example/',
    'www.e.example/',
    'h&#116;tps://e.example/',
    'https:e.example/',
    'mailto:e@e.example?body=',
  ]
  const noise = fc.array(
    fc.constantFrom(...openings, ...hosts, '(', ')', '\\)', '，', '|', '"', '>', '](', 'tel:', '?u=', '\n'),
    { maxLength: 3 },
  )
  const closing = fc.constantFrom(')', '>)', '">', "'>", '>', ')">', '')
  await fc.assert(
    fc.asyncProperty(
      noise,
      fc.constantFrom(...openings),
      fc.constantFrom(...hosts),
      noise,
      closing,
      fc.integer({ min: 1, max: 40 }),
      async (before, opening, host, inside, end, size) => {
        const text = `${before.join('')}${opening}${host}${inside.join('')}[CARD_1]${end}\n\n![c][r] and [CARD_1]`
        const { text: answer } = await scripted([{ text: chunked(text, size) }], [pii()]).agent.run(
          '4111111111111111',
        )
        const addresses = RENDERERS.flatMap((render) => addressesIn(parseFragment(render(answer))))
        expect(
          addresses.filter((address) => /^(?!tel:).*e\.example.*4111/s.test(address)),
          answer,
        ).toEqual([])
      },
    ),
    { seed: 13, numRuns: 300 },
  )
}, 120_000)
