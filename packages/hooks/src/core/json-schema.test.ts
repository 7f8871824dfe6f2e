import { createAgent, createPipeline } from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'
import { expect, test, vi } from 'vitest'
import { scripted, tool } from '../../test/support.js'

async function runs(schema, input) {
  const execute = vi.fn()
  const script = [{ toolCalls: [{ name: 't', input: { value: input } }] }, 'done']
  const $defs = { small: { maximum: 100 }, tree: { maximum: 100, items: { $ref: '#/$defs/tree' } } }
  await scripted(script, [], {
    tools: { t: tool(execute, { $defs, properties: { value: schema } }) },
  }).agent.run('q')
  return execute.mock.calls.length === 1
}

test.each([
  [{ $ref: '#/$defs/small' }, 100, 101],
  [{ $ref: '#/$defs/tree' }, [[1], 2], [[101], 2]],
  [{ allOf: [{ minimum: 1 }, { maximum: 100 }] }, 100, 101],
  [{ oneOf: [{ maximum: 100 }, { multipleOf: 50 }] }, 150, 50],
  [{ not: { const: 'ALL' } }, 'AAPL', 'ALL'],
  [JSON.parse('{"if":{"type":"number"},"then":{"maximum":100},"else":{"const":"all"}}'), 'all', 101],
  [{ prefixItems: [{ type: 'string' }], items: { maximum: 100 } }, ['AAPL', 100], ['AAPL', 101]],
  [{ items: [{ type: 'string' }], additionalItems: false }, ['AAPL'], ['AAPL', 1]],
  [{ uniqueItems: true }, [1, 2], [1, 1]],
  [
    { uniqueItems: true },
    [{ a: 1 }, { a: 2 }],
    [
      { a: 1, b: 2 },
      { b: 2, a: 1 },
    ],
  ],
  [{ const: { a: 1, b: 2 } }, { a: 1, b: 2 }, { a: { toString: 1 }, b: 2 }],
  [{ contains: { const: 1 } }, [2, 1], [2]],
  [{ propertyNames: { pattern: '^[A-Z]+$' } }, { AAPL: 1 }, { aapl: 1 }],
  [{ maxProperties: 1 }, { a: 1 }, { a: 1, b: 2 }],
  [{ const: { a: 1, b: 2 } }, { b: 2, a: 1 }, { a: 2, b: 1 }],
  [{ type: 'STRING', nullable: true }, null, 1],
  [{ maxLength: 1 }, '📈', 'ab'],
])('%j lets %j run, and not %j', async (schema, fits, breaks) => {
  expect([await runs(schema, fits), await runs(schema, breaks)]).toEqual([true, false])
})

test.each([
  ['maximun', { maximun: 100 }],
  ['max', { max: 100 }],
  ['maximum', { maximum: '100' }],
  ['requried', { requried: ['qty'] }],
  ['additionalproperties', { additionalproperties: false }],
  ['exclusiveMinimum', { minimum: 0, exclusiveMinimum: true }],
  ['unevaluatedProperties', { unevaluatedProperties: false }],
  ['dependentRequired', { anyOf: [{ dependentRequired: { price: ['currency'] } }] }],
  ['$ref', { $ref: '#/$defs/missing' }],
  ['$ref', { $ref: 'https://example.org/order.json' }],
])('a schema whose "%s" would go unchecked is refused', (keyword, schema) => {
  const tools = { order: tool(() => 1, { properties: { qty: schema } }) }
  expect(() => createAgent({ model: mockModel(), tools })).toThrow(`Tool "order": "${keyword}"`)
})

test('a pipeline refuses such a schema at every call, and runs no tool', async () => {
  const order = tool(vi.fn(), { maximun: 100 })
  const calling = () =>
    createPipeline().run('q', {}, (run) => run.callTool({ id: '1', name: 'order' }, order))
  for (const _ of [1, 2]) await expect(calling()).rejects.toThrow('Tool "order": "maximun"')
  expect(order.execute).not.toHaveBeenCalled()
})

test('annotations, and fields that are named like keywords, are no mistake', async () => {
  const properties = { max: { title: 'Most', format: 'int32', 'x-unit': 'shares', default: { maximun: 1 } } }
  expect(await runs({ description: 'An order', properties }, { max: 1 })).toBe(true)
})
