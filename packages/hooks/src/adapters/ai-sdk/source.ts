import type {
  LanguageModelV4FilePart,
  LanguageModelV4Message,
  LanguageModelV4TextPart,
  LanguageModelV4ToolApprovalResponsePart,
  LanguageModelV4ToolResultOutput,
  LanguageModelV4ToolResultPart,
} from '@ai-sdk/provider'
import { attachmentText } from '../../middleware/pii/attachments.js'

/**
 * Links a message or part to the host's own, which has what ours has no field for. A symbol survives a
 * layer's spread and stays out of traces. Text is never read back from it unless it equals what was scanned.
 */
export const SOURCE = Symbol.for('stockpilot.aiSdkSource')

export type AssistantPart = Extract<LanguageModelV4Message, { role: 'assistant' }>['content'][number]
export type UserPart = LanguageModelV4TextPart | LanguageModelV4FilePart
export type ToolPart = LanguageModelV4ToolResultPart | LanguageModelV4ToolApprovalResponsePart

export interface Source {
  message: LanguageModelV4Message
  /** For a tool message, which is one part of the host's. */
  part?: ToolPart
  /** For an assistant's message, which of ours this is among those that the host's was cut into. */
  cut?: number
}

export const sourceOf = <T = Source>(value: object) => (value as { [SOURCE]?: T })[SOURCE]

export type OutputItem = Extract<LanguageModelV4ToolResultOutput, { type: 'content' }>['value'][number]

/** The text of a text part, or of a file that is given as text. */
export function inlineText(part: OutputItem): string | undefined {
  if (part.type === 'text') return part.text
  return part.type === 'file' && part.data.type === 'text' ? part.data.text : undefined
}

export const withInlineText = <Part extends OutputItem>(part: Part, text: string): Part =>
  part.type === 'file' ? { ...part, data: { type: 'text', text } } : { ...part, text }

/** As `inlineText`, for an item of a tool's result, where a text file in bytes has no other way past the guards. */
export function outputText(item: OutputItem): string | undefined {
  const { data, mediaType, filename } = Object(item)
  // AI SDK 6 gives the bytes untagged.
  const bytes = data?.type === 'data' ? data.data : data
  const isFile = mediaType && (typeof bytes === 'string' || bytes instanceof Uint8Array)
  return isFile ? attachmentText({ type: 'file', data: bytes, mediaType, filename }) : inlineText(item)
}

/** All the text in a part of a tool message. */
export function toolText(part: ToolPart): string {
  if (part.type === 'tool-approval-response') return part.reason ?? ''
  const { output } = part
  if (output.type === 'execution-denied') return output.reason ?? ''
  if (output.type === 'content') return output.value.flatMap((item) => outputText(item) ?? []).join('\n')
  return output.type === 'text' || output.type === 'error-text' ? output.value : JSON.stringify(output.value)
}
