import { budget, createAgent, fallback, retry, timeout } from '@stockpilot/hooks'
import { MockModelError, mockModel } from '@stockpilot/hooks/mock'
import { describe, expect, test, vi } from 'vitest'
import { calling, drain, record, scripted, tool } from '../../test/support.js'

const error = new MockModelError(503)
const half = { type: 'text', text: 'A rumour. ' }

/** A model whose first call fails after `parts`. */
function breaking(...parts) {
  const model = {
    id: 'breaking',
    calls: 0,
    async *stream() {
      if (model.calls++) return yield { type: 'text', text: 'Whole.' }
      yield* parts
      throw error
    },
  }
  return model
}

describe.each([retry({ baseDelayMs: 1 }), fallback({ models: [mockModel({ script: () => 'Whole.' })] })])(
  '$name, when an answer breaks off',
  (layer) => {
    test('recovers under run, and no filter, listener or message keeps the broken text', async () => {
      const filterText = (ctx) => ({
        push(chunk) {
          if (chunk.includes('rumour')) ctx.flag('rumour')
          return chunk
        },
        flush: () => '',
      })
      const model = breaking({ type: 'reasoning', text: 'Hm.' }, half)
      const agent = createAgent({ model, middleware: [{ name: 'rumours', filterText }, layer] })
      const events = record(agent)
      const { text, flags, messages } = await agent.run('hi')
      expect({ text, flags }).toEqual({ text: 'Whole.', flags: [] })
      expect(messages.slice(1)).toEqual([{ role: 'assistant', content: 'Whole.' }])
      expect(events.filter(({ type }) => type === 'answer-chunk').map(({ after }) => after)).toEqual([
        'Whole.',
      ])
    })

    test('gives up once the reader of a stream has part of it', async () => {
      const agent = createAgent({ model: breaking(half), middleware: [layer] })
      expect(await drain(agent.stream('hi'))).toMatchObject({ text: half.text, error })
    })

    test('gives up under run once the provider has started a tool', async () => {
      const order = { type: 'tool-run', call: { id: '1', name: 'placeOrder', input: {} } }
      await expect(createAgent({ model: breaking(half, order), middleware: [layer] }).run('hi')).rejects.toBe(
        error,
      )
    })

    test('the broken attempt counts against the budget', async () => {
      const agent = createAgent({ model: breaking(half), middleware: [layer, budget({ maxModelCalls: 1 })] })
      await expect(agent.run('hi')).rejects.toMatchObject({ layer: 'budget' })
    })
  },
)

describe('tool names', () => {
  test.each([retry, timeout])('a near miss is refused, and the name of no tool is not', async (make) => {
    const tools = { getQuote: tool(() => 1) }
    const run = (name) => scripted(['ok'], [make({ tools: [name] })], { tools }).agent.run('hi')
    await expect(run('getQoute')).rejects.toThrow('Did you mean "getQuote"?')
    await expect(run('searchNews')).resolves.toMatchObject({ text: 'ok' })
  })

  test('a name in another style counts', async () => {
    const execute = vi.fn().mockRejectedValueOnce(error).mockResolvedValue(1)
    const layers = [retry({ tools: ['get_quote'], baseDelayMs: 1 })]
    await scripted([calling('getQuote'), 'ok'], layers, { tools: { getQuote: tool(execute) } }).agent.run(
      'hi',
    )
    expect(execute).toHaveBeenCalledTimes(2)
  })
})
