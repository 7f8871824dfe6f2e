import type { JsonSchema } from './json-schema.js'
import type { Message, ToolCall } from './messages.js'
import type { ToolResult } from './tool.js'

export interface Usage {
  inputTokens: number
  outputTokens: number
}

export type FinishReason = 'stop' | 'tool-calls' | 'length' | 'content-filter' | 'other'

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
  | { type: 'finish'; reason: FinishReason; usage?: Partial<Usage>; providerData?: unknown }

export interface Model {
  id: string
  /** Who serves it, such as `openai.chat`. Tells models of one id apart in cache keys and spans. */
  provider?: string
  stream(request: ModelRequest, options: { readonly signal: AbortSignal }): AsyncIterable<ModelPart>
}

/** A tool as the model is told of it. */
export interface ToolDescription {
  name: string
  description: string
  inputSchema?: JsonSchema
}

export interface ModelSettings {
  temperature?: number
  maxOutputTokens?: number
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
  providerData?: unknown
}
