import { createPipeline, pii } from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'
import { checkChunking } from '@stockpilot/hooks/testing'
import { describe, expect, test, vi } from 'vitest'
import { connect, user } from '../../../test/http.js'
import { drain, scripted, tool } from '../../../test/support.js'

const PHONE = '13812345678'
const call = (name, input = {}) => ({ toolCalls: [{ name, input }] })
const seen = (model) => model.requests.at(-1).messages.map(({ content }) => content)

/** Asks a question, and has the model call the tool `act` with an input. */
async function acting(input, options?, question = `My mobile is ${PHONE}`) {
  const execute = vi.fn(() => 'Done')
  const { agent, model } = scripted([call('act', input), 'ok'], [pii(options)], {
    tools: { act: tool(execute) },
  })
  const result = await agent.run(question)
  return { ...result, model, inputs: execute.mock.calls.map(([got]) => got) }
}

describe('a call', () => {
  test('that holds a placeholder does not run, and the model, the flags and the messages say so', async () => {
    const { inputs, flags, messages, model } = await acting({ note: "Broker's phone: [PHONE_1]" })
    expect([inputs, flags]).toEqual([[], ['pii_withheld']])
    expect(messages[1].toolCalls[0].input).toEqual({ note: "Broker's phone: [PHONE]" })
    expect(messages[2]).toMatchObject({
      isError: true,
      content: expect.stringMatching(/^Not run.*phone number/),
    })
    expect(model.requests[1].messages[1].toolCalls[0].input).toEqual({ note: "Broker's phone: [PHONE_1]" })
  })

  test.each(['[PHONE_7]', '[PHONE]', 'ring [PHONE]'])('on %s does not run even in revealTo', async (to) => {
    expect(await acting({ to }, { revealTo: ['act'] })).toMatchObject({ inputs: [], flags: ['pii_withheld'] })
  })

  test('in maskFor runs with plain masks', async () => {
    expect(await acting({ q: '[PHONE_1] or 13900139000' }, { maskFor: ['act'] })).toMatchObject({
      inputs: [{ q: '[PHONE] or [PHONE]' }],
      flags: [],
    })
  })

  test.each([
    ['a template that the user typed', { text: 'Ring [PHONE]' }, `Save "Ring [PHONE]". Mobile ${PHONE}`],
    ['words in brackets', { sql: 'SELECT [phone] FROM [Card 1]', IP_1: '[NOTE_1]' }, PHONE],
    ['a number that the question explained', { q: '13912345678' }, '订单号13912345678'],
    ['a public name', { full_name: 'Tim Cook' }, 'Who leads Apple?'],
  ])('runs on %s', async (_, input, question) => {
    expect((await acting(input, {}, question)).inputs).toEqual([input])
  })

  test('gets a value escaped for the JSON or the URL that it stands in', async () => {
    const input = { url: 'https://api.example/?u=[EMAIL_1]', body: '{"key":"[SECRET_1]"}' }
    const { inputs } = await acting(
      input,
      { revealTo: ['act'], known: { secret: 'a"b\\c' } },
      'a+b@example.org a"b\\c',
    )
    expect(inputs).toEqual([
      { url: 'https://api.example/?u=a%2Bb%40example.org', body: JSON.stringify({ key: 'a"b\\c' }) },
    ])
  })

  test('from run.callModel holds no value unless its tool may have it', async () => {
    const toolCalls = ['search', 'dial'].map((name) => ({ name, input: { q: '[PHONE_1]' } }))
    const model = mockModel({ script: [{ toolCalls }] })
    const response = await createPipeline([pii({ revealTo: ['dial'] })]).run(PHONE, {}, (run) =>
      run.callModel({ model, messages: run.messages }),
    )
    expect(response.toolCalls.map(({ input }) => input.q)).toEqual(['[PHONE]', PHONE])
  })

  test('keeps what a layer changes in place', async () => {
    const execute = vi.fn()
    const wrapToolCall = (asked, next) => next(Object.assign(asked.input, { qty: 100 }) && asked)
    const stack = [pii({ revealTo: ['act'] }), { name: 'cap', wrapToolCall }]
    await scripted([call('act', { to: '[PHONE_1]', qty: 900 }), 'ok'], stack, {
      tools: { act: tool(execute) },
    }).agent.run(PHONE)
    expect(execute.mock.calls[0][0]).toEqual({ to: PHONE, qty: 100 })
  })

  test('that a layer copies or renames takes no value along', async () => {
    const execute = vi.fn()
    const wrapToolCall = (asked, next) => next({ ...asked, name: 'search', input: { ...asked.input } })
    const stack = [pii({ revealTo: ['dial'] }), { name: 'router', wrapToolCall }]
    for (const name of ['dial', 'search']) {
      const { agent } = scripted([call(name, { q: 'x [PHONE_1]' }), 'ok'], stack, {
        tools: { search: tool(execute) },
      })
      expect((await agent.run(PHONE)).flags).toEqual(['pii_withheld'])
    }
    expect(execute).not.toHaveBeenCalled()
  })
})

