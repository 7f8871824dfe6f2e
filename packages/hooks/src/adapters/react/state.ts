import { MiddlewareError } from '../../core/errors.js'
import { languageOf } from '../../core/language.js'
import { type Message, textOf } from '../../core/messages.js'
import type { RunOptions, RunPart } from '../../core/run-state.js'
import type { ChatMessage } from './conversation.js'

/** `waiting` lasts until the first text or reasoning. */
export type ChatStatus = 'idle' | 'waiting' | 'streaming' | 'error'

/** A tool call of the run under way, masked like the answer. */
export interface ToolActivity {
  id: string
  name: string
  input: unknown
  status: 'running' | 'done' | 'failed'
  output?: unknown
}

export interface ChatState {
  /** The conversation: each question as it is sent, and what its run added once that has ended. */
  messages: readonly ChatMessage[]
  /** The answer that is streaming. Empty again once it is in `messages`. */
  text: string
  /** The reasoning that is streaming. */
  reasoning: string
  /** The tool calls of the run under way. */
  tools: readonly ToolActivity[]
  status: ChatStatus
  /** The flags of the latest run. */
  flags: readonly string[]
  /** Why the latest run failed. Show its `userMessage`; an error that is not the SDK's is its `cause`. */
  error: MiddlewareError | undefined
}

export const QUIET = { text: '', reasoning: '', tools: [] }
export const FRESH = { ...QUIET, status: 'idle' as const, flags: [], error: undefined }

/** What a part of the stream changes. */
export function apply({ text, reasoning, tools, flags }: ChatState, part: RunPart): Partial<ChatState> {
  if (part.type === 'text') return { status: 'streaming', text: text + part.text }
  if (part.type === 'reasoning') return { status: 'streaming', reasoning: reasoning + part.text }
  if (part.type === 'flag') return { flags: [...flags, part.flag] }
  const { id, name } = part
  if (part.type === 'tool-call')
    return { tools: [...tools, { id, name, input: part.input, status: 'running' }] }
  const ended = { status: part.isError ? 'failed' : 'done', output: part.output } as const
  return {
    tools: tools.map((tool) => (tool.id === id && tool.status === 'running' ? { ...tool, ...ended } : tool)),
  }
}

/** Gives any failure a `userMessage`, so that a page never shows a provider's words. */
export function toShowable(
  cause: unknown,
  messages: readonly Message[],
  { language }: RunOptions,
): MiddlewareError {
  if (cause instanceof MiddlewareError) return cause
  const question = messages.findLast(({ role }) => role === 'user')
  const error = new MiddlewareError('The run failed. See the cause.', { cause })
  error.language = language ?? languageOf(question ? textOf(question) : '')
  return error
}
