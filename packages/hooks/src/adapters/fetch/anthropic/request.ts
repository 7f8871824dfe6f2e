import type { Message, SystemMessage, ToolMessage } from '../../../core/messages.js'
import type { ModelRequest, ToolChoice } from '../../../core/model.js'
import { readCall } from '../wire/calls.js'
import { type Blocks, readMessage, readTextContent, writeMessage, writeTextContent } from '../wire/content.js'
import { NO_ARGUMENTS, type ReadRequest, type SettingWriters, writeTools } from '../wire/format.js'
import { cannotGuard, type Json, KEPT_BY_PROVIDER, linked, listOf, rawOf, textIn } from '../wire/json.js'
import { type GuardedPiece, type Piece, readTurn, type Turn, writeTurns } from '../wire/turn.js'
import { readSignature } from './signature.js'
import { toToolUse } from './tool-use.js'

const blocks: Blocks = {
  text: (text) => ({ type: 'text', text }),
  file({ url, mediaType, filename }) {
    const data = /^data:[^,]*,(.*)/s.exec(url)?.[1]
    const source = data ? { type: 'base64', media_type: mediaType, data } : { type: 'url', url }
    return mediaType.startsWith('image')
      ? { type: 'image', source }
      : { type: 'document', source, title: filename }
  },
}

const blocksOf = (content: unknown) =>
  typeof content === 'string' ? [blocks.text(content)] : listOf(content, 'content')

function readPiece(raw: Json): Piece {
  if (raw.type === 'text') return { type: 'text', text: textIn(raw.text, 'text'), raw }
  if (raw.type === 'tool_use')
    return { type: 'call', call: readCall(raw.id, raw.name, { raw, text: JSON.stringify(raw.input ?? {}) }) }
  if (raw.type !== 'thinking') return { type: 'other', raw }
  const { signature, seal } = readSignature(textIn(raw.signature, 'signature'))
  return { type: 'reasoning', text: textIn(raw.thinking, 'thinking'), raw: { ...raw, signature }, seal }
}

function readResult(raw: Json): Message {
  const { tool_use_id: toolCallId, is_error: isError } = raw
  return linked(
    { role: 'tool', toolCallId, content: readTextContent(raw.content), ...(isError && { isError }) },
    raw,
  )
}

/** Tools' results are blocks of a user's message here, and messages of their own in ours. */
function readAny(raw: Json): Message | Message[] {
  const content = blocksOf(raw.content)
  if (raw.role === 'assistant') return readTurn(content.map(readPiece), raw)
  const results = content.filter(({ type }) => type === 'tool_result').map(readResult)
  if (!results.length) return readMessage(raw)
  const rest = content.filter(({ type }) => type !== 'tool_result')
  return rest.length ? [...results, readMessage({ ...raw, content: rest })] : results
}

function readToolChoice(choice: Json | undefined): ToolChoice | undefined {
  if (choice?.type === 'tool') return { type: 'tool', toolName: choice.name }
  return choice?.type === 'any' ? 'required' : choice?.type
}

/** At these details Anthropic's client, whose tool runner asks for a thread by default, goes on without one. */
const NO_THREADS = { error_code: 'thread_unsupported_request', unsupported: ['guardFetch'] }

export function read(body: Json): ReadRequest {
  if (body.thread)
    throw Object.assign(cannotGuard(`${KEPT_BY_PROVIDER} Send all the messages, without "thread".`), {
      details: NO_THREADS,
    })
  if (body.resumption?.token) throw cannotGuard(`${KEPT_BY_PROVIDER} Leave out "resumption".`)
  const system = body.system ? [readMessage({ role: 'system', content: body.system, isPrompt: true })] : []
  const format = body.output_config?.format ?? body.output_format
  return {
    messages: [...system, ...listOf(body.messages, 'messages').flatMap(readAny)],
    tools: listOf(body.tools, 'tools').map((raw) =>
      linked(
        { name: raw.name ?? raw.type, description: raw.description ?? '', inputSchema: raw.input_schema },
        raw,
      ),
    ),
    settings: {
      temperature: body.temperature,
      maxOutputTokens: body.max_tokens,
      toolChoice: readToolChoice(body.tool_choice),
      responseFormat: format ? { type: 'json', schema: format.schema } : undefined,
    },
    userId: body.metadata?.user_id ?? undefined,
  }
}

function writePiece(piece: GuardedPiece): Json | [] {
  if (piece.type === 'call') return toToolUse(piece.call)
  if (piece.type === 'other') return piece.raw
  const { text, raw, seal, isChanged } = piece
  if (piece.type === 'text') return text ? { ...raw, type: 'text', text, parsed_output: undefined } : []
  // Anthropic refuses a request with thinking that its signature does not fit, or that it did not write.
  const isForeign = !raw || (seal && !raw.signature)
  return isForeign || (isChanged && raw.signature) ? [] : { ...raw, thinking: text }
}

function writeAssistant({ pieces, raw }: Turn): Json | [] {
  const content = pieces.flatMap(writePiece)
  const plainText = typeof raw?.content === 'string' && content.length === 1 && content[0]?.text
  return content.length ? { role: 'assistant', ...raw, content: plainText || content } : []
}

function writeResult(message: ToolMessage): Json {
  const raw = rawOf(message)
  const content = writeTextContent(message.content, raw?.content, blocks)
  const result = { ...raw, type: 'tool_result', tool_use_id: message.toolCallId, content }
  const isError = !!message.isError
  return { role: 'user', content: [isError === !!raw?.is_error ? result : { ...result, is_error: isError }] }
}

/** A step's results, and whatever the user adds to them, must be one message. */
function withResultsJoined(messages: Json[]): Json[] {
  const joined: Json[] = []
  for (const message of messages) {
    const earlier = joined.at(-1)?.content
    const followsResult = Array.isArray(earlier) && earlier.at(-1)?.type === 'tool_result'
    if (followsResult && message.role === 'user') earlier.push(...blocksOf(message.content))
    else joined.push(message)
  }
  return joined
}

/** The `system` field's message, and any that a layer has added, as opposed to one among the client's messages. */
const isPrompt = (message: Message): message is SystemMessage =>
  message.role === 'system' && (!rawOf(message) || rawOf(message)?.isPrompt)

export function write(request: ModelRequest): Json {
  const system = request.messages.filter(isPrompt).map((message) => writeMessage(message, blocks).content)
  const conversation = request.messages.filter((message): boolean => !isPrompt(message))
  const messages = writeTurns(conversation).flatMap((message) => {
    if (message.role === 'assistant') return writeAssistant(message)
    return message.role === 'tool' ? writeResult(message) : writeMessage(message, blocks)
  })
  return {
    system: system.length > 1 ? system.flatMap(blocksOf) : system[0],
    messages: withResultsJoined(messages),
    tools: writeTools(request, ({ name, description, inputSchema = NO_ARGUMENTS }, raw) => ({
      ...raw,
      name,
      description: description || undefined,
      input_schema: inputSchema,
    })),
  }
}

export const settings: SettingWriters = {
  temperature: (temperature) => ({ temperature }),
  maxOutputTokens: (count) => ({ max_tokens: count }),
  toolChoice: (choice) => ({
    tool_choice:
      typeof choice === 'string'
        ? { type: choice === 'required' ? 'any' : choice }
        : { type: 'tool', name: choice.toolName },
  }),
  responseFormat(format, body) {
    const schema = format.type === 'json' ? format.schema : undefined
    return { output_config: { ...body.output_config, format: schema && { type: 'json_schema', schema } } }
  },
}
