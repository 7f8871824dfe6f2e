import { joinParagraphs } from './json-answer.js'
import type { Language } from './language.js'
import type { Message, ToolCall } from './messages.js'
import type { Middleware, Note, RunInfo, RunResult } from './middleware.js'
import type { FinishReason, TextPart, ToolDescription, Usage } from './model.js'
import type { Plan } from './plan.js'
import type { Schema } from './schema.js'
import type { Emit } from './span.js'

/** What a reader sees while a run is under way. Tool data is masked like the answer. */
export type RunPart =
  | TextPart
  | ({ type: 'tool-call' } & Pick<ToolCall, 'id' | 'name' | 'input'>)
  | { type: 'tool-result'; id: string; name: string; output: unknown; isError: boolean }
  | { type: 'flag'; flag: string }

/** Takes a part. The model is not read further until a promise that it returns has settled. */
export type PartHandler<Part> = (part: Part) => unknown

export interface RunOptions<Output = unknown> {
  userId?: string | undefined
  /** The run that this one serves, for records and timelines to join the two. The HTTP handler sets it. */
  parentRunId?: string | undefined
  role?: string | undefined
  signal?: AbortSignal | undefined
  /** The language of `userMessage` in errors. Default: that of the question. */
  language?: Language | undefined
  /** The app's own data, for hooks to read as `ctx.metadata`. */
  metadata?: Record<string, unknown> | undefined
  /** More layers for this run alone, inside all the others. */
  middleware?: readonly Middleware[] | undefined
  /** Retrieved documents for this run. The model gets them and guards scan them; `messages` does not keep them. */
  context?: readonly string[] | undefined
  /** A schema for the answer, which gives `result.object`. An answer that fails it is asked for once more. */
  output?: Schema<Output> | undefined
}

/** All that one run knows. Runs share nothing. */
export interface RunState extends RunInfo {
  readonly messages: Message[]
  readonly flags: string[]
  readonly notes: Note[]
  readonly usage: Usage
  /** One for each model call. */
  readonly answers: { shown: { text: string }; appended: string }[]
  /** Why the latest model call ended. */
  finishReason?: FinishReason | undefined
  /** The tools of the latest model call. */
  tools: readonly ToolDescription[]
  readonly output: Schema | undefined
  /** The answer, as `output` parsed it. */
  object?: unknown
  readonly shared: Record<string, unknown>
  /** Each layer's `ctx.state`, by its index. */
  readonly states: unknown[]
  readonly onPart: PartHandler<RunPart> | undefined
  plan: Plan
  modelCallCount: number
  toolCallCount: number
  /** Absent when no one listens, so that no event is even made. */
  emit?: Emit
}

export function resultOf(run: RunState): RunResult {
  const { runId, answers, flags, usage, finishReason, object } = run
  const text = answers.reduce((text, answer) => text + answer.shown.text, '')
  const result: RunResult = { runId, text, messages: [...run.messages], flags, usage }
  if (finishReason) result.finishReason = finishReason
  if (answers.some(({ appended }) => appended))
    result.appended = joinParagraphs(answers.map(({ appended }) => appended))
  if (run.output) result.object = object
  return result
}
