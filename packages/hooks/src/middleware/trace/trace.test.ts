import { readFileSync } from 'node:fs'
import { GuardrailError, pii, rateLimit, trace } from '@stockpilot/hooks'
import { parseTrace } from '@stockpilot/hooks/stack'
import { describe, expect, it } from 'vitest'
import { record, scripted, settle, tool } from '../../../test/support.js'

const PHONE = '13812345678'
const QUESTION = `平安银行怎么样？我的手机${PHONE}`

async function traced(script, { before = [], after = [], options = {}, input = QUESTION, ...more } = {}) {
  const traces = []
  const layer = trace({ onTrace: (value) => traces.push(value), ...options })
  const { agent } = scripted(script, [...before, layer, ...after], more)
  await agent.run(input, { userId: 'mei.tan@example.org' }).catch(() => {})
  return { traces, agent, json: JSON.stringify(traces[0]) }
}

const joined = ({ events }, type) =>
  events.flatMap((event) => (event.type === type ? event.after : [])).join('')

describe('trace', () => {
  it('hands over versioned JSON with no message text', async () => {
    const { traces, json } = await traced([{ text: '估值不高', usage: { inputTokens: 3, outputTokens: 4 } }])
    expect(parseTrace(json)).toEqual(traces[0])
    expect(traces[0]).toMatchObject({ version: 1, content: false })
    // Times and the run's id may hold any digits.
    const steady = json.replace(/"(time|startedAt|runId)":[^,]+/g, '')
    expect(steady).not.toMatch(/平安|估值|138|mei\.tan/)
    expect(traces[0].events.find(({ type }) => type === 'model-end')).toMatchObject({
      target: 'mock',
      usage: { outputTokens: 4 },
    })
  })

  it('covers a run that was refused before it reached the layer', async () => {
    const { traces, agent } = await traced(['x'], { before: [rateLimit({ maxRequests: 1 })] })
    await agent.run('again', { userId: 'mei.tan@example.org' }).catch(() => {})
    expect(traces[1].events.at(-1)).toMatchObject({
      outcome: 'blocked',
      error: { status: 429, layer: 'rateLimit' },
    })
  })

  it.each([
    ['alone', {}],
    ['outside pii', { after: [pii()] }],
    ['inside pii', { before: [pii()] }],
  ])('adds content with personal data redacted, %s', async (_, stack) => {
    const script = [
      { toolCalls: [{ name: 't', input: { tel: 62345678 } }] },
      { text: [...`请拨打${PHONE}，谢谢`] },
    ]
    const tools = { t: tool(() => ({ phone: 13900139000 })) }
    const { traces, json } = await traced(script, { ...stack, tools, options: { content: true } })
    expect(json).toContain('平安银行怎么样')
    expect(json).not.toMatch(/13812345678|13900139000|62345678/)
    expect(joined(traces[0], 'model-chunk')).toBe('请拨打[PHONE]，谢谢')
    expect(joined(traces[0], 'answer-chunk')).toBe('请拨打[PHONE]，谢谢')
  })

  it("leaves out a provider's error text, provider options and images", async () => {
    const error = Object.assign(new Error('bad key hunter2'), { status: 401, requestBody: 'hunter2' })
    const { traces, json } = await traced([{ error }], {
      options: { content: true },
      settings: { providerOptions: { vendor: { key: 'hunter2' } } },
      input: [{ role: 'user', content: [{ type: 'image', image: 'data:image/png;base64,hunter2' }] }],
    })
    expect(json).not.toContain('hunter2')
    expect(traces[0].events.at(-1).error).toEqual({ name: 'Error', status: 401 })
  })

  it('redacts what a layer says in its notes and errors', async () => {
    const chatty = {
      name: 'chatty',
      beforeAgent({ note, question }) {
        note(question, { code: 'chatty', question })
        throw new GuardrailError(question)
      },
    }
    expect((await traced(['x'], { before: [chatty] })).json).not.toContain(PHONE)
  })

  it('reports a failed hand-over as an event', async () => {
    const { agent } = scripted(['x'], [trace({ onTrace: () => Promise.reject(new Error('offline')) })])
    const events = record(agent)
    await agent.run('q')
    await settle()
    expect(events.at(-1)).toMatchObject({ type: 'listener-error', error: { message: 'offline' } })
  })
})

it('opens, whole, a trace that version 0.1.0 wrote', () => {
  const json = readFileSync(new URL('version-1.fixture.json', import.meta.url), 'utf8')
  expect(parseTrace(json)).toEqual(JSON.parse(json))
})
