import type {
  LanguageModelV4Message,
  LanguageModelV4Prompt,
  LanguageModelV4ToolResultOutput,
  SharedV4FileData,
} from '@ai-sdk/provider'
import type { ContentPart, Message, ToolMessage } from '../../core/messages.js'
import { divideLines } from '../../host/seal.js'
import { standingIn } from '../../host/standing.js'
import { toAssistantParts } from './layout.js'
import {
  inlineText,
  outputText,
  sourceOf,
  type ToolPart,
  toolText,
  type UserPart,
  withInlineText,
} from './source.js'

/** A string is a data URL, another URL, or else base64, which has no colon. */
function toFile(
  data: string | URL | Uint8Array,
  mediaType: string,
): { data: SharedV4FileData; mediaType: string } {
  if (typeof data !== 'string' && !(data instanceof URL)) return { data: { type: 'data', data }, mediaType }
  const text = String(data)
  const header = /^data:([^;,]*)[^,]*;base64,/.exec(text)
  if (header)
    return { data: { type: 'data', data: text.slice(header[0].length) }, mediaType: header[1] || mediaType }
  return {
    data: text.includes(':') ? { type: 'url', url: new URL(text) } : { type: 'data', data: text },
    mediaType,
  }
}

function toUserPart(part: ContentPart): UserPart {
  const source = sourceOf<UserPart>(part)
  if (part.type === 'text') return withInlineText(source ?? { type: 'text', text: '' }, part.text)
  const data = part.type === 'image' ? part.image : part.data
  const filename = part.type === 'file' ? part.filename : undefined
  if (source?.type === 'file' && fileData(source.data) === data) return { ...source, filename }
  const file = toFile(data, part.mediaType ?? 'image')
  return { type: 'file', ...file, filename, providerOptions: source?.providerOptions }
}

/** A host's file as our messages hold it. */
export function fileData(file: SharedV4FileData): string | URL | Uint8Array {
  if (file.type === 'data') return file.data
  return file.type === 'url' ? file.url : JSON.stringify(file)
}

function toOutput(
  { content, isError }: ToolMessage,
  source?: LanguageModelV4ToolResultOutput,
): LanguageModelV4ToolResultOutput {
  if (source?.type === 'execution-denied') return { ...source, reason: content }
  if (source?.type === 'content') {
    const lines = source.value.flatMap((item) => outputText(item) ?? [])
    const blocks = divideLines(content, lines)
    const value = source.value.flatMap((item) => {
      if (outputText(item) === undefined) return item
      const text = blocks.shift()
      if (!text) return []
      return inlineText(item) === undefined ? { type: 'text' as const, text } : withInlineText(item, text)
    })
    return { ...source, value: lines.length ? value : [...value, { type: 'text', text: content }] }
  }
  if (source?.type === 'json' || source?.type === 'error-json') {
    try {
      return { ...source, type: isError ? 'error-json' : 'json', value: JSON.parse(content) }
    } catch {
      // A layer has shortened it, so it goes on as text.
    }
  }
  return { ...source, type: isError ? 'error-text' : 'text', value: content }
}

function toToolPart(message: ToolMessage, toolName: string): ToolPart {
  const part = sourceOf(message)?.part
  if (part && toolText(part) === message.content) return part
  if (part?.type === 'tool-approval-response') return { ...part, reason: message.content }
  const output = toOutput(message, part?.output)
  return { ...part, type: 'tool-result', toolCallId: message.toolCallId, toolName, output }
}

/** Our messages as an AI SDK prompt. Those that came from one message of the host's become one again. */
export function toPrompt(messages: readonly Message[]): LanguageModelV4Prompt {
  const prompt: LanguageModelV4Prompt = []
  const toolNames = new Map<string, string>()
  let previous: LanguageModelV4Message | undefined
  const standingAt = standingIn(messages)
  for (const [index, message] of messages.entries()) {
    const source = sourceOf(message)?.message
    const options = source?.providerOptions && { providerOptions: source.providerOptions }
    const last = prompt.at(-1)
    const continues = source && source === previous && last?.role === 'assistant'
    previous = source
    if (message.role === 'system') prompt.push({ role: 'system', content: message.content, ...options })
    else if (message.role === 'user') {
      const { content } = message
      const parts = typeof content === 'string' ? [{ type: 'text' as const, text: content }] : content
      prompt.push({ role: 'user', content: parts.map(toUserPart), ...options })
    } else if (message.role === 'assistant') {
      for (const { id, name } of message.toolCalls ?? []) toolNames.set(id, name)
      const content = toAssistantParts(
        message,
        source?.role === 'assistant' ? source.content : [],
        standingAt(index),
      )
      if (continues) last.content.push(...content)
      else if (content.length || source) prompt.push({ role: 'assistant', content, ...options })
    } else {
      const part = toToolPart(message, message.name ?? toolNames.get(message.toolCallId) ?? '')
      if (continues && part.type === 'tool-result') last.content.push(part)
      else if (last?.role === 'tool') Object.assign(last, options).content.push(part)
      else prompt.push({ role: 'tool', content: [part], ...options })
    }
  }
  return prompt
}
