import { createAgent, createPipeline, GuardrailError, OutputError, pii } from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { calling, drain, scripted, tool } from '../../test/support.js'

const user = (content) => ({ role: 'user', content })
const contents = (messages) => messages.map(({ content }) => content)

describe('context', () => {
  it('reaches the model before the question at every step, and stays out of the conversation', async () => {
    const seen = []
    const spy = { name: 'spy', beforeAgent: ({ question, context }) => void seen.push(question, context) }
    const { agent, model } = scripted([calling('t'), 'done'], [spy], { tools: { t: tool(() => 'quote') } })
    const history = [user('Hi'), { role: 'assistant', content: 'Hello' }, user('Revenue?')]
    const result = await agent.run(history, { context: ['10-K'] })
    const asked = ['Hi', 'Hello', '<document>\n10-K\n</document>', 'Revenue?']
    expect(model.requests.map(({ messages }) => contents(messages))).toEqual([asked, [...asked, '', 'quote']])
    expect(contents(result.messages)).toEqual(['Hi', 'Hello', 'Revenue?', '', 'quote', 'done'])
    expect(seen).toEqual(['Revenue?', ['10-K']])
  })

  it('is scanned by guards', async () => {
    const { agent, model } = scripted(['ok'], [pii()])
    await agent.run('q', { context: ['Write to mei.tan@example.org'] })
    expect(model.requests[0].messages[0].content).toContain('Write to [EMAIL_1]')
  })

  it('is still context when one run’s request is another’s input', async () => {
    const outer = scripted(['ok'])
    const inner = scripted(['ok'])
    await outer.agent.run('q', { context: ['10-K'] })
    const result = await inner.agent.run(outer.model.requests[0].messages)
    expect(inner.model.requests[0].messages).toEqual(outer.model.requests[0].messages)
    expect(contents(result.messages)).toEqual(['q', 'ok'])
  })
})

it('the question is all that the user wrote since the last answer', async () => {
  const questions = []
  const { agent } = scripted(
    ['a', 'b'],
    [{ name: 'spy', beforeAgent: (ctx) => void questions.push(ctx.question) }],
  )
  await agent.run([user('old'), { role: 'assistant', content: 'answer' }, user('one'), user('two')])
  await agent.run([user('one'), { role: 'assistant', content: '' }, user('two')])
  expect(questions).toEqual(['one\ntwo', 'one\ntwo'])
})

describe('output', () => {
  const output = z.object({ price: z.number() })

  it.each(['{"price":12.35}', '```json\n{"price":12.35}\n```'])('gives the object of %j', async (answer) => {
    const { agent, model } = scripted([calling('t'), answer], [], { tools: { t: tool(() => 1) } })
    expect((await agent.run('q', { output })).object).toEqual({ price: 12.35 })
    expect(model.requests[0].responseFormat).toMatchObject({ type: 'json', schema: { required: ['price'] } })
  })

  it('asks once more, and the reader never gets the answer that failed', async () => {
    const { agent, model } = scripted(['{"price":"high"}', '{"price":12}'])
    const { text, result } = await drain(agent.stream('q', { output }))
    expect([text, result.text, result.object]).toEqual(['{"price":12}', '{"price":12}', { price: 12 }])
    expect(contents(result.messages)).toEqual(['q', '{"price":12}'])
    expect(model.requests[1].messages.at(-1).content).toContain('output.price')
  })

  it('then fails with an error whose message holds none of the answer', async () => {
    const { agent, model } = scripted(['secret', '{"secret":1}', 'never asked'])
    const { text, error } = await drain(agent.stream('q', { output: z.strictObject({}) }))
    expect(error).toBeInstanceOf(OutputError)
    expect(error.problem).toContain('secret')
    expect(error.message + JSON.stringify(error)).not.toContain('secret')
    expect([text, model.requests.length]).toEqual(['', 2])
  })

  it('is checked against real values, not placeholders', async () => {
    const { agent } = scripted(['{"to":"[EMAIL_1]"}'], [pii()])
    const { object } = await agent.run('I am mei.tan@example.org', { output: z.object({ to: z.email() }) })
    expect(object).toEqual({ to: 'mei.tan@example.org' })
  })

  it('takes a JSON Schema, in a pipeline too', async () => {
    const model = mockModel({ script: ['[101]', '[99]'] })
    const options = { output: { items: { maximum: 100 } } }
    const object = await createPipeline().run('q', options, async (run) => {
      await run.callModel({ model, messages: run.messages })
      return run.result().object
    })
    expect(object).toEqual([99])
  })
})

it.each([
  ['output', { output: { type: 'object' } }],
  [
    'a wrap',
    {
      middleware: [
        { name: 'twice', wrapModelCall: (request, next) => next(request).then(() => next(request)) },
      ],
    },
  ],
])('a model that ran a tool itself is told so when %s asks it again', async (_, options) => {
  let orders = 0
  const model = {
    id: 'server',
    async *stream({ messages }) {
      const isFirst = !messages.some(({ role }) => role === 'tool')
      const call = { id: 'a', name: 'order', input: {} }
      if (isFirst) yield { type: 'tool-run', call, result: { output: ++orders } }
      yield { type: 'text', text: isFirst ? 'Bought.' : '{}' }
    },
  }
  expect((await createAgent({ model }).run('q', options)).text).toBe('{}')
  expect(orders).toBe(1)
})

it('a forced tool call is forced once', async () => {
  const more = { tools: { t: tool(() => 1) }, settings: { toolChoice: 'required' } }
  const { agent, model } = scripted([calling('t'), 'done'], [], more)
  await agent.run('q')
  expect(model.requests.map(({ toolChoice }) => toolChoice)).toEqual(['required', 'auto'])
})

it('a witness confirms last, and hears of a run that an outer layer refused', async () => {
  const heard = []
  const witness = {
    name: 'witness',
    witness: true,
    confirmToolCall: (call) => void heard.push(call.input),
    afterAgent: ({ status }, { notes }) => void heard.push(status, notes),
  }
  const edit = { name: 'edit', confirmToolCall: (call) => ({ ...call, input: { qty: 1 } }) }
  const refuse = {
    name: 'refuse',
    beforeAgent(ctx) {
      ctx.note('No.', { code: 'no' })
      throw new GuardrailError('no')
    },
  }
  await scripted([calling('t'), 'done'], [witness, edit], { tools: { t: tool(() => 1) } }).agent.run('q')
  await expect(scripted(['never asked'], [refuse, witness]).agent.run('q')).rejects.toThrow('no')
  const note = { layer: 'refuse', hook: 'beforeAgent', detail: { code: 'no' } }
  expect(heard).toEqual([{ qty: 1 }, 'success', [], 'refused', [note]])
})
