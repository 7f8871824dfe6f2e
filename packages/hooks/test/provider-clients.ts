import Anthropic from '@anthropic-ai/sdk'
import { guardFetch } from '@stockpilot/hooks/fetch'
import OpenAI from 'openai'
import { provide } from './ai-sdk.js'
import { anthropicTurn, outputItems, responsesTurn } from './provider-turns.js'

/** The official clients behind one `guardFetch`, pointed at a loopback server that lasts for one test. */
export async function connect(turns, stack, options?) {
  const provided = await provide(turns)
  const at = { baseURL: provided.baseURL, apiKey: 'none', fetch: guardFetch(stack, options) }
  return { ...provided, at, openai: new OpenAI(at), anthropic: new Anthropic(at) }
}

const schema = { type: 'object', properties: {} }

/** Reads a client's stream helper, and checks that its deltas add up to its final text. */
async function streamed(stream, event, textOf, final) {
  let deltas = ''
  stream.on(event, (delta) => {
    deltas += delta.delta ?? delta
  })
  const whole = await final(stream)
  if (deltas !== textOf(whole))
    throw new Error(`The deltas were "${deltas}", and the text "${textOf(whole)}".`)
  return whole
}

const chat = {
  turn: ({ text, ...turn }) => ({ ...turn, text: text && [...text] }),
  user: (user) => ({ user }),
  json: { response_format: { type: 'json_object' } },
  textOf: (completion) => completion.choices[0].message.content ?? '',
  async send({ openai }, messages, { streams, tools, signal, ...more }) {
    const described = tools?.map((name) => ({ type: 'function', function: { name, parameters: schema } }))
    const body = { model: 'gpt-5', messages, tools: described, ...more }
    const { completions } = openai.chat
    const whole = await (streams
      ? streamed(completions.stream(body, { signal }), 'content', chat.textOf, (s) => s.finalChatCompletion())
      : completions.create(body, { signal }))
    const { message } = whole.choices[0]
    const calls = (message.tool_calls ?? []).map(({ id, function: { name, arguments: json } }) => ({
      id,
      name,
      input: JSON.parse(json),
    }))
    return { whole, text: chat.textOf(whole), calls, said: [message] }
  },
  results: (results) => results.map(([id, content]) => ({ role: 'tool', tool_call_id: id, content })),
}

const responses = {
  turn: ({ text, reasoning, toolCalls = [] }) =>
    responsesTurn([
      ...(reasoning ? [outputItems.reasoning(reasoning)] : []),
      ...(text ? [outputItems.message(text)] : []),
      ...toolCalls.map(({ id, name, input }) => outputItems.call(name, input, id)),
    ]),
  user: (safety_identifier) => ({ safety_identifier }),
  json: { text: { format: { type: 'json_object' } } },
  textOf: ({ output }) =>
    output.flatMap((item) => (item.type === 'message' ? item.content.map(({ text }) => text) : [])).join(''),
  async send({ openai }, input, { streams, tools, signal, ...more }) {
    const described = tools?.map((name) => ({ type: 'function', name, parameters: schema }))
    const body = { model: 'gpt-5', input, tools: described, ...more }
    const whole = await (streams
      ? streamed(
          openai.responses.stream(body, { signal }),
          'response.output_text.delta',
          responses.textOf,
          (s) => s.finalResponse(),
        )
      : openai.responses.create(body, { signal }))
    const calls = whole.output
      .filter(({ type }) => type === 'function_call')
      .map(({ call_id: id, name, arguments: json }) => ({ id, name, input: JSON.parse(json) }))
    return { whole, text: responses.textOf(whole), calls, said: whole.output }
  },
  results: (results) =>
    results.map(([call_id, output]) => ({ type: 'function_call_output', call_id, output })),
}

const messages = {
  turn: ({ text, reasoning, toolCalls = [] }) =>
    anthropicTurn([
      ...(reasoning ? [{ type: 'thinking', thinking: reasoning, signature: 'c2ln' }] : []),
      ...(text ? [{ type: 'text', text }] : []),
      ...toolCalls.map((call) => ({ type: 'tool_use', ...call })),
    ]),
  user: (user_id) => ({ metadata: { user_id } }),
  json: { output_config: { format: { type: 'json_schema', schema } } },
  textOf: ({ content }) => content.map(({ text = '' }) => text).join(''),
  async send({ anthropic }, history, { streams, tools, signal, ...more }) {
    const described = tools?.map((name) => ({ name, input_schema: schema }))
    const body = { model: 'claude', max_tokens: 100, messages: history, tools: described, ...more }
    const whole = await (streams
      ? streamed(anthropic.messages.stream(body, { signal }), 'text', messages.textOf, (s) =>
          s.finalMessage(),
        )
      : anthropic.messages.create(body, { signal }))
    const calls = whole.content.filter(({ type }) => type === 'tool_use')
    return {
      whole,
      text: messages.textOf(whole),
      calls,
      said: [{ role: 'assistant', content: whole.content }],
    }
  },
  results: (results) => [
    {
      role: 'user',
      content: results.map(([id, content]) => ({ type: 'tool_result', tool_use_id: id, content })),
    },
  ],
}

/** The three APIs behind one set of names: `turn` is what the provider says, and `send` one request. */
export const apis = { chat, responses, messages }

/** A tool loop as apps write it by hand. `tools` maps names to functions. */
export async function converse(api, clients, question, { tools = {}, history = [], ...options } = {}) {
  const names = Object.keys(tools)
  const conversation = [...history, { role: 'user', content: question }]
  const steps = []
  for (;;) {
    const step = await api.send(clients, conversation, { ...options, tools: names[0] && names })
    steps.push(step)
    conversation.push(...step.said)
    if (!step.calls.length) return { ...step, steps, history: conversation }
    conversation.push(...api.results(step.calls.map(({ id, name, input }) => [id, tools[name](input)])))
  }
}
