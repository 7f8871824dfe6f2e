import * as hooks from '@stockpilot/hooks'
import { describe, expect, test } from 'vitest'
import { user } from '../../../test/http.js'
import { calling, record, scripted, settle, tool } from '../../../test/support.js'

const { createRedactor, findPersonalData, pii, redact, redactorFor } = hooks

describe('createRedactor', () => {
  test('masks in all texts a value that one of them explains', () => {
    const texts = ['Is E12345678 valid?', 'My passport is E12345678']
    expect(texts.map(createRedactor().learn(texts))).toEqual([
      'Is [PASSPORT] valid?',
      'My passport is [PASSPORT]',
    ])
  })

  test('keeps the parts of an invented name together', () => {
    const invented = createRedactor({ replaceWith: 'invented' })('我叫王建国，王先生就行')
    expect(invented).toMatch(/^我叫([^王])..，\1先生就行$/)
  })

  test.each([
    ['email', 'mei.tan@example.com'],
    ['phone', '13800138001'],
    ['phone', 'call +44 20 7946 0958'],
    ['card', '4012888888881881'],
    ['cn_id', '11010519491231002X'],
    ['ssn', '536-90-4399'],
    ['iban', 'DE89370400440532013000'],
    ['ip', '112.80.248.75'],
    ['passport', 'passport G87654321'],
    ['secret', 'My password is Hunter2!x9'],
    ['secret', 'CVV 737'],
    ['name', '我叫王建国'],
    ['name', 'My name is Mei Tanaka'],
    ['address', '寄到北京市朝阳区建国路88号1202室'],
    ['address', 'I live at 42 Elm Road, Leeds LS1 4AB'],
    ['birth_date', 'born on 3 May 1984'],
    ['account', '股东账号A123456789'],
    ['handle', '微信号mei_tan88'],
  ])('invents another %s for %s, which is found in its turn', (kind, text) => {
    const redactor = createRedactor({ replaceWith: 'invented' })
    const invented = redactor(text)
    const [{ start, end }] = findPersonalData(text)
    expect(invented).not.toContain(text.slice(start, end))
    expect(findPersonalData(invented)).toMatchObject([{ kind, start }])
    expect(redactor(text)).toBe(invented)
  })
})

test('redact gives partial masks', () => {
  expect(redact('+86 138 1234 5678, mei@example.org, password: Hunter2!x9', { replaceWith: 'partial' })).toBe(
    '+86138****5678, m***@example.org, password: [SECRET]',
  )
})

describe('logs, traces and the run’s redactor', () => {
  const refusing = { name: 'gate', beforeAgent: () => Promise.reject(new hooks.GuardrailError('No.')) }

  async function written(input, layers, script = ['ok'], more = {}) {
    const output = []
    const write = (line) => output.push(line)
    const custom = { name: 'custom', afterAgent: ({ text }, ctx) => write(redactorFor(ctx)(text)) }
    const observers = [
      hooks.logging({ logger: { info: write, error: write }, preview: true }),
      hooks.trace({ onTrace: write, content: true }),
      custom,
    ]
    const { agent } = scripted(script, [...observers, ...layers], more)
    const events = record(agent)
    await agent.run(input).catch(() => {})
    await settle()
    expect(output).toHaveLength(4)
    const all = JSON.stringify([output, hooks.toTrace(events, { content: true })])
    // Times and the run's id may hold any digits.
    return all.replace(/"(time|startedAt|seq|start|parent)":[^,]+|run_\w+|durationMs=\d+/g, '')
  }

  test.each([
    ['with pii', [pii()]],
    ['without pii', []],
    ['when a layer refuses before pii', [refusing, pii()]],
  ])('hold no repeat of a value %s', async (_, layers) => {
    const input = [
      user('My passport is E12345678'),
      { role: 'assistant', content: 'ok' },
      user('E12345678, Hunter2!x9? My password is Hunter2!x9'),
    ]
    expect(await written(input, layers, ['Hunter2!x9'])).not.toMatch(/E12345678|Hunter2/)
  })

  test('hold no short value that was restored', async () => {
    expect(await written('CVV 737', [pii()], ['I have [SECRET_1].'])).not.toContain('737')
  })

  test('hold no value that only a tool’s result explained', async () => {
    const tools = { get: tool(() => ({ tel: '62345678' })) }
    expect(await written('Whose is 62345678?', [], [calling('get'), 'ok'], { tools })).not.toContain(
      '62345678',
    )
  })

  test.each([
    { known: () => new Promise((resolve) => setTimeout(resolve, 5, { nickname: 'Kestrel' })) },
    { detect: async () => [{ kind: 'nickname', value: 'Kestrel' }] },
  ])('wait for what the app knows, even if pii never acts', async (options) => {
    const all = await written('Kestrel here', [refusing, pii(options)])
    expect(all).toContain('[NICKNAME] here')
    expect(all).not.toContain('Kestrel')
  })
})