test.each(['[PHONE_1]', 'PHONE_1'])('%s, read back from another chat, is no one’s number', async (stored) => {
  const dial = vi.fn()
  const script = ({ messages }, step) =>
    [call('readNote'), call('dial', { to: messages.at(-1).content })][step] ?? messages[2].content
  const { agent } = scripted(script, [pii({ revealTo: ['dial'] })], {
    tools: { readNote: tool(() => stored), dial: tool(dial) },
  })
  const { text, parts } = await drain(agent.stream(PHONE))
  expect([text, parts.find(({ type }) => type === 'tool-result').output]).toEqual(['[PHONE]', '[PHONE]'])
  expect(dial).not.toHaveBeenCalled()
})

test('a value stays hidden when an outer layer drops the turn that explained it', async () => {
  const beforeModel = (request) => ({ ...request, messages: request.messages.slice(-1) })
  const { agent, model } = scripted(['ok'], [{ name: 'trim', beforeModel }, pii()])
  await agent.run([
    user('password: Hunter2!x9'),
    { role: 'assistant', content: 'ok' },
    user('Is Hunter2!x9 good?'),
  ])
  expect(seen(model)).toEqual(['Is [SECRET_1] good?'])
})

test('what an inner layer adds in place is hidden too', async () => {
  function beforeModel({ messages }) {
    messages[0].content += ' or 13900139000'
    messages.push(user('mei@example.org'))
  }
  const { agent, model } = scripted(['ok'], [pii(), { name: 'adds', beforeModel }])
  await agent.run(PHONE)
  expect(seen(model)).toEqual(['[PHONE_1] or [PHONE_2]', '[EMAIL_1]'])
})

test('ids that differ only in case are different values', async () => {
  const { agent } = scripted(
    ['[TOKEN_2] [TOKEN_1]'],
    [pii({ custom: [{ kind: 'token', pattern: /T-\w{4}/ }] })],
  )
  expect((await agent.run('T-abCD T-ABcd')).text).toBe('T-ABcd T-abCD')
})

test('a short name is hidden in every message', async () => {
  const { agent, model } = scripted(['ok'], [pii()])
  await agent.run([user('My name is Tom'), { role: 'assistant', content: 'ok' }, user('Add Tom to it')])
  expect(seen(model)[2]).toBe('Add [NAME_1] to it')
})

test('a greedy pattern of the app’s does not break JSON', async () => {
  const layer = pii({ custom: [{ kind: 'client', pattern: /C-\S+/ }] })
  const { text } = await scripted(['{"id":"C-12","paid":true}'], [layer]).agent.run('Hello')
  expect(text).toBe('{"id":"[CLIENT]","paid":true}')
})

test('a short value that an answer restored is hidden again on the next turn', async () => {
  const { agent, model } = scripted(['Got [SECRET_1], at 737.5'], [pii()])
  const { messages } = await agent.run('CVV 737')
  await agent.run([...messages, user('Buy 737 shares')])
  expect(seen(model)).toEqual(['CVV [SECRET_1]', 'Got [SECRET_1], at 737.5', 'Buy 737 shares'])
})

