export { type Agent, type AgentOptions, createAgent, type StreamPart } from './agent.js'
export { MiddlewareError, type MiddlewareErrorOptions, OutputError } from './errors.js'
export type { Listener, Outcome, RunEvent } from './events.js'
export type { JsonSchema } from './json-schema.js'
export { type Language, languageOf } from './language.js'
export {
  type AssistantMessage,
  type ContentPart,
  type Input,
  type Message,
  type SystemMessage,
  type ToolCall,
  type ToolMessage,
  textOf,
  type UserMessage,
} from './messages.js'
export {
  type CallProgress,
  type Context,
  defineMiddleware,
  type Middleware,
  type Next,
  type Note,
  type NoteDetail,
  type ObjectResult,
  type RunInfo,
  type RunOutcome,
  type RunResult,
  type TextFilter,
  when,
} from './middleware.js'
export type * from './model.js'
export { createPipeline, type Pipeline, type PipelineRunOptions, type Run } from './pipeline.js'
export type { HookName } from './plan.js'
export { BudgetError, GuardrailError, RateLimitError } from './refusals.js'
export type { RunOptions, RunPart } from './run-state.js'
export type { Schema, StandardSchema } from './schema.js'
export {
  defineTool,
  describeTools,
  type Tool,
  type ToolOptions,
  type ToolResult,
} from './tool.js'
