import type { Attributes, Context, Tracer } from '@opentelemetry/api'
import type { RunEvent } from '../../core/events.js'
import type { RunInfo } from '../../core/middleware.js'
import type { Model, Usage } from '../../core/model.js'
import type { Redactor } from '../../middleware/pii/privacy.js'
import { finishReasonOf, inputMessages, outputMessages, toJson } from './content.js'

export type EventOf<Type> = Extract<RunEvent, { type: Type }>

export interface Report {
  tracer: Tracer
  parent: Context
  run: RunInfo
  /** When the run started, in milliseconds since 1970. */
  startedAt: number
  events: readonly RunEvent[]
  firstChunks: ReadonlyMap<number | undefined, number>
  redact: Redactor
  agentName: string | undefined
  content: boolean
}

/** The AI SDK's provider ids that the conventions spell otherwise, by how they begin. */
const PROVIDERS = [
  ['google.vertex', 'gcp.vertex_ai'],
  ['google', 'gcp.gemini'],
  ['amazon-bedrock', 'aws.bedrock'],
  ['azure', 'azure.ai.openai'],
  ['mistral', 'mistral_ai'],
  ['xai', 'x_ai'],
] as const

const providerOf = ({ provider = 'unknown' }: Model) =>
  PROVIDERS.find(([id]) => provider.startsWith(id))?.[1] ?? provider.split('.')[0]

const usageAttributes = (usage?: Partial<Usage>) => ({
  'gen_ai.usage.input_tokens': usage?.inputTokens,
  'gen_ai.usage.output_tokens': usage?.outputTokens,
})

export function runAttributes(
  { after }: EventOf<'run-end'>,
  { run, redact, agentName, events, content }: Report,
): Attributes {
  const { model } = events.find((event) => event.type === 'model-call-end')?.before ?? {}
  const answer = {
    text: after.text,
    toolCalls: [],
    finishReason: after.error ? undefined : ('stop' as const),
  }
  return {
    'gen_ai.agent.name': agentName,
    'gen_ai.provider.name': model && providerOf(model),
    'gen_ai.request.model': model?.id,
    ...usageAttributes(after.usage),
    'user.id': run.userId && redact(String(run.userId)),
    'user.roles': run.role ? [redact(run.role)] : undefined,
    'stockpilot.run.id': run.runId,
    'stockpilot.run.status': after.status,
    'stockpilot.flags': after.flags.map((flag) => redact(flag)),
    ...(content && {
      'gen_ai.input.messages': inputMessages([{ role: 'user', content: run.question }], redact),
      'gen_ai.output.messages': outputMessages(answer, redact),
    }),
  }
}

export function chatAttributes(event: EventOf<'model-end'>, start: number, report: Report): Attributes {
  const { before, after } = event
  const firstChunk = report.firstChunks.get(event.start)
  return {
    'gen_ai.provider.name': providerOf(before.model),
    'gen_ai.request.model': before.model.id,
    'gen_ai.request.temperature': before.temperature,
    'gen_ai.request.max_tokens': before.maxOutputTokens,
    'gen_ai.response.finish_reasons': after?.finishReason && [finishReasonOf(after.finishReason)],
    'gen_ai.response.time_to_first_chunk': firstChunk && (firstChunk - start) / 1000,
    ...usageAttributes(after?.usage),
    'stockpilot.attempt': event.attempt,
    ...(report.content && {
      'gen_ai.input.messages': inputMessages(before.messages, report.redact),
      'gen_ai.output.messages': after && outputMessages(after, report.redact),
    }),
  }
}

export function toolAttributes(
  { before, after }: EventOf<'tool-call-end'>,
  { redact, content }: Report,
): Attributes {
  return {
    'gen_ai.tool.name': redact(before.name),
    'gen_ai.tool.call.id': redact(before.id),
    'gen_ai.tool.type': 'function',
    ...(content && {
      'gen_ai.tool.call.arguments': toJson(before.input, redact),
      'gen_ai.tool.call.result': after && !after.isError ? toJson(after.output, redact) : undefined,
    }),
  }
}
