import type {
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4GenerateResult,
  LanguageModelV4Usage,
  SharedV4ProviderMetadata,
} from '@ai-sdk/provider'
import { MiddlewareError } from '../../core/errors.js'
import type { Message } from '../../core/messages.js'
import type { ModelRequest, ModelResponse, TextPart } from '../../core/model.js'
import type { Run } from '../../core/pipeline.js'
import { fromAiSdk, fromHostTool, type Host } from './from-ai-sdk.js'
import { attachmentsOf } from './from-prompt.js'
import { Handover } from './handover.js'
import { JsonAnswer } from './json-answer.js'
import { Relay, type Send } from './relay.js'
import type { Reply } from './reply.js'
import { SOURCE } from './source.js'

/** Model calls in a row whose every tool call the stack answers itself, as `maxSteps` in an agent. */
const MAX_ROUNDS = 20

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

function addUsage(total: LanguageModelV4Usage, usage: LanguageModelV4Usage): LanguageModelV4Usage {
  const add = <Counts extends Record<string, number | undefined>>(a: Counts, b: Counts) =>
    Object.fromEntries(
      Object.entries(b).map(([key, count]) => [key, count === undefined ? a[key] : count + (a[key] ?? 0)]),
    ) as Counts
  const inputTokens = add(total.inputTokens, usage.inputTokens)
  return { ...usage, inputTokens, outputTokens: add(total.outputTokens, usage.outputTokens) }
}

/** For an answer that a layer gave, such as a cache hit. */
const ownUsage = ({ usage }: Pick<ModelResponse, 'usage'>): LanguageModelV4Usage => ({
  inputTokens: { total: usage?.inputTokens, noCache: undefined, cacheRead: undefined, cacheWrite: undefined },
  outputTokens: { total: usage?.outputTokens, text: undefined, reasoning: undefined },
})

function toRequest({ model, params, streams }: HostCall, onReply: Host['onReply']) {
  const { prompt, tools, abortSignal, temperature, maxOutputTokens, providerOptions, ...settings } = params
  const { headers: _, ...rest } = settings
  const unseen = { settings: JSON.stringify(rest), files: attachmentsOf(prompt) }
  return {
    model: fromAiSdk(model),
    tools: tools?.map(fromHostTool),
    temperature,
    maxOutputTokens,
    // `cache` tells requests apart by this entry, which no provider gets.
    providerOptions: { ...providerOptions, stockpilot: unseen },
    [SOURCE]: { streams, settings, model, onReply } satisfies Host,
  } satisfies Omit<ModelRequest, 'messages'> & { [SOURCE]: Host }
}

/** One step of the host's, streamed or not: calls the model through the stack, and admits its tool calls. */
export async function takeStep(run: Run, messages: Message[], call: HostCall, checksTools: boolean) {
  const { params, send } = call
  const relay = new Relay(send, <T>(data: T) => run.mask(data) as T)
  const request = toRequest(call, (reply) => {
    relay.follow(reply)
    if (reply) call.onAccepted?.(reply)
  })
  const json = params.responseFormat?.type === 'json' ? new JsonAnswer() : undefined
  const onPart = ({ type, text }: TextPart) =>
    relay.write(type, json && type === 'text' ? json.push(text) : text)
  const isForced = params.toolChoice?.type === 'required' || params.toolChoice?.type === 'tool'
  const handovers: Handover[] = []
  let usage = ownUsage({})

  for (let round = 1; round <= MAX_ROUNDS; round++) {
    const recorded = run.messages.length
    relay.follow(undefined)
    const response = await run.callModel({ ...request, messages }, { onPart })
    relay.flush()
    const { result = {} } = relay.reply ?? {}
    usage = addUsage(usage, result.usage ?? ownUsage(response))
    const finishReason = result.finishReason ?? { unified: response.finishReason ?? 'other', raw: undefined }
    const toolOf = (name: string) => request.tools?.find((tool) => tool.name === name)
    const made = response.toolCalls.map((own) => new Handover(run, own, toolOf(own.name), checksTools))
    handovers.push(...made)
    await Promise.all(made.map(({ decided }) => decided))
    // With no call to run, the host would end its loop before the model had heard why.
    if (made.length && !made.some(({ admitted }) => admitted) && !isForced) {
      await Promise.all(made.map((handover) => handover.result))
      messages = messages.concat(run.messages.slice(recorded))
      continue
    }

    const { body: _, ...head } = result.response ?? {}
    const appended = json?.appended.trim()
    const ending: Ending = {
      finishReason,
      usage,
      warnings: result.warnings ?? [],
      request: result.request,
      response: head,
      structuredOutputText: relay.changed
        ? undefined
        : (run.mask(result.structuredOutputText) as string | undefined),
      providerMetadata: {
        ...relay.metadata(result.providerMetadata),
        stockpilot: { runId: run.runId, flags: run.result().flags, ...(appended && { appended }) },
      },
    }
    /** Sends the admitted calls, each with the token that finds this run again. */
    const handOver = (token: string) => {
      for (const { call: own, admitted } of made) {
        if (!admitted) continue
        const { id, name: toolName } = own
        const metadata = relay.metadata(own.providerData as SharedV4ProviderMetadata | undefined)
        const steps = [metadata?.stockpilot?.steps ?? [], token].flat()
        send({ type: 'tool-input-start', id, toolName })
        send({ type: 'tool-input-delta', id, delta: admitted.input })
        send({ type: 'tool-input-end', id })
        const providerMetadata = { ...metadata, stockpilot: { steps } }
        send({ type: 'tool-call', toolCallId: id, toolName, input: admitted.input, providerMetadata })
      }
    }
    return { ending, handovers, handOver }
  }
  throw new MiddlewareError(`The stack refused the model's tool calls ${MAX_ROUNDS} times in a row.`, {
    code: 'max_steps',
  })
}
