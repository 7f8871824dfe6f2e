import { cache, createAgent, GuardrailError, grounding, pii } from '@stockpilot/hooks'
import { mockModel, mockTools } from '@stockpilot/hooks/mock'
import { expect, test } from 'vitest'
import { notesOf } from '../../../test/notes.js'
import { calling, drain, scripted, tool } from '../../../test/support.js'

const tools = { quote: tool(() => ({ price: 12.35 })) }
const quoting = (answers, stack) => scripted([calling('quote'), ...answers], stack, { tools })
const CLOSING = '\n\nThese figures could not be traced to the sources, so please check them: 21.35.'

test('streams the answer, then names a misquoted price and links it to the true one', async () => {
  const { agent } = quoting(['It trades at 21.35 now.'], [grounding()])
  const notes = notesOf(agent)
  const { chunks, text, result } = await drain(agent.stream('Price?'))
  expect([chunks[0], text]).toEqual(['It t', `It trades at 21.35 now.${CLOSING}`])
  expect(result.flags).toEqual(['ungrounded_figure'])
  const [{ start, end, nearest }] = notes.at(-1).figures
  expect(text.slice(start, end)).toBe('21.35')
  expect(result.messages[nearest.index].content.slice(nearest.start, nearest.end)).toBe('12.35')
})

test.each(['How is Apple doing? Any news on its price?', '卖出平安银行3手，再看看我的账户'])(
  "leaves the mock's honest answer alone, on either side of pii: %s",
  async (question) => {
    for (const middleware of [
      [grounding(), pii()],
      [pii(), grounding()],
    ]) {
      const { flags } = await createAgent({ model: mockModel(), tools: mockTools, middleware }).run(question)
      expect(flags).not.toContain('ungrounded_figure')
    }
  },
)

test("warns in the question's language", async () => {
  const model = mockModel({ behaviour: 'misquotes' })
  const { text } = await createAgent({ model, tools: mockTools, middleware: [grounding()] }).run(
    '平安银行多少钱',
  )
  expect(text).toMatch(/请核实：14\.12。$/)
})

test('takes figures from the system prompt, the user, context and what an inner layer adds', async () => {
  const adding = {
    name: 'adding',
    beforeModel: (request) => ({
      ...request,
      messages: [{ role: 'system', content: '44.4' }, ...request.messages],
    }),
  }
  const { agent } = scripted(['17.1, 22.9, 38.3 and 44.4'], [grounding(), adding], { system: 'Fee: 17.1' })
  const notes = notesOf(agent)
  await agent.run('I paid 22.9', { context: ['It is 38.3'] })
  expect(notes[0].figures.map(({ source }) => source.from)).toEqual(['prompt', 'user', 'context', 'prompt'])
})

test("an earlier turn's tool result is a source, and an earlier answer is not", async () => {
  const { agent } = quoting(['It is 21.35.', 'It was 12.35, or 21.35.'], [grounding()])
  const { messages } = await agent.run('Price?')
  const { text } = await agent.run([...messages, { role: 'user', content: 'Again?' }])
  expect(text).toBe(`It was 12.35, or 21.35.${CLOSING}`)
})

test('names a figure from before a tool call once, at the end', async () => {
  const { agent } = scripted(
    [{ text: 'I recall 21.35. ', ...calling('quote') }, 'It is 12.35.'],
    [grounding()],
    { tools },
  )
  expect((await agent.run('Price?')).text).toBe(`I recall 21.35. It is 12.35.${CLOSING}`)
})

test('an attached text file is a source', async () => {
  const file = { type: 'file', mediaType: 'text/csv', data: new TextEncoder().encode('price\n12.35') }
  const { flags } = await scripted(['It is 12.35.'], [grounding()]).agent.run([
    { role: 'user', content: [file] },
  ])
  expect(flags).toEqual([])
})

test('a JSON answer stays JSON', async () => {
  const result = await quoting(['{"price":21.35}'], [grounding()]).agent.run('Price?')
  expect([result.text, result.appended.trim()]).toEqual(['{"price":21.35}', CLOSING.trim()])
})

test("a figure in an inner layer's own words is no claim", async () => {
  const footer = {
    name: 'footer',
    afterModel: (response) => ({ ...response, text: `${response.text} Fee: 0.35%` }),
  }
  expect((await scripted(['Hello.'], [grounding(), footer]).agent.run('Hi')).flags).toEqual([])
})

test('checks a cached answer too', async () => {
  const { agent, model } = scripted(['17.1 or 21.35'], [grounding(), cache()], { system: 'Fee: 17.1' })
  await agent.run('Fee?')
  expect((await agent.run('Fee?')).text).toBe(`17.1 or 21.35${CLOSING}`)
  expect(model.requests).toHaveLength(1)
})

test('flag adds nothing', async () => {
  const result = await quoting(['21.35'], [grounding({ action: 'flag' })]).agent.run('Price?')
  expect(result).toMatchObject({ text: '21.35', flags: ['ungrounded_figure'] })
})

test('block lets none of the answer out', async () => {
  const { text, error } = await drain(
    quoting(['It is 21.35.'], [grounding({ action: 'block' })]).agent.stream('Price?'),
  )
  expect(text).toBe('')
  expect(error).toBeInstanceOf(GuardrailError)
  expect(error.rule).toBe('ungrounded_figure')
})

test.each([
  ['It is 12.35.', 'It is 12.35.', []],
  ['Still 21.35.', `Still 21.35.${CLOSING}`, ['ungrounded_figure']],
])('retry asks once more, and the reader sees only %j', async (second, shown, flags) => {
  const { agent, model } = quoting(['It is 21.35.', second], [grounding({ action: 'retry' })])
  const { text, result } = await drain(agent.stream('Price?'))
  expect([text, result.flags]).toEqual([shown, flags])
  expect(model.requests).toHaveLength(3)
  expect(model.requests[2].messages.at(-1).content).toContain('21.35')
  expect(result.messages).toHaveLength(4)
})
