import type { Message } from '../../../core/messages.js'
import type { ModelRequest, ToolDescription } from '../../../core/model.js'
import { readCall } from '../wire/calls.js'
import { type Blocks, readMessage, readTextContent, writeMessage, writeTextContent } from '../wire/content.js'
import { NO_ARGUMENTS, type ReadRequest, type SettingWriters, writeTools } from '../wire/format.js'
import { cannotGuard, type Json, linked, listOf, rawOf, textIn } from '../wire/json.js'
import { readResponseFormat, readToolChoice, userOf, writeResponseFormat } from '../wire/openai.js'
import { type Piece, readTurn, type Turn, writeTurns } from '../wire/turn.js'
import { TEXT_FIELDS, toToolCall } from './fields.js'

const blocks: Blocks = {
  text: (text) => ({ type: 'text', text }),
  file: ({ url, mediaType, filename }) =>
    mediaType.startsWith('image')
      ? { type: 'image_url', image_url: { url } }
      : { type: 'file', file: { filename, file_data: url } },
}

function readAssistant(raw: Json): Message[] {
  const texts = Object.entries(TEXT_FIELDS).flatMap(([field, type]): Piece | [] =>
    raw[field] ? { type, text: readTextContent(raw[field]), raw: { field } } : [],
  )
  const calls = listOf(raw.tool_calls, 'tool_calls').map((call): Piece => {
    if (!call.function) throw cannotGuard('only function tools are supported.')
    const text = textIn(call.function.arguments, 'arguments')
    return { type: 'call', call: readCall(call.id, call.function.name, { raw: call, text }) }
  })
  return readTurn([...texts, ...calls], raw)
}

function readAny(raw: Json): Message | Message[] {
  if (raw.role === 'assistant') return readAssistant(raw)
  if (raw.role !== 'tool') return readMessage(raw)
  return linked({ role: 'tool', toolCallId: raw.tool_call_id, content: readTextContent(raw.content) }, raw)
}

function readTool(raw: Json): ToolDescription {
  if (raw.type === 'custom') throw cannotGuard('only function tools are supported.')
  const { name = raw.type, description = '', parameters } = raw.function ?? {}
  return linked({ name, description, inputSchema: parameters }, raw)
}

export function read(body: Json): ReadRequest {
  if (body.n > 1) throw cannotGuard('it asks for several choices. Send one request for each.')
  if (body.functions) throw cannotGuard('"functions" is deprecated. Use "tools".')
  if (body.audio) throw cannotGuard('guards cannot read a spoken answer.')
  if (body.prediction) throw cannotGuard('guards do not read "prediction". Leave it out.')
  return {
    messages: listOf(body.messages, 'messages').flatMap(readAny),
    tools: listOf(body.tools, 'tools').map(readTool),
    settings: {
      temperature: body.temperature ?? undefined,
      maxOutputTokens: body.max_completion_tokens ?? body.max_tokens ?? undefined,
      toolChoice: readToolChoice(body.tool_choice),
      responseFormat: readResponseFormat(body.response_format),
    },
    userId: userOf(body),
  }
}

function writeAssistant({ pieces, raw }: Turn): Json {
  // The client's `parse` helper adds `parsed`, a copy of the content that no guard has read.
  const { parsed: _, tool_calls, ...message } = raw ?? { content: null }
  for (const field of Object.keys(TEXT_FIELDS)) if (message[field]) message[field] = ''
  const written: Json = {}
  for (const piece of pieces) {
    if (piece.type === 'call') written.tool_calls = [...(written.tool_calls ?? []), toToolCall(piece.call)]
    else if (piece.type !== 'other') {
      const field = piece.raw?.field ?? (piece.type === 'text' ? 'content' : 'reasoning_content')
      written[field] = (written[field] ?? '') + piece.text
    }
  }
  if (written.content) written.content = writeTextContent(written.content, raw?.content, blocks)
  return { role: 'assistant', ...message, ...written }
}

export const write = (request: ModelRequest): Json => ({
  messages: writeTurns(request.messages).map((message) => {
    if (message.role === 'assistant') return writeAssistant(message)
    if (message.role !== 'tool') return writeMessage(message, blocks)
    const raw = rawOf(message)
    const content = writeTextContent(message.content, raw?.content, blocks)
    return { ...raw, role: 'tool', tool_call_id: message.toolCallId, content }
  }),
  tools: writeTools(request, ({ name, description, inputSchema = NO_ARGUMENTS }, raw) => ({
    type: 'function',
    ...raw,
    function: { ...raw?.function, name, description: description || undefined, parameters: inputSchema },
  })),
})

export const settings: SettingWriters = {
  temperature: (temperature) => ({ temperature }),
  // OpenAI's reasoning models refuse the older field, and many other providers know only that.
  maxOutputTokens: (count, body) =>
    'max_completion_tokens' in body || (!('max_tokens' in body) && /^(gpt|o\d)/.test(body.model))
      ? { max_completion_tokens: count }
      : { max_tokens: count },
  toolChoice: (choice) => ({
    tool_choice:
      typeof choice === 'string' ? choice : { type: 'function', function: { name: choice.toolName } },
  }),
  responseFormat(format) {
    const { type, described } = writeResponseFormat(format)
    return { response_format: { type, json_schema: described } }
  },
}
