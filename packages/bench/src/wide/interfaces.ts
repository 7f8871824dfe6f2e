import { createAgent, createPipeline, describeTools } from '@stockpilot/hooks'
import { fromAiSdk, toAiSdkMiddleware } from '@stockpilot/hooks/ai-sdk'
import { createHandler, remoteModel } from '@stockpilot/hooks/http'
import { type UseAgentResult, useAgent } from '@stockpilot/hooks/react'
import { jsonSchema, type ModelMessage, stepCountIs, streamText, wrapLanguageModel } from 'ai'
import { createElement } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { readText } from '../fixtures.js'
import { openaiClient, useChatTransport } from './clients.js'
import { asProvider } from './provider.js'
import type { Interface, Job } from './workloads.js'

const MAX_STEPS = 100

const NEVER = new AbortController().signal

const agentFor = ({ model, tools, middleware }: Job) =>
  createAgent({ model, tools, middleware, maxSteps: MAX_STEPS })

const stream: Interface = (job) => {
  const agent = agentFor(job)
  return () => readText(agent.stream(job.messages, { context: job.context }))
}

const pipeline: Interface = ({ middleware, messages, model, context, tools = {} }) => {
  const { run } = createPipeline(middleware)
  const described = describeTools(tools)
  return () =>
    run(messages, { context }, async (run) => {
      for (;;) {
        const { text, toolCalls } = await run.callModel({ model, messages: run.messages, tools: described })
        if (!toolCalls.length) return text
        for (const call of toolCalls) await run.callTool(call, tools[call.name])
      }
    })
}

const react: Interface = (job) => {
  const agent = agentFor(job)
  const initialMessages = job.messages.slice(0, -1)
  return async () => {
    let chat: UseAgentResult | undefined
    function Chat() {
      chat = useAgent(agent, { initialMessages, context: job.context })
      return `${chat.messages.length} ${chat.text}`
    }
    const root = createRoot(document.createElement('div'))
    flushSync(() => root.render(createElement(Chat)))
    const result = await chat?.send(job.messages.at(-1)?.content ?? '')
    root.unmount()
    return result?.text
  }
}

/** Client and server in one process, so that what is timed is the wire format and not a network. */
const http: Interface = (job) => {
  const { model, tools, middleware } = job
  const handler = createHandler({ identify: () => ({}), model, tools, middleware, maxSteps: MAX_STEPS })
  const remote = remoteModel('http://localhost/chat', {
    fetch: (url, init) => handler(new Request(url, init)),
  })
  return stream({ ...job, model: remote, tools: undefined, middleware: [] })
}

const inAiSdk: Interface = ({ model, middleware, messages, context, tools = {} }) => {
  if (context) return
  const options = {
    model: wrapLanguageModel({ model: asProvider(model), middleware: toAiSdkMiddleware(middleware) }),
    messages: messages as ModelMessage[],
    stopWhen: stepCountIs(MAX_STEPS),
    tools: Object.fromEntries(
      Object.entries(tools).map(([name, tool]) => [
        name,
        { inputSchema: jsonSchema({}), execute: () => tool.execute({}, new AbortController()) },
      ]),
    ),
  }
  return async () => streamText(options).text
}

/** The model read with no SDK at all: what the JavaScript engine alone makes of a larger job. */
const floor: Interface =
  ({ model, messages }) =>
  async () => {
    const request = { model, messages: [...messages] }
    let text = ''
    while (!text) {
      for await (const part of model.stream(request, { signal: NEVER })) {
        if (part.type === 'text') text += part.text
        if (part.type === 'tool-call')
          request.messages.push({ role: 'tool', toolCallId: part.id, content: '' })
      }
    }
    return text
  }

export const INTERFACES: Record<string, Interface> = {
  'No SDK': floor,
  run(job) {
    const agent = agentFor(job)
    return async () => (await agent.run(job.messages, { context: job.context })).text
  },
  stream,
  pipeline,
  React: react,
  HTTP: http,
  fromAiSdk: (job) => stream({ ...job, model: fromAiSdk(asProvider(job.model)) }),
  toAiSdkMiddleware: inAiSdk,
  guardFetch: openaiClient,
  useChat: useChatTransport,
}
