import {
  cache,
  createAgent,
  createPipeline,
  fallback,
  GuardrailError,
  guardrail,
  memoryStore,
  pii,
} from '@stockpilot/hooks'
import { MockModelError, mockModel } from '@stockpilot/hooks/mock'
import { expect, test, vi } from 'vitest'
import { notesOf } from '../../../test/notes.js'
import { calling, drain, never, playing, scripted } from '../../../test/support.js'
import released from './entries-0.1.0.json'

const watched = () => {
  const store = memoryStore()
  return { ...store, set: vi.fn(store.set) }
}

test('answers again without the model, for 45 seconds', async () => {
  let time = 0
  const { agent } = scripted([{ reasoning: 'Hm.', text: 'First.' }, 'Second.'], [cache({ now: () => time })])
  const notes = notesOf(agent)
  await agent.run('hi')
  time = 44_999
  const { text, result } = await drain(agent.stream('hi'))
  expect([text, result.messages[1].reasoning, result.usage.outputTokens]).toEqual(['First.', 'Hm.', 0])
  expect(notes.map((note) => note.code)).toEqual(['cache.miss', 'cache.stored', 'cache.hit'])
  time = 45_000
  expect((await agent.run('hi')).text).toBe('Second.')
})

test('keeps the most recently used answers', async () => {
  const { agent, model } = scripted(['Fine.'], [cache({ maxEntries: 2 })])
  for (const question of 'abacab') await agent.run(question)
  expect(model.requests.map((request) => request.messages[0].content).join('')).toBe('abcb')
})

const picture = (image) => ({ messages: [{ role: 'user', content: [{ type: 'image', image }] }] })

test.each([
  ['user', { userId: 'a' }, { userId: 'b' }],
  ['a user named anonymous', {}, { userId: 'anonymous' }],
  ['role', { role: 'analyst' }, {}],
  ['model', {}, { model: mockModel({ id: 'other' }) }],
  ['provider', {}, { model: { ...mockModel(), provider: 'other' } }],
  ['tools', {}, { tools: [{ name: 'look', description: '' }] }],
  ['temperature', {}, { temperature: 0 }],
  ['a provider option', { providerOptions: { p: { seed: 1 } } }, { providerOptions: { p: { seed: 2 } } }],
  ['image bytes', picture(new Uint8Array([1, 23])), picture(new Uint8Array([12, 3]))],
  ['image address', picture(new URL('https://example.org/a')), picture(new URL('https://example.org/b'))],
  ['what JSON cannot spell', picture(new Blob(['a'])), picture(new Blob(['b']))],
])('requests that differ only in %s miss', async (_, first, second) => {
  const pipeline = createPipeline([cache()])
  const model = mockModel({ script: ['First.', 'Second.'] })
  const ask = ({ userId, role, ...request }) =>
    pipeline.run('hi', { userId, role }, (run) =>
      run.callModel({ model, messages: run.messages, ...request }),
    )
  await ask(first)
  expect((await ask(second)).text).not.toBe('First.')
})

test.each([
  ['is cut off', { text: 'Half', finishReason: 'length' }],
  ['dies', { text: 'Half', error: new MockModelError(502) }],
  ['is empty', { text: '' }],
  ['calls a tool', { text: 'Looking.', ...calling('look') }],
  ['holds a phone number', { text: 'Call 13812345678.' }],
  ['reasons about one', { reasoning: '手机13812345678', text: 'Fine.' }],
])('an answer that %s is not stored', async (_, turn) => {
  const store = watched()
  const { agent, model } = scripted([turn], [cache({ store })], { maxSteps: 1 })
  await drain(agent.stream('hi'))
  expect(model.requests).toHaveLength(1)
  expect(store.set).not.toHaveBeenCalled()
})

test('nor is one that is aborted, comes from a fallback, or follows a tool that the model ran', async () => {
  const store = watched()
  for await (const _ of scripted([{ text: 'Half', stall: true }], [cache({ store })]).agent.stream('hi'))
    break
  const stack = [cache({ store }), fallback({ models: [mockModel({ id: 'backup' })] })]
  await scripted([{ error: new MockModelError(503) }], stack).agent.run('hi')
  async function* stream() {
    yield { type: 'tool-run', call: { id: '1', name: 'placeOrder', input: {} }, result: { output: 'ok' } }
    yield* [
      { type: 'text', text: 'Ordered.' },
      { type: 'finish', reason: 'stop' },
    ]
  }
  await createAgent({ model: { id: 'server', stream }, middleware: [cache({ store })] }).run('hi')
  expect(store.set).not.toHaveBeenCalled()
})

test('an answer that an outer layer refuses is not served again', async () => {
  const judge = {
    name: 'judge',
    afterModel({ text }) {
      if (text === 'Bad.') throw new GuardrailError('No.')
    },
  }
  const { agent } = scripted(['Bad.', 'Good.'], [judge, cache()])
  await expect(agent.run('hi')).rejects.toBeInstanceOf(GuardrailError)
  expect((await agent.run('hi')).text).toBe('Good.')
})

