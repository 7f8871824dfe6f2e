import { MiddlewareError } from '../../core/errors.js'
import { languageOf } from '../../core/language.js'
import { type Message, textOf } from '../../core/messages.js'
import type { FinishReason } from '../../core/model.js'
import type { RunOptions, RunPart } from '../../core/run-state.js'
import type { ApprovalRequest } from '../../middleware/approval/person.js'
import { unansweredIn } from './approvals.js'
import type { ChatMessage } from './conversation.js'

/** `waiting` lasts until the first text or reasoning. `paused` means that `approvals` wait for the user. */
export type ChatStatus = 'idle' | 'waiting' | 'streaming' | 'paused' | 'error'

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
  /** The calls that wait for the user. Answer each with `decide`. */
  approvals: readonly ApprovalRequest[]
  status: ChatStatus
  /** The flags of the latest run. */
  flags: readonly string[]
  /** The latest answer as its `output` schema parsed it. */
  object: unknown
  /** What layers added to the latest answer if that was JSON, such as a disclaimer. Show it beside the answer. */
  appended: string
  /** Why the latest answer ended. `length` and `content-filter` mean that it is incomplete. */
  finishReason: FinishReason | undefined
  /** Why the latest run failed. Show its `userMessage`; an error that is not the SDK's is its `cause`. */
  error: MiddlewareError | undefined
}

export const QUIET = { text: '', reasoning: '', tools: [] }

/** The state of a conversation with no run under way, and no news of the last. */
export function restingAt(messages: readonly ChatMessage[]): ChatState {
  const approvals = unansweredIn(messages)
  const status = approvals.length ? 'paused' : 'idle'
  const outcome = { flags: [], object: undefined, appended: '', finishReason: undefined, error: undefined }
  return { ...QUIET, ...outcome, messages, approvals, status }
}

/** What a part of the stream changes. */
export function apply(state: ChatState, part: RunPart): Partial<ChatState> {
  const { text, reasoning, tools, flags } = state
  const status = state.approvals.length ? 'paused' : 'streaming'
  if (part.type === 'text') return { status, text: text + part.text }
  if (part.type === 'reasoning') return { status, reasoning: reasoning + part.text }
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
