import { describe, expect, it } from 'vitest'
import { Structure } from './structure.js'

/** Asks at the end of a text, and checks that asking after each character gives the same. */
function ask(text, question) {
  const stepwise = new Structure()
  for (const character of text) question(stepwise.push(character))
  const answer = question(new Structure().push(text))
  expect(question(stepwise)).toEqual(answer)
  return answer
}

describe('JSON', () => {
  it.each([
    ['{"phone":', 'value'],
    ['{"phone": -139', 'literal'],
    ['{"a":"x\\"y', 'string'],
    ['{"a":"x\\\\"', 'punctuation'],
    ['{"a":[1,{"b":null}],"c', 'string'],
    ['{"a":1}\n{"b":', 'value'],
    ['Here it is: {"a": [', 'value'],
    ['```json\n  [1, ', 'value'],
    ['{"a":1}', undefined],
    ['see note [', undefined],
    ['{a: "', undefined],
    ['He said "', undefined],
    ['["never closed\nand on', undefined],
    ['[PHONE_1] is ', undefined],
  ])('%j stands at %s', (text, at) => {
    expect(ask(text, ({ json }) => json?.at)).toBe(at)
  })

  it('follows JSON inside a string', () => {
    expect(ask('{"log":"got {\\"phone\\":', ({ inString }) => inString?.json?.at)).toBe('value')
  })
})

describe('addresses', () => {
  it.each([
    ['see https://a.example/?u=', 'bare', 'https://a.example/?u='],
    ['see www.a.example/', 'bare', 'www.a.example/'],
    ['see evil.example/', 'bare', 'evil.example/'],
    ['<mailto:', 'bare', 'mailto:'],
    ['![c](', 'link', ''],
    ['![c](/a(b)\\)?u=', 'link', '/a(b)\\)?u='],
    ['> ![c](\n> h&#116;tps:a', 'link', 'h&#116;tps:a'],
    ['![c](<//a.example/ b ', 'link', '//a.example/ b '],
    ['![c](x/[b](c)', 'link', 'x/[b](c)'],
    ['[r]:\n  <//a.example/ ', 'definition', '//a.example/ '],
    ['<img alt="x" SRC = "//a.example/ ', 'html', '//a.example/ '],
    ['`<a href="` <img src="/a ', 'html', '/a '],
    [`<img src${' '.repeat(200)}="/a `, 'html', '/a '],
    ['<img/src=a?', 'html', 'a?'],
    ['<style>@import "a ', 'html', '>@import "a '],
    ['{"u":"https:\\/\\/a.example\\u002f', 'bare', 'https://a.example/'],
    ['https://a.example/{"u":"', 'bare', 'https://a.example/{"u":"'],
  ])('%j is in one', (text, form, address) => {
    expect(ask(text, ({ address }) => address)).toMatchObject({ form, text: address })
  })

  it.each([
    'see https://a.example and ',
    '[help](https://a.example)，电话',
    '[help](https://a.example "',
    '<a href="https://a.example">',
    '<customer phone="',
    '{"url":"https://a.example","phone":"',
    '[客服]:您的手机',
    'if a < b:\n  phone            = "',
    'hotel:',
    '<style>a{}</style>',
    '1.5/',
  ])('%j is in none', (text) => {
    expect(ask(text, ({ address }) => address)).toBeUndefined()
  })
})

it.each([
  ['```js\nconst a', '```'],
  ['````\n```\n', '````'],
  ['~~~\na\n~~~\n', undefined],
  ['```a``` is inline\n', undefined],
])('the code block at the end of %j is fenced by %s', (text, fence) => {
  expect(ask(text, (structure) => structure.fence)).toBe(fence)
})
