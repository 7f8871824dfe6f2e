import { type DynamicToolUIPart, getToolName, isToolUIPart, type ToolUIPart, type UIMessage } from 'ai'
import type { ContentPart, Message } from '../../core/messages.js'
import { NOT_RUN } from '../../core/transcript.js'
import { marksOf } from './metadata.js'

export type UiPart = UIMessage['parts'][number]
export type ToolPart = ToolUIPart | DynamicToolUIPart

/** Where one of our messages came from. It lasts through the stack, since layers copy a message to change it. */
interface Origin {
  message: UIMessage
  /** The parts that it stands for: all of a user's, or one of an answer's and those around it that hold no text. */
  parts: UiPart[]
}

export const ORIGIN = Symbol('origin')

export type Traced = Message & { [ORIGIN]?: Origin }

export const asText = (output: unknown) =>
  typeof output === 'string' ? output : JSON.stringify(output ?? null)

/** Whether the stack reads a part of an answer. */
export const isSpoken = (part: UiPart) =>
  part.type === 'text' || part.type === 'reasoning' || isToolUIPart(part)

function toContent(parts: UiPart[]): string | ContentPart[] {
  const content = parts.flatMap((part): ContentPart | [] => {
    if (part.type === 'text') return { type: 'text', text: part.text }
    return part.type === 'file'
      ? { type: 'file', data: part.url, mediaType: part.mediaType, filename: part.filename }
      : []
  })
  return content.length === 1 && content[0]?.type === 'text' ? content[0].text : content
}

function fromTool(part: ToolPart): Message[] {
  const { toolCallId } = part
  const name = getToolName(part)
  const input = part.input ?? ('rawInput' in part ? part.rawInput : undefined)
  const result =
    part.state === 'output-available'
      ? { content: asText(part.output) }
      : { content: part.errorText ?? NOT_RUN, isError: true }
  return [
    { role: 'assistant', content: '', toolCalls: [{ id: toolCallId, name, input }] },
    { role: 'tool', toolCallId, name, ...result },
  ]
}

/** Each part of an answer becomes a message of its own, so that what the stack makes of it has one place to go. */
function fromAnswer(message: UIMessage): Traced[] {
  const groups: UiPart[][] = [[]]
  for (const part of message.parts) {
    if (isSpoken(part) && groups.at(-1)?.some(isSpoken)) groups.push([])
    groups.at(-1)?.push(part)
  }
  const marks = marksOf(message)?.isUntrusted && { isUntrusted: true }
  return groups.flatMap((parts) => {
    const part = parts.find(isSpoken)
    const said: Message = {
      role: 'assistant',
      content: part?.type === 'text' ? part.text : '',
      ...(part?.type === 'reasoning' && { reasoning: part.text }),
    }
    const [response, ...results] = part && isToolUIPart(part) ? fromTool(part) : [said]
    return [{ ...(response as Message), ...marks, [ORIGIN]: { message, parts } }, ...results]
  })
}

/** The conversation that `useChat` holds, as the stack reads it. */
export const fromUiMessages = (messages: readonly UIMessage[]): Traced[] =>
  messages.flatMap((message): Traced | Traced[] => {
    const { role, parts } = message
    if (role === 'assistant') return fromAnswer(message)
    const content =
      role === 'user'
        ? toContent(parts)
        : parts.map((part) => (part.type === 'text' ? part.text : '')).join('')
    return { role, content, [ORIGIN]: { message, parts } } as Traced
  })
