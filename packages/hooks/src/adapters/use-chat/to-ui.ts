import { generateId, isToolUIPart, type UIMessage } from 'ai'
import type { AssistantMessage, ContentPart, ToolCall, ToolMessage } from '../../core/messages.js'
import { toUrl } from '../../host/files.js'
import { asText, isSpoken, ORIGIN, type ToolPart, type Traced, type UiPart } from './from-ui.js'
import { ownMetadataOf } from './metadata.js'

/** Masks what the app keeps beside the text, which no layer reads. */
type Mask = <T>(data: T) => T

function fromContent(part: ContentPart, original: UiPart[]): UiPart {
  if (part.type === 'text') {
    const same = original.find((given) => given.type === 'text' && given.text === part.text)
    return same ?? { type: 'text', text: part.text }
  }
  const { mediaType = 'image/*' } = part
  const data = part.type === 'file' ? part.data : part.image
  const url = toUrl(data, mediaType)
  const same = original.find((given) => given.type === 'file' && given.url === url)
  return { ...same, type: 'file', url, mediaType, filename: part.type === 'file' ? part.filename : undefined }
}

/** A part with the text that the stack left it. An `itemId` would have the provider read its own copy instead. */
function withText<Part extends UiPart & { type: 'text' | 'reasoning' }>(part: Part, text: string): Part {
  if (text === part.text) return part
  const providers = Object.entries(part.providerMetadata ?? {}).map(([name, { itemId: _, ...rest }]) => [
    name,
    rest,
  ])
  return { ...part, text, providerMetadata: part.providerMetadata && Object.fromEntries(providers) }
}

function toOutput(original: unknown, content: string): unknown {
  if (typeof original === 'string') return content
  if (content === asText(original)) return original
  try {
    return JSON.parse(content)
  } catch {
    return content
  }
}

function toToolPart(
  call: ToolCall,
  result: ToolMessage | undefined,
  original: ToolPart | undefined,
  mask: Mask,
): UiPart {
  const added = { type: 'dynamic-tool', toolName: call.name, toolCallId: call.id, output: '' } as const
  const part = original ?? { ...added, state: result?.isError ? 'output-error' : 'output-available' }
  const approval = original?.approval?.reason && {
    ...original.approval,
    reason: mask(original.approval.reason),
  }
  const sent: Record<string, unknown> = { ...part, ...(approval && { approval }), rawInput: undefined }
  // The route runs an approved call with the input that comes back to it, which is the one that it sent.
  if (!part.state.startsWith('approval-')) sent.input = call.input
  if (part.state === 'output-available') sent.output = toOutput(part.output, result?.content ?? '')
  if (part.state === 'output-error') Object.assign(sent, { errorText: result?.content, output: undefined })
  return sent as UiPart
}

function answerParts(answer: AssistantMessage, results: Traced[], original: UiPart[], mask: Mask): UiPart[] {
  const { content, reasoning, toolCalls = [] } = answer
  const was = original.find(isSpoken)
  const parts: UiPart[] = []
  if (was?.type === 'reasoning') parts.push(withText(was, reasoning ?? ''))
  if (was?.type === 'text') parts.push(withText(was, content))
  else if (content) parts.push({ type: 'text', text: content })
  for (const call of toolCalls) {
    const result = results.find((message) => message.role === 'tool' && message.toolCallId === call.id)
    const part = was && isToolUIPart(was) && was.toolCallId === call.id ? was : undefined
    parts.push(toToolPart(call, result as ToolMessage | undefined, part, mask))
  }
  const around = original.flatMap((part) => (part === was ? parts : maskOther(part, mask)))
  return was ? around : [...around, ...parts]
}

function maskOther(part: UiPart, mask: Mask): UiPart {
  if ('data' in part) return { ...part, data: mask(part.data) }
  return 'parts' in part ? mask(part) : part
}

function toParts(messages: readonly Traced[], index: number, mask: Mask): UiPart[] {
  const message = messages[index] as Traced
  const original = message[ORIGIN]?.parts ?? []
  if (message.role === 'assistant') {
    const results = messages.slice(index + 1, index + 1 + (message.toolCalls?.length ?? 0))
    return answerParts(message, results, original, mask)
  }
  const { content } = message
  const said = typeof content === 'string' ? [{ type: 'text', text: content } as const] : content
  const others = original.filter(({ type }) => type !== 'text' && type !== 'file')
  return [...said.map((part) => fromContent(part, original)), ...others.map((part) => maskOther(part, mask))]
}

/** Whatever the app keeps on a message besides its parts. */
function extrasOf(message: UIMessage): object {
  const { id: _, role: __, parts: ___, ...extras } = message
  return { ...extras, metadata: ownMetadataOf(message) }
}

/** The messages that the stack lets out, in the form that the route expects. */
export function toUiMessages(messages: readonly Traced[], mask: Mask = (data) => data): UIMessage[] {
  const groups: { origin: UIMessage; parts: UiPart[] }[] = []
  for (const [index, message] of messages.entries()) {
    const { role } = message
    const given = message[ORIGIN]?.message
    // The system prompt is the route's, and `streamText` refuses one that a layer would add.
    if (role === 'tool' || (role === 'system' && !given)) continue
    const origin = given ?? { id: generateId(), role, parts: [] }
    if (origin !== groups.at(-1)?.origin) groups.push({ origin, parts: [] })
    groups.at(-1)?.parts.push(...toParts(messages, index, mask))
  }
  return groups.map(({ origin, parts }) => ({
    ...mask(extrasOf(origin)),
    id: origin.id,
    role: origin.role,
    parts,
  }))
}
