import { createAnthropic } from '@ai-sdk/anthropic'
import { createOpenAI } from '@ai-sdk/openai'
import { generateText, wrapLanguageModel } from 'ai'
import { describe, expect, it } from 'vitest'
import { PHONE, provide } from '../../test/ai-sdk.js'
import { connect as connectBrowser } from '../../test/http.js'
import { apis, connect, converse } from '../../test/provider-clients.js'
import { anthropicTurn, outputItems, responsesTurn } from '../../test/provider-turns.js'
import { fromAiSdk, toAiSdkMiddleware } from '../adapters/ai-sdk/index.js'
import { createAgent, pii } from '../index.js'

const url = 'https://example.org/mcp'
const names = ['broker', 'news']
const servers = names.map((name) => ({ type: 'url', name, url }))
const claudeSays = anthropicTurn([{ type: 'text', text: 'ok' }])
const gptSays = responsesTurn([outputItems.message('ok')])

async function claudeWithServers() {
  const { baseURL, requests } = await provide([claudeSays])
  const claude = createAnthropic({ baseURL, apiKey: 'none' })('claude-sonnet-4-5')
  return { requests, model: fromAiSdk(claude, { providerOptions: { anthropic: { mcpServers: servers } } }) }
}

/** Each asks a question with two MCP servers on offer, and gives what the provider got and the flags. */
const hosts = {
  async 'guardFetch, Responses'(stack, input) {
    const { openai, requests } = await connect([gptSays], stack)
    const tools = names.map((server_label) => ({ type: 'mcp', server_label, server_url: url }))
    const { stockpilot } = await openai.responses.create({ model: 'gpt-5', input, tools })
    return [requests[0].body, stockpilot?.flags ?? []]
  },
  async 'guardFetch, Messages'(stack, content) {
    const { anthropic, requests } = await connect([claudeSays], stack)
    const { stockpilot } = await anthropic.messages.create({
      model: 'claude',
      max_tokens: 9,
      messages: [{ role: 'user', content }],
      mcp_servers: servers,
      tools: names.map((mcp_server_name) => ({ type: 'mcp_toolset', mcp_server_name })),
    })
    return [requests[0].body, stockpilot?.flags ?? []]
  },
  async toAiSdkMiddleware(stack, prompt) {
    const { baseURL, requests } = await provide([gptSays])
    const openai = createOpenAI({ baseURL, apiKey: 'none' })
    const model = wrapLanguageModel({
      model: openai.responses('gpt-5'),
      middleware: toAiSdkMiddleware(stack),
    })
    const [first, second] = names.map((serverLabel) => openai.tools.mcp({ serverLabel, serverUrl: url }))
    const { providerMetadata } = await generateText({ model, prompt, tools: { first, second } })
    return [requests[0].body, providerMetadata.stockpilot.flags]
  },
  async fromAiSdk(middleware, question) {
    const { model, requests } = await claudeWithServers()
    const { flags } = await createAgent({ model, middleware }).run(question)
    return [requests[0].body, flags]
  },
}

const offeredIn = ({ tools, mcp_servers }) =>
  names.filter((name) => JSON.stringify([tools, mcp_servers]).includes(name))

describe.each(Object.entries(hosts))('under %s, an MCP server', (_, ask) => {
  it.each([
    ['is offered while nothing is hidden', {}, 'See [NOTE_1]', names],
    ['is offered if values are only masked', { actions: { phone: 'mask' } }, `Text ${PHONE}`, names],
    ['is not offered with a placeholder', {}, `Text ${PHONE}`, []],
    ['is offered with one if it is in maskFor', { maskFor: ['news'] }, `Text ${PHONE}`, ['news']],
  ])('%s', async (_, options, question, offered) => {
    const [body, flags] = await ask([pii(options)], question)
    const isWithheld = offered.length < names.length
    expect([offeredIn(body), flags]).toEqual([offered, isWithheld ? ['pii_withheld'] : []])
    expect(JSON.stringify(body).includes('The tools of broker')).toBe(isWithheld)
  })
})

it("a server with no pii does not offer one with a browser's placeholder", async () => {
  const { model, requests } = await claudeWithServers()
  const { flags } = await connectBrowser({ model }, { middleware: [pii()] }).agent.run(`Text ${PHONE}`)
  expect([offeredIn(requests[0].body), flags]).toEqual([[], ['pii_withheld']])
})

it('a tool that the provider has run on a placeholder is flagged', async () => {
  const search = {
    type: 'server_tool_use',
    id: 'm',
    name: 'web_search',

    input: { q: '[PHONE_1]' },
  }
  const turn = anthropicTurn([search, { type: 'text', text: 'ok' }])
  const clients = await connect([turn], [pii()])
  const { whole } = await converse(apis.messages, clients, `Find ${PHONE}`)
  expect(whole.stockpilot.flags).toEqual(['placeholder_in_provider_tool'])
})

it('a layer inside pii that makes the request anew does not bring a server back', async () => {
  const anew = { name: 'anew', beforeModel: ({ model, messages }) => ({ model, messages }) }
  const [body] = await hosts.fromAiSdk([pii(), anew], `Text ${PHONE}`)
  expect(offeredIn(body)).toEqual([])
})
