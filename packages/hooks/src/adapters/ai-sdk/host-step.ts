import type {
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4GenerateResult,
  LanguageModelV4Usage,
} from '@ai-sdk/provider'
import type { ModelResponse, ResponseFormat } from '../../core/model.js'
import type { HostStep } from '../../host/host.js'
import { mayCallMcpUnseen } from '../../host/mcp.js'
import { addUsage } from '../../host/usage.js'
import { ALSO_SENT } from '../../middleware/cache/request-key.js'
import { RUNS_TOOLS_UNSEEN } from '../../middleware/failures.js'
import { type AppCall, fromHostTool } from './call-options.js'
import { fromAiSdk } from './from-ai-sdk.js'
import { attachmentsOf } from './from-prompt.js'
import { mcpServersIn } from './mcp.js'
import { PartWriter, type Send } from './part-writer.js'
import type { Reply } from './reply.js'
import { SOURCE } from './source.js'

export interface HostCall {
  model: LanguageModelV4
  params: LanguageModelV4CallOptions
  streams: boolean
  send: Send
  /** The provider has accepted the request. */
  onAccepted?(reply: Reply): void
}

/** All of a step's result but its content. */
export type Ending = Omit<LanguageModelV4GenerateResult, 'content'>

/** For an answer that a layer gave, such as a cache hit. */
const ownUsage = ({ usage }: ModelResponse): LanguageModelV4Usage => ({
  inputTokens: {
    total: usage?.inputTokens,
    noCache: undefined,
    cacheRead: usage?.cachedInputTokens,
    cacheWrite: undefined,
  },
  outputTokens: { total: usage?.outputTokens, text: undefined, reasoning: undefined },
})

function toRequest({ model, params, streams }: HostCall, onReply: AppCall['onReply']) {
  const { prompt, tools, abortSignal, temperature, maxOutputTokens, ...rest } = params
  const { responseFormat, toolChoice, providerOptions: given, ...settings } = rest
  const { stockpilot: _, ...providerOptions } = given ?? {}
  return {
    model: fromAiSdk(model),
    tools: tools?.map(fromHostTool),
    temperature,
    maxOutputTokens,
    responseFormat: responseFormat as ResponseFormat | undefined,
    toolChoice: toolChoice?.type === 'tool' ? toolChoice : toolChoice?.type,
    providerOptions,
    [SOURCE]: { streams, settings, model, onReply } satisfies AppCall,
    [ALSO_SENT]: () => ({ ...settings, headers: undefined, files: attachmentsOf(prompt) }),
    [RUNS_TOOLS_UNSEEN]: mayCallMcpUnseen(mcpServersIn(params), { streams }),
  }
}

/** One step of the AI SDK's, streamed or not: sends its parts, and gives the rest of its result. */
export async function takeStep({ run, ask }: HostStep, call: HostCall): Promise<Ending> {
  const writer = new PartWriter(call.send, run)
  const { relay } = writer
  let reply: Reply | undefined
  let result: Reply['result'] = {}
  let usage: LanguageModelV4Usage | undefined

  function onReply(next: Reply | undefined): void {
    // The app must hear of a tool that ran, although its attempt failed.
    if (!next && !run.signal.aborted) for (const item of reply?.toolItems ?? []) writer.other(item)
    reply = next
    relay.follow(next?.items)
    if (next) call.onAccepted?.(next)
  }

  function onResponse(response: ModelResponse): void {
    writer.isUntrusted ||= !!response.isUntrusted
    relay.flush()
    result = reply?.result ?? {}
    usage = addUsage(usage, result.usage ?? ownUsage(response))
    onReply(undefined)
  }

  const request = toRequest(call, onReply)
  const { response, report, calls, mark } = await ask(request, {
    onPart: ({ type, text }) => relay.write(type, text),
    onResponse,
  })

  for (const admitted of calls) writer.call(admitted, mark)
  const { body: _, ...head } = result.response ?? {}
  return {
    finishReason: result.finishReason ?? { unified: response.finishReason ?? 'other', raw: undefined },
    usage: usage as LanguageModelV4Usage,
    warnings: result.warnings ?? [],
    request: result.request,
    response: head,
    structuredOutputText: relay.isChanged ? undefined : writer.mask(result.structuredOutputText),
    providerMetadata: {
      ...writer.metadata(result.providerMetadata),
      stockpilot: { ...report },
    },
  }
}
