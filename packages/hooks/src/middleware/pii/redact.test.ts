import { findPersonalData, redact, redactData } from '@stockpilot/hooks'
import { describe, expect, test } from 'vitest'
import { lookalikes, marked, personal, unmarked } from '../../../test/pii-cases.js'

const QUOTE = '{"ts":1767225600009,"ratio":0.4123456789012349,"marketCap":13800138000,"code":"600519"}'

describe('detection', () => {
  test.each(personal)('finds %j', (text) =>
    expect(marked(unmarked(text), findPersonalData(unmarked(text)))).toBe(text),
  )

  test.each([...lookalikes, QUOTE, '成交额13812345678元', '2021 2022 2023 2024'])('keeps %j', (text) =>
    expect(redact(text)).toBe(text),
  )

  test.each([
    ['邮箱是mei.tan@example.org谢谢', '邮箱是[EMAIL]谢谢'],
    ['卡号6299990000111122226', '卡号[CARD]'],
    ['card 2223 0000 1111 2221', 'card [CARD]'],
    ['11010519491231002X', '[CN_ID]'],
    ['（手机１３８００１３８０００），', '（手机[PHONE]），'],
    ['\u200b手机138\u200b0013\u200b8000\u200b！', '\u200b手机[PHONE]\u200b！'],
    ['13800138000@example.com', '[EMAIL]'],
    ['536-90-4399 or GB82 WEST 1234 5698 7654 32 from fe80::1', '[SSN] or [IBAN] from [IP]'],
    ['护照E12345678', '护照[PASSPORT]'],
    [
      'k: -----BEGIN RSA PRIVATE KEY-----\nMIIB\u200bOg\n-----END RSA PRIVATE KEY-----\nok',
      'k: [SECRET]\nok',
    ],
    ['password: [SECRET_1], phone [PHONE] 1500000', 'password: [SECRET_1], phone [PHONE] 1500000'],
  ])('%j becomes %j', (text, masked) => expect(redact(text)).toBe(masked))

  test.each(['ghp_', 'xoxb-', 'AIza', 'sk_test_', 'LTAI', 'hf_'])(
    'finds a key that starts with %s',
    (prefix) => expect(redact(`use ${prefix}a1B2c3D4e5F6g7H8i9.`)).toBe('use [SECRET].'),
  )

  test('a header speaks for its column to the end of the table, and no further', () => {
    const table = `code,volume\n${'600000,13812345678\n'.repeat(100)}`
    expect(redact(`${table}\nme,13912345678`)).toBe(`${table}\nme,[PHONE]`)
  })

  test('masking twice changes nothing more', () => {
    const masked = personal.map((text) => redact(unmarked(text)))
    expect(masked.map(redact)).toEqual(masked)
  })
})

describe('options', () => {
  test('kinds, allowed values, custom kinds and known values', () => {
    const options = {
      kinds: ['phone'],
      allow: ['010-8888 6666'],
      custom: [{ kind: 'client', pattern: 'C\\d{4}', validate: (value) => value !== 'C0000' }],
      known: { name: ['张三', 'Li', null] },
    }
    expect(redact('a@example.org 01088886666 13800138000 C１２34 C0000 张三说 LI, Limit', options)).toBe(
      'a@example.org 01088886666 [PHONE] [CLIENT] C0000 [NAME]说 [NAME], Limit',
    )
  })

  test.each([
    [{ kinds: ['plate'] }, 'kinds.0'],
    [{ custom: [{ kind: 'id', pattern: '(' }] }, 'custom.0.pattern'],
    [{ custom: [{ kind: 'id', pattern: /\d*/ }] }, 'custom.0.pattern'],
    [{ custom: [{ kind: 'My Id', pattern: 'a' }] }, 'custom.0.kind'],
    [{ known: ['张三'] }, 'known'],
  ])('%j is refused by name', (options, name) => expect(() => redact('', options)).toThrow(`"${name}`))
})

describe('data', () => {
  test('keys are context, the shape stays, and what is clean keeps its identity', () => {
    const quote = JSON.parse(QUOTE)
    const at = new Date(0)
    const data = {
      quote,
      at,
      phone: { home: 5551234 },
      password: 'open sesame',
      seen: new Set(['192.0.2.1']),
    }
    const masked = redactData(data)
    expect(masked).toEqual({
      quote,
      at,
      phone: { home: '[PHONE]' },
      password: '[SECRET]',
      seen: new Set(['[IP]']),
    })
    expect(masked.quote).toBe(quote)
    expect(data.phone.home).toBe(5551234)
  })

  test('keys that are masked alike lose no entry', () =>
    expect(redactData({ 'a@example.org': 1, 'b@example.org': 2 })).toEqual({
      '[EMAIL]': 1,
      '[EMAIL] (2)': 2,
    }))

  test('JSON in a string stays valid, with its long integers and its layout', () =>
    expect(
      redactData(
        '{ "id": 12345678901234567891, "card": 6299990000111122226, "to": "\\"a\\u0040example.org\\"\\n" }',
      ),
    ).toBe('{ "id": 12345678901234567891, "card": "[CARD]", "to": "\\"[EMAIL]\\"\\n" }'))

  test('cyclic, too deep and too long input is refused', () => {
    const cyclic = {}
    cyclic.self = cyclic
    const deep = `${'['.repeat(101)}${']'.repeat(101)}`
    for (const data of [cyclic, deep, JSON.parse(deep), 'a'.repeat(5_000_001)]) {
      expect(() => redactData(data)).toThrow(
        expect.objectContaining({ code: 'input_too_large', httpStatus: 413 }),
      )
    }
    expect(redactData(deep.slice(1, -1))).toBe(deep.slice(1, -1))
  })
})