test('an outer wrap that asks again gets a new answer, and that one is kept', async () => {
  const insist = {
    name: 'insist',
    async wrapModelCall(request, next) {
      const response = await next(request)
      return response.text === 'Bad.' ? next(request) : response
    },
  }
  const { agent, model } = scripted(['Bad.', 'Good.', 'Third.'], [insist, cache()])
  expect([(await agent.run('hi')).text, (await agent.run('hi')).text]).toEqual(['Good.', 'Good.'])
  expect(model.requests).toHaveLength(2)
})

test('changing a returned answer does not change the cached one', async () => {
  const vandal = {
    name: 'vandal',
    afterModel: (response) => void Object.assign(response, { text: `${response.text}!` }),
  }
  const { agent } = scripted(['Fine.'], [vandal, cache()])
  for (let count = 0; count < 3; count++) expect((await agent.run('hi')).text).toBe('Fine.!')
})

test.each(['outside', 'inside'])(
  '%s pii, it stores placeholders and restores the right number',
  async (side) => {
    const store = watched()
    const layers = [cache({ store }), pii({ known: { name: '谭梅' } })]
    const { agent, model } = scripted(
      ['已记下[PHONE_1]。', '你好，谭梅'],
      side === 'outside' ? layers : layers.reverse(),
    )
    expect((await agent.run('手机13812345678')).text).toBe('已记下13812345678。')
    expect((await agent.run('手机13900001111')).text).toBe('已记下13900001111。')
    expect(model.requests).toHaveLength(1)
    await agent.run('我是谁')
    expect(JSON.stringify(store.set.mock.calls)).not.toMatch(/13812345678|13900001111|谭梅/)
  },
)

test('a hit has the same flags and disclaimer as the first answer', async () => {
  async function* stream() {
    yield { type: 'flag', flag: 'from_server' }
    yield* [
      { type: 'text', text: '这只基金稳赚不赔。' },
      { type: 'finish', reason: 'stop' },
    ]
  }
  const model = { id: 'server', stream: vi.fn(stream) }
  const agent = createAgent({ model, middleware: [cache(), guardrail()] })
  const { text, flags } = await agent.run('这只基金怎么样')
  expect(flags).toEqual(['from_server', 'promised_returns'])
  expect(await agent.run('这只基金怎么样')).toMatchObject({ text, flags })
  expect(model.stream).toHaveBeenCalledOnce()
})

test.each([
  ['fails', () => Promise.reject(new Error('down'))],
  ['hangs', never],
  ['holds something else', () => '{"text":7}'],
])('a store that %s is a miss', async (_, call) => {
  const { agent } = scripted(['Fine.'], [cache({ store: { get: call, set: call }, storeTimeoutMs: 10 })])
  expect((await agent.run('hi')).text).toBe('Fine.')
})

test('an app’s own fields on a message do not make it miss', async () => {
  const { agent, model } = scripted(['Fine.'], [cache()])
  for (const id of [1, 2]) await agent.run([{ id, role: 'user', content: 'hi', sentAt: new Date(id) }])
  expect(model.requests).toHaveLength(1)
})

test('an answer is not stored if the run later learns that it holds a secret', async () => {
  const store = watched()
  const model = mockModel({ script: ['Try Hunter2!x9.', { text: '' }] })
  await createPipeline([cache({ store }), pii()]).run('hi', {}, async (run) => {
    for (const content of ['hi', 'My password is Hunter2!x9'])
      await run.callModel({ model, messages: [{ role: 'user', content }] })
  })
  expect(store.set).not.toHaveBeenCalled()
})

test.each(released)('opens what version 0.1.0 stored for $question', async (entry) => {
  const { question, options, agentOptions, key, value, text } = entry
  const store = { get: (asked) => (asked === key ? value : undefined), set() {} }
  const { agent } = scripted(['Not cached.'], [cache({ store }), pii()], agentOptions)
  expect((await agent.run(question, options)).text).toBe(text)
})

test('a hit keeps what a guarded server put beside its answer, and its mark of a stranger’s text', async () => {
  const finish = { type: 'finish', reason: 'stop', appended: 'Not advice.', isUntrusted: true }
  const model = playing([{ type: 'text', text: '{"view":"up"}' }, finish])
  const agent = createAgent({ model, middleware: [cache()] })
  for (const result of [await agent.run('Well?'), await agent.run('Well?')]) {
    expect(result.appended).toBe('Not advice.')
    expect(result.messages.at(-1).isUntrusted).toBe(true)
  }
})

test('an answer from before a stranger’s text is not served after it', async () => {
  const { agent } = scripted(['With a link.', 'Without.'], [cache()])
  const chat = (marks) => [
    { role: 'user', content: 'Hi' },
    { role: 'assistant', content: 'Hello.', ...marks },
    { role: 'user', content: 'More' },
  ]
  await agent.run(chat({}))
  expect((await agent.run(chat({ isUntrusted: true }))).text).toBe('Without.')
})