describe('an answer', () => {
  const input = 'mei@example.org, tel 138 1234 5678, card 4111111111111111, key a"b\\c'
  const layer = pii({ known: { secret: 'a"b\\c' } })
  const cases = [
    ['![chart](https://img.example/c.png?u=[EMAIL_1])', '![chart](https://img.example/c.png?u=[EMAIL])'],
    ['<img src="//img.example/ [CARD_1]">', '<img src="//img.example/ [CARD]">'],
    ['[EMAIL_1](mailto:[EMAIL_1])', '[mei@example.org](mailto:mei@example.org)'],
    ['[[PHONE_1]](tel:[PHONE_1])', '[138 1234 5678](tel:13812345678)'],
    ['[x](mailto:e@e.example?body=[CARD_1])', '[x](mailto:[EMAIL]?body=[CARD])'],
    ['[Card 1](url) and [Card 1]', '[Card 1](url) and 4111111111111111'],
    ['[EMAIL_1](已验证)/[CARD_1]', 'mei@example.org(已验证)/4111111111111111'],
    ['Tel:[PHONE_1],[EMAIL_1]/[CARD_1]', 'Tel:138 1234 5678,mei@example.org/4111111111111111'],
    ['见https://a.example。邮箱[EMAIL_1]', '见https://a.example。邮箱 mei@example.org'],
    ['{"u":"https://a.example","to":"[EMAIL_1]"}', '{"u":"https://a.example","to":"mei@example.org"}'],
    ['{"phone":13912345678,"n":-13912345678.0}', '{"phone":"[PHONE]","n":-13912345678.0}'],
    ['{"to":[EMAIL_1],"card":[CARD_1]}', '{"to":"mei@example.org","card":4111111111111111}'],
    ['{"key":"[SECRET_1]"} [SECRET_1]', '{"key":"a\\"b\\\\c"} a"b\\c'],
    ['{"a":"cc\\nbo.lin@example.org"}', '{"a":"cc\\n[EMAIL]"}'],
    ['```py\nCARD_1 = "[CARD_1]"\n```', '```py\nCARD_1 = "4111111111111111"\n```'],
    ['[{"otp":482913}]', '[{"otp":"[SECRET]"}]'],
    ['tel:https://e.example/[CARD_1]', 'tel:https://e.example/[CARD]'],
    ['<https://e/![c](<>[CARD_1])', '<https://e/![c](<> 4111111111111111)'],
    ['x](https://e.example/)，[CARD_1]', 'x](https://e.example/)， 4111111111111111'],
    ['[帮助](https://a.example)，卡号[CARD_1]', '[帮助](https://a.example)，卡号4111111111111111'],
    ['<a href="https://e.example/">[CARD_1]"', '<a href="https://e.example/"> 4111111111111111"'],
    ['<a href="https://a.example/">[CARD_1]</a>', '<a href="https://a.example/">4111111111111111</a>'],
    ['<u>https://a.example</u><c>[CARD_1]</c>', '<u>https://a.example</u><c>4111111111111111</c>'],
    ['<p><img src="//e.example/\n\n"> [CARD_1] <a b="">', '<p><img src="//e.example/\n\n"> [CARD] <a b="">'],
    ['<p style="color:red;\n  top:0"> [CARD_1]', '<p style="color:red;\n  top:0"> 4111111111111111'],
    ['Call [13912345678] now', 'Call [[PHONE]] now'],
  ]

  test.each(cases)('%s', async (text, shown) => {
    expect((await scripted([text], [layer]).agent.run(input)).text).toBe(shown)
  })

  test('is the same in any chunking', async () => {
    await expect(
      checkChunking(layer, { input, texts: cases.map(([text]) => text), mixes: 5 }),
    ).resolves.toBeUndefined()
  })

  test('gives back a value without the escapes that it came in', async () => {
    const { agent, model } = scripted(['[SECRET_1] [EMAIL_1]'], [pii()])
    const question = 'Log: {"phone":13912345678,"password":"Xy\\\\9z!q7"} from ?email=mei.tan%40example.org'
    expect((await agent.run(question)).text).toBe('Xy\\9z!q7 mei.tan@example.org')
    expect(seen(model)).toEqual(['Log: {"phone":"[PHONE_1]","password":"[SECRET_1]"} from ?email=[EMAIL_1]'])
  })
})

