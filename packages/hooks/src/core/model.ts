import type { JsonSchema } from './json-schema.js'
import type { Message, ToolCall } from './messages.js'
import type { ToolResult } from './tool.js'

export interface Usage {
  inputTokens: number
  outputTokens: number
  /** The part of `inputTokens` that the provider read from its prompt cache. */
  cachedInputTokens?: number
}

/** `error` fails the attempt, so that `retry` and `fallback` see it. */
export type FinishReason = 'stop' | 'tool-calls' | 'length' | 'content-filter' | 'error' | 'other'

/** The two kinds of text that a model streams. */
export type Channel = 'text' | 'reasoning'

export type TextPart = { type: 'text'; text: string } | { type: 'reasoning'; text: string }

export type ModelPart =
  | TextPart
  | ({ type: 'tool-call' } & ToolCall)
  /** From a model that is itself a guarded server: a flag that its stack raised. */
  | { type: 'flag'; flag: string }
  /** From a model that runs tools itself: sent as the tool starts, and again with its `result`. */
  | { type: 'tool-run'; call: ToolCall; result?: ToolResult }
  /** The model is still at work, as while it writes a tool's arguments. `text` is what it has just written. */
  | { type: 'progress'; text?: string }
  | {
      type: 'finish'
      reason: FinishReason
      usage?: Partial<Usage>
      providerData?: unknown
      appended?: string
      isUntrusted?: boolean
    }

export interface Model {
  id: string
  /** Who serves it, such as `openai.chat`. Tells models of one id apart in cache keys and spans. */
  provider?: string
  /** It is a server that runs layers of its own, as a `remoteModel` is. */
  isServer?: boolean
  stream(
    request: ModelRequest,
    options: { readonly signal: AbortSignal; readonly runId?: string },
  ): AsyncIterable<ModelPart>
}

/** A tool as the model is told of it. */
export interface ToolDescription {
  name: string
  description: string
  inputSchema?: JsonSchema
}

export type ResponseFormat =
  { type: 'text' } | { type: 'json'; schema?: JsonSchema; name?: string; description?: string }

export type ToolChoice = 'auto' | 'none' | 'required' | { type: 'tool'; toolName: string }

export interface ModelSettings {
  temperature?: number
  maxOutputTokens?: number
  responseFormat?: ResponseFormat
  /** In a tool loop, a choice that forces a call holds for the first model call only, so that the loop can end. */
  toolChoice?: ToolChoice
  /** Options by provider name, passed on untouched. */
  providerOptions?: Record<string, Record<string, unknown>>
}

export interface ModelRequest extends ModelSettings {
  model: Model
  /** The whole prompt, system messages included. */
  messages: readonly Message[]
  tools?: readonly ToolDescription[]
}

export interface ModelResponse {
  text: string
  toolCalls: ToolCall[]
  reasoning?: string
  /** Absent when the model's stream ended without a `finish` part. */
  finishReason?: FinishReason
  /** What the model reported. Either figure may be missing. */
  usage?: Partial<Usage>
  /** The id of the model that answered. Absent when a layer answered in its place. */
  modelId?: string
  /** What layers added to a JSON answer. The engine keeps it out of `text`. */
  appended?: string
  /** Written after the model had read a stranger's text. The message in the conversation keeps the mark. */
  isUntrusted?: boolean
  providerData?: unknown
}
