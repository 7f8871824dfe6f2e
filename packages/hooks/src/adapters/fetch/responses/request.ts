import type { Message } from '../../../core/messages.js'
import type { ModelRequest, ToolDescription } from '../../../core/model.js'
import { type Blocks, readMessage, readTextContent, writeMessage, writeTextContent } from '../wire/content.js'
import { NO_ARGUMENTS, type ReadRequest, type SettingWriters, writeTools } from '../wire/format.js'
import { cannotGuard, type Json, KEPT_BY_PROVIDER, linked, listOf, rawOf, textIn } from '../wire/json.js'
import { readResponseFormat, readToolChoice, userOf, writeResponseFormat } from '../wire/openai.js'
import { readTurn, writeTurns } from '../wire/turn.js'
import { readItem, writeItems } from './items.js'

const blocks: Blocks = {
  text: (text) => ({ type: 'input_text', text }),
  file({ url, mediaType, filename }) {
    if (mediaType.startsWith('image')) return { type: 'input_image', image_url: url, detail: 'auto' }
    return {
      type: 'input_file',
      ...(url.startsWith('data:') ? { filename, file_data: url } : { file_url: url }),
    }
  },
}

/** Tools that the client runs, but whose calls are not function calls. No guard or approval would see them. */
const OTHER_CLIENT_TOOLS = /^(custom|namespace|computer.*|(local_)?shell|apply_patch)$/

function readInput(input: unknown): Message[] {
  if (typeof input === 'string')
    return [linked({ role: 'user', content: input }, { isWholeInput: true, content: input })]
  const messages: Message[] = []
  let turn: Json[] = []
  const endTurn = () => {
    if (turn.length) messages.push(...readTurn(turn.flatMap(readItem), { items: turn }))
    turn = []
  }
  for (const item of listOf(input, 'input')) {
    if (['item_reference', 'compaction'].includes(item.type) || !(item.type ?? item.role))
      throw cannotGuard(`${KEPT_BY_PROVIDER} Send whole items, with store: false.`)
    if (item.type === 'function_call_output') {
      endTurn()
      messages.push(
        linked({ role: 'tool', toolCallId: item.call_id, content: readTextContent(item.output) }, item),
      )
    } else if (item.role && item.role !== 'assistant' && (item.type ?? 'message') === 'message') {
      endTurn()
      messages.push(readMessage(item))
    } else turn.push(item)
  }
  endTurn()
  return messages
}

function readTool(raw: Json): ToolDescription {
  if (OTHER_CLIENT_TOOLS.test(raw.type) || raw.execution === 'client')
    throw cannotGuard(
      `of the tools that your app runs, only function tools are supported, not "${raw.type}".`,
    )
  return linked(
    {
      name: raw.name ?? raw.type,
      description: raw.description ?? '',
      inputSchema: raw.parameters ?? undefined,
    },
    raw,
  )
}

export function read(body: Json): ReadRequest {
  if (body.previous_response_id || body.conversation)
    throw cannotGuard(
      `${KEPT_BY_PROVIDER} Send the items as "input", without previous_response_id or conversation.`,
    )
  if (body.context_management?.length)
    throw cannotGuard(`${KEPT_BY_PROVIDER} Leave out "context_management".`)
  if (body.background) throw cannotGuard('a background response is fetched later, outside its run.')
  if (body.prompt?.variables)
    throw cannotGuard('guards do not read a stored prompt’s variables. Send them as "input".')
  const instructions = textIn(body.instructions, 'instructions')
  const system: Message[] = instructions
    ? [linked({ role: 'system', content: instructions }, { isPrompt: true, content: instructions })]
    : []
  return {
    messages: [...system, ...readInput(body.input)],
    tools: listOf(body.tools, 'tools').map(readTool),
    settings: {
      temperature: body.temperature ?? undefined,
      maxOutputTokens: body.max_output_tokens ?? undefined,
      toolChoice: readToolChoice(body.tool_choice),
      responseFormat: readResponseFormat(body.text?.format),
    },
    userId: userOf(body),
  }
}

export function write(request: ModelRequest): Json {
  let instructions: string | undefined
  const input = writeTurns(request.messages).flatMap((message): Json | Json[] => {
    if (message.role === 'assistant') return writeItems(message)
    const raw = rawOf(message)
    if (message.role === 'tool') {
      const output = writeTextContent(message.content, raw?.output, blocks)
      return { ...raw, type: 'function_call_output', call_id: message.toolCallId, output }
    }
    if (message.role === 'user' || !raw?.isPrompt) return writeMessage(message, blocks)
    instructions = instructions ? `${instructions}\n\n${message.content}` : message.content
    return []
  })
  const [first] = input
  const isText = input.length === 1 && first?.isWholeInput && typeof first.content === 'string'
  return {
    instructions,
    input: isText ? first.content : input.map(({ isWholeInput: _, ...item }) => item),
    tools: writeTools(request, ({ name, description, inputSchema = NO_ARGUMENTS }, raw) => ({
      type: 'function',
      ...(raw ?? { strict: false }),
      name,
      description: description || undefined,
      parameters: inputSchema,
    })),
  }
}

export const settings: SettingWriters = {
  temperature: (temperature) => ({ temperature }),
  maxOutputTokens: (count) => ({ max_output_tokens: count }),
  toolChoice: (choice) => ({
    tool_choice: typeof choice === 'string' ? choice : { type: 'function', name: choice.toolName },
  }),
  responseFormat(format, body) {
    const { type, described } = writeResponseFormat(format)
    return { text: { ...body.text, format: { type, ...described } } }
  },
}