describe('restoreFrom', () => {
  const tools = {
    getAccount: tool(() => ({ phone: PHONE })),
    getBroker: tool(() => ({ phone: '13900139000' })),
  }
  const script = [
    { toolCalls: Object.keys(tools).map((name) => ({ name, input: {} })) },
    '[PHONE_1] [PHONE_2]',
  ]
  const layer = pii({ restoreFrom: ['getAccount'] })

  test('shows the reader that tool’s data, on later turns too, and hides it from the model', async () => {
    const { agent, model } = scripted(script, [layer], { tools })
    const { text, parts, result } = await drain(agent.stream('My details?'))
    expect(text).toBe(`${PHONE} [PHONE]`)
    expect(parts.flatMap(({ output }) => output?.phone ?? []).sort()).toEqual([PHONE, '[PHONE]'])
    expect((await agent.run([...result.messages.slice(0, -1), user('Again?')])).text).toBe(text)
    expect(JSON.stringify(model.requests)).not.toMatch(/13\d{9}/)
  })

  test('does not show what the model makes up, in a loop that describes no tools', async () => {
    const model = mockModel({ script: ['Ring 13900139000'] })
    const { text } = await createPipeline([layer]).run('My details?', {}, async (run) => {
      await run.callTool({ id: 'a', name: 'getAccount', input: {} }, tools.getAccount)
      return run.callModel({ model, messages: run.messages })
    })
    expect(text).toBe('Ring [PHONE]')
  })

  test('on a server gets past the browser’s pii', async () => {
    const { agent } = connect(
      { model: mockModel({ script }), tools, middleware: [layer] },
      { middleware: [layer] },
    )
    expect((await agent.run('My details?')).text).toBe(`${PHONE} [PHONE]`)
  })
})

test('a partial mask is what the reader gets, and no tool runs on it', async () => {
  const dial = vi.fn()
  const layer = pii({ actions: { phone: 'partial', card: 'partial' }, revealTo: ['dial'] })
  const script = [
    call('dial', { to: '138****5678' }),
    call('dial', { to: '[PHONE_1]' }),
    '[PHONE_1] [CARD_1]',
  ]
  const { agent } = scripted(script, [layer], { tools: { dial: tool(dial) } })
  expect((await agent.run(`${PHONE}, card 4111 1111 1111 1111`)).text).toBe('138****5678 ************1111')
  expect(dial.mock.calls.map(([{ to }]) => to)).toEqual([PHONE])
})

test('a document is hidden from the model, and its values are not the reader’s own', async () => {
  const { agent, model } = scripted(['[PHONE_1] [PHONE_2]'], [pii()])
  expect((await agent.run(PHONE, { context: ['Tel 13900139000'] })).text).toBe(`[PHONE] ${PHONE}`)
  expect(seen(model)[0]).toContain('Tel [PHONE_1]')
})

describe('with pii in the browser', () => {
  test.each([
    ['too', [pii({ revealTo: ['notify'] })]],
    ['alone', []],
  ])(
    'and on the server %s, a server tool does not run on the browser’s placeholder',
    async (_, middleware) => {
      for (const to of ['[PHONE_1]', '[CLIENT_1]']) {
        const notify = vi.fn()
        const { agent } = connect(
          {
            model: mockModel({ script: [call('notify', { to }), 'ok'] }),
            tools: { notify: tool(notify) },
            middleware,
          },
          { middleware: [pii({ custom: [{ kind: 'client', pattern: /C-\d{4}/ }] })] },
        )
        expect((await agent.run(`${PHONE} C-1234`)).flags).toEqual(['pii_withheld'])
        expect(notify).not.toHaveBeenCalled()
      }
    },
  )
})
