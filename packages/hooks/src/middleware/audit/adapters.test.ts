import { approval, audit, pii } from '@stockpilot/hooks'
import { guardFetch } from '@stockpilot/hooks/fetch'
import { mockModel } from '@stockpilot/hooks/mock'
import { expect, test } from 'vitest'
import { connect } from '../../../test/http.js'
import { tool } from '../../../test/support.js'

const keeping = (records, options = {}) => audit({ sink: (record) => records.push(record), ...options })

test('a server’s records name the browser’s run, and the order that was approved there', async () => {
  const [server, browser] = [[], []]
  const { agent } = connect(
    {
      model: mockModel({ script: [{ toolCalls: [{ name: 'placeOrder', input: { qty: 5 } }] }, 'Done.'] }),
      tools: { placeOrder: tool(() => 'ok') },
      middleware: [keeping(server, { requireBefore: ['placeOrder'] }), approval({ tools: ['placeOrder'] })],
    },
    { middleware: [keeping(browser), approval({ tools: [], ask: () => true })] },
  )
  const { runId } = await agent.run('Buy')
  expect(browser).toMatchObject([{ runId, answer: 'Done.' }])
  const order = { name: 'placeOrder', input: { qty: 5 } }
  expect(server).toMatchObject([
    { parentRunId: runId, tools: [{ ...order, outcome: 'not-run', approval: 'pending' }] },
    { parentRunId: runId, status: 'running', tools: [{ ...order, outcome: 'starting', approver: 'mei' }] },
    { parentRunId: runId, question: 'Buy', tools: [{ ...order, outcome: 'ok', approval: 'approved' }] },
  ])
})

test('behind guardFetch, a call is on record before the app gets it, and one record spans the steps', async () => {
  const records = []
  const call = { id: 'c1', type: 'function', function: { name: 'placeOrder', arguments: '{"qty":5}' } }
  const replies = [{ tool_calls: [call] }, { content: 'Done.' }]
  const provider = async () => {
    const message = { role: 'assistant', content: null, ...replies.shift() }
    return Response.json({
      choices: [{ index: 0, message, finish_reason: message.content ? 'stop' : 'tool_calls' }],
    })
  }
  const fetch = guardFetch([keeping(records, { requireBefore: ['placeOrder'] }), pii()], { fetch: provider })
  async function ask(messages) {
    const tools = [{ type: 'function', function: { name: 'placeOrder' } }]
    const body = JSON.stringify({ model: 'm', messages, tools })
    const response = await fetch('http://provider.test/v1/chat/completions', { method: 'POST', body })
    return (await response.json()).choices[0].message
  }
  const question = { role: 'user', content: 'Buy, and mail a.b@example.org' }
  const asked = await ask([question])
  expect(records).toMatchObject([{ status: 'running', tools: [{ outcome: 'starting' }] }])
  await ask([question, asked, { role: 'tool', tool_call_id: 'c1', content: 'ok' }])
  await expect
    .poll(() => records.slice(1))
    .toMatchObject([
      {
        question: 'Buy, and mail [EMAIL]',
        answer: 'Done.',
        models: ['m'],
        tools: [{ input: { qty: 5 }, outcome: 'ok' }],
      },
    ])
})
