// The interfaces that stand between another library and its server. The server is in the same process.
import type { Message, ModelPart } from '@stockpilot/hooks'
import { guardFetch } from '@stockpilot/hooks/fetch'
import { guardTransport } from '@stockpilot/hooks/use-chat'
import { DefaultChatTransport, type UIMessage } from 'ai'
import OpenAI from 'openai'
import { completionEvent, eventStream } from '../event-stream.js'
import type { Interface, Job } from './workloads.js'

/** What the job's model says to a request. The benchmark's models read nothing of a message but its role. */
async function partsFor({ model }: Job, init: RequestInit | undefined): Promise<ModelPart[]> {
  const { messages }: { messages: Message[] } = await new Response(init?.body).json()
  const parts: ModelPart[] = []
  for await (const part of model.stream({ model, messages }, new AbortController())) parts.push(part)
  return parts
}

function asCompletionEvent(part: ModelPart) {
  if (part.type === 'text') return completionEvent({ content: part.text })
  if (part.type === 'finish') return completionEvent({}, part.reason.replace('-', '_'))
  const { id, name } = part as Extract<ModelPart, { type: 'tool-call' }>
  return completionEvent({
    tool_calls: [{ index: 0, id, type: 'function', function: { name, arguments: '{}' } }],
  })
}

export const openaiClient: Interface = (job) => {
  if (job.context) return
  const provider: typeof fetch = async (_, init) =>
    eventStream((await partsFor(job, init)).map(asCompletionEvent))()
  const { completions } = new OpenAI({
    apiKey: 'none',
    dangerouslyAllowBrowser: true,
    fetch: guardFetch(job.middleware, { fetch: provider }),
  }).chat
  const tools =
    job.tools && Object.keys(job.tools).map((name) => ({ type: 'function' as const, function: { name } }))
  return async () => {
    const messages = [...job.messages] as OpenAI.ChatCompletionMessageParam[]
    for (;;) {
      const message = await completions.stream({ model: 'instant', messages, tools }).finalMessage()
      const [call] = message.tool_calls ?? []
      if (call?.type !== 'function') return message.content ?? ''
      const output = job.tools?.[call.function.name]?.execute({}, new AbortController())
      messages.push(message, { role: 'tool', tool_call_id: call.id, content: JSON.stringify(output) })
    }
  }
}

/** A route's tools run on its server, where the transport has no part, so it takes no job that has tools. */
export const useChatTransport: Interface = (job) => {
  if (job.context || job.tools) return
  const route: typeof fetch = async (_, init) => {
    const texts = (await partsFor(job, init)).flatMap((part) => (part.type === 'text' ? part.text : []))
    const deltas = texts.map((delta) => ({ type: 'text-delta', id: '0', delta }))
    const edges = (type: string) => ({ type, id: '0' })
    return eventStream([
      { type: 'start' },
      edges('text-start'),
      ...deltas,
      edges('text-end'),
      { type: 'finish' },
    ])()
  }
  const transport = guardTransport(job.middleware, { transport: new DefaultChatTransport({ fetch: route }) })
  const messages = job.messages.map(({ role, content }, index) => ({
    id: `${index}`,
    role,
    parts: [{ type: 'text', text: content }],
  })) as UIMessage[]
  return async () => {
    const request = {
      trigger: 'submit-message',
      chatId: 'chat',
      messageId: undefined,
      abortSignal: undefined,
    } as const
    const reader = (await transport.sendMessages({ ...request, messages })).getReader()
    let text = ''
    for (let read = await reader.read(); !read.done; read = await reader.read())
      if (read.value.type === 'text-delta') text += read.value.delta
    return text
  }
}
