import type { LanguageModelV4Message, LanguageModelV4Prompt } from '@ai-sdk/provider'
import type { AssistantMessage, ContentPart, Message, ToolMessage } from '../../core/messages.js'
import { type Seal, sealOf } from '../../host/seal.js'
import type { Layout } from './layout.js'
import {
  type AssistantPart,
  inlineText,
  type OutputItem,
  SOURCE,
  type ToolPart,
  toolText,
  type UserPart,
} from './source.js'
import { fileData } from './to-prompt.js'

const linked = <T extends object>(value: T, source: unknown): T => ({ ...value, [SOURCE]: source })

function fromUserPart(part: UserPart): ContentPart {
  const text = inlineText(part)
  if (part.type === 'text' || text !== undefined) return { type: 'text', text: text as string }
  const { mediaType, filename } = part
  return { type: 'file', data: fileData(part.data), mediaType, filename }
}

function fromToolPart(part: ToolPart, message: LanguageModelV4Message): ToolMessage {
  const fields =
    part.type === 'tool-result'
      ? {
          toolCallId: part.toolCallId,
          name: part.toolName,
          ...(/^error|denied$/.test(part.output.type) && { isError: true }),
        }
      : { toolCallId: part.approvalId }
  return linked({ role: 'tool', content: toolText(part), ...fields }, { message, part })
}

/** The result of a tool that the provider ran sits inside the message. Ours are messages, so it is cut there. */
function fromAssistant(message: Extract<LanguageModelV4Message, { role: 'assistant' }>): Message[] {
  const messages: Message[] = []
  let current: (AssistantMessage & { providerData: Layout }) | undefined
  const begin = () => {
    const source = { message, cut: messages.length }
    current = linked({ role: 'assistant', content: '', providerData: { version: 1, slots: [] } }, source)
    messages.push(current)
    return current
  }
  begin()
  for (const [source, part] of message.content.entries()) {
    if (part.type === 'tool-result') {
      messages.push(fromToolPart(part, message))
      current = undefined
      continue
    }
    const own = current ?? begin()
    const { slots } = own.providerData
    const { providerOptions } = part
    const carried = providerOptions?.stockpilot?.seal as Seal | undefined
    if (providerOptions?.stockpilot?.isUntrusted) own.isUntrusted = true
    if (part.type === 'tool-call') {
      const { toolCallId: id, toolName: name, input, providerExecuted } = part
      own.toolCalls ??= []
      own.toolCalls.push({ id, name, input, providerData: providerOptions })
      slots.push({ type: 'tool-call', id, providerExecuted })
    } else if (part.type === 'reasoning') {
      own.reasoning = (own.reasoning ?? '') + part.text
      slots.push({ type: 'reasoning', seal: carried ?? sealOf(part.text), providerOptions })
    } else if (part.type === 'custom') slots.push(part)
    else {
      const text = part.type === 'reasoning-file' ? undefined : inlineText(part)
      own.content += text ?? ''
      slots.push(
        text === undefined
          ? { type: 'file', source }
          : { type: 'text', seal: carried ?? sealOf(text), providerOptions, source },
      )
    }
  }
  return messages
}

/** An AI SDK prompt as our messages, with every text where the guards read it. `toPrompt` undoes it. */
export const fromPrompt = (prompt: LanguageModelV4Prompt): Message[] =>
  prompt.flatMap((message): Message | Message[] => {
    if (message.role === 'system') return linked({ role: 'system', content: message.content }, { message })
    if (message.role === 'assistant') return fromAssistant(message)
    if (message.role === 'tool') return message.content.map((part) => fromToolPart(part, message))
    const [first, second] = message.content
    const content =
      first?.type === 'text' && !first.providerOptions && !second
        ? first.text
        : message.content.map((part) => linked(fromUserPart(part), part))
    return linked({ role: 'user', content }, { message })
  })

/** The files in assistant messages and tool results, for which our messages have no field. */
export const attachmentsOf = (prompt: LanguageModelV4Prompt) =>
  prompt
    .flatMap((message): (AssistantPart | ToolPart)[] =>
      message.role === 'assistant' || message.role === 'tool' ? message.content : [],
    )
    .flatMap((part): (AssistantPart | ToolPart | OutputItem)[] =>
      part.type === 'tool-result' && part.output.type === 'content' ? part.output.value : [part],
    )
    .filter((part) => /^(file|image)/.test(part.type) && inlineText(part as OutputItem) === undefined)
