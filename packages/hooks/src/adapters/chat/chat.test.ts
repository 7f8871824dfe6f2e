import { approval } from '@stockpilot/hooks'
import { createChat } from '@stockpilot/hooks/chat'
import { expect, it, vi } from 'vitest'
import { z } from 'zod'
import { until } from '../../../test/chat.js'
import { scripted, tool } from '../../../test/support.js'

function ordering(...outer) {
  const placeOrder = tool(vi.fn(), z.object({ qty: z.number().min(1) }))
  const script = [{ toolCalls: [{ name: 'placeOrder', input: { qty: 5 } }] }, 'Done.']
  const { agent } = scripted(script, [...outer, approval()], { tools: { placeOrder } })
  return { chat: createChat(agent), orders: () => placeOrder.execute.mock.calls.map(([input]) => input) }
}

it('tells a subscriber at once and of each change, until it leaves', async () => {
  const chat = createChat(scripted(['Hello.']).agent)
  const statuses = []
  const leave = chat.subscribe(({ status }) => status !== 'streaming' && statuses.push(status))
  await chat.send('hi')
  leave()
  await chat.send('again')
  expect(statuses).toEqual(['idle', 'waiting', 'idle'])
})

it('lets no subscriber that throws spoil a run', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  const chat = createChat(scripted(['Hello.']).agent)
  chat.subscribe(({ messages }) => messages.length && JSON.parse('{'))
  expect((await chat.send('hi')).text).toBe('Hello.')
  expect(logged).toHaveBeenCalled()
  logged.mockRestore()
})

it("keeps a question's context and output for its retry, and not for the next", async () => {
  const { agent, model } = scripted([{ error: new Error('Down.') }, '{"price":1}', 'Bye.'])
  const chat = createChat(agent)
  await chat.send('price?', { context: ['It costs 1.'], output: z.object({ price: z.number() }) })
  await chat.retry()
  expect(chat.getState().object).toEqual({ price: 1 })
  await chat.send('thanks')
  expect(chat.getState()).toMatchObject({ object: undefined, finishReason: 'stop' })
  expect(model.requests.map(({ messages }) => messages.some(({ isContext }) => isContext))).toEqual([
    true,
    true,
    false,
  ])
})

it('asks for a layer with no ask of its own, and again about an invalid edit', async () => {
  const { chat, orders } = ordering()
  chat.send('buy')
  const [first] = (await until(chat, 'paused')).approvals
  chat.decide(first.id, { decision: 'edit', input: { qty: 0 } })
  const [second] = (await until(chat, 'paused')).approvals
  expect(second.problem).toContain('input.qty')
  expect((await chat.decide(second.id, { decision: 'edit', input: { qty: 2 } })).text).toBe('Done.')
  expect(orders()).toEqual([{ qty: 2 }])
})

it('withdraws a request that a layer has given up on', async () => {
  const patience = new AbortController()
  const impatient = {
    name: 'impatient',
    wrapToolCall: (call, next) =>
      next(call, { signal: patience.signal }).catch(() => ({ output: 'Too late.' })),
  }
  const { chat, orders } = ordering(impatient)
  const done = chat.send('buy')
  const [{ id }] = (await until(chat, 'paused')).approvals
  patience.abort()
  expect(chat.getState().approvals).toEqual([])
  await Promise.all([chat.decide(id, true), done])
  expect(orders()).toEqual([])
})
