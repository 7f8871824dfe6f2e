import type {
  LanguageModelV4Content,
  LanguageModelV4Middleware,
  SharedV4ProviderOptions,
} from '@ai-sdk/provider'
import * as v from 'valibot'
import type { ToolCall, ToolMessage } from '../../core/messages.js'
import type { Middleware } from '../../core/middleware.js'
import { createHost } from '../../host/host.js'
import { type Asker, askerOptions, hostOptions } from '../../host/options.js'
import { isBlock } from '../../host/relay.js'
import { parseOptions } from '../../internal/options.js'
import { checkModel } from './check-model.js'
import { fromPrompt } from './from-prompt.js'
import { type HostCall, takeStep } from './host-step.js'
import { Reply } from './reply.js'
import { SOURCE, sourceOf } from './source.js'
import { StreamSteps } from './stream-step.js'
import { fromV3Call, isV3 } from './v3.js'

export interface AiSdkMiddlewareOptions {
  /**
   * How long a run waits for the host's next step while its tools work, in seconds. The host never says that
   * it has stopped its loop, so such a run ends this much later. Default: 60.
   */
  idleSeconds?: number
}

/** What `providerOptions.stockpilot` may hold. */
export type AiSdkRunOptions = Asker

/** Fits the `wrapLanguageModel` of AI SDK 6 and of 7. Each wants its own `specificationVersion`, and reads none. */
// biome-ignore lint/suspicious/noExplicitAny: the types of only one version are installed
type AiSdkMiddleware = Record<'specificationVersion' | 'wrapGenerate' | 'wrapStream', any>

const middlewareOptions = v.strictObject(hostOptions)

const tokensOf = ({ providerData }: ToolCall) =>
  ((providerData as SharedV4ProviderOptions | undefined)?.stockpilot?.steps ?? []) as string[]

function outputOf(message: ToolMessage): unknown {
  const part = sourceOf(message)?.part
  return part?.type === 'tool-result' && part.output.type === 'json' ? part.output.value : message.content
}

/**
 * Puts a stack in front of the model and the tools of a `generateText` or `streamText` app. All the steps of
 * one tool loop are one run. Pass the user as `providerOptions: { stockpilot: { userId, role } }`.
 *
 * @example
 * wrapLanguageModel({ model, middleware: toAiSdkMiddleware([rateLimit(), guardrail(), pii()]) })
 */
export function toAiSdkMiddleware(
  middleware: Middleware | readonly Middleware[],
  options?: AiSdkMiddlewareOptions,
): AiSdkMiddleware {
  const { idleSeconds } = parseOptions('toAiSdkMiddleware', middlewareOptions, options)
  const host = createHost([middleware].flat(), { idleSeconds, sourceOf, tokensOf, outputOf })
  const streamSteps = new StreamSteps()

  function step(call: HostCall) {
    checkModel('toAiSdkMiddleware', call.model)
    const given = call.params.providerOptions?.stockpilot ?? sourceOf<Asker>(call.params)
    const asker = parseOptions('providerOptions.stockpilot', askerOptions, given)
    // No provider is told who asks, but another stack further in needs to know.
    const params = { ...(isV3(call.model) ? fromV3Call(call.params) : call.params), [SOURCE]: asker }
    const input = { messages: fromPrompt(params.prompt), options: { ...asker, signal: params.abortSignal } }
    return host.step(input, (hostStep) => takeStep(hostStep, { ...call, params }))
  }

  const wrapper: LanguageModelV4Middleware = {
    specificationVersion: 'v4',
    async wrapGenerate({ model, params }) {
      const sent = new Reply()
      const ending = await step({ model, params, streams: false, send: (part) => void sent.add(part) }).done
      const content = sent.items.map((item) => {
        if (!isBlock(item)) return item
        const { ended: _, ...block } = item
        return block as LanguageModelV4Content
      })
      return { ...ending, content }
    },
    wrapStream: ({ model, params }) =>
      streamSteps.start(params, (call) => step({ model, params, streams: true, ...call })),
  }
  return wrapper as AiSdkMiddleware
}
