import type { LanguageModelV4Content, LanguageModelV4Middleware } from '@ai-sdk/provider'
import * as v from 'valibot'
import type { Middleware } from '../../core/middleware.js'
import { createPipeline } from '../../core/pipeline.js'
import type { RunOptions } from '../../core/run-state.js'
import { parseOptions } from '../../internal/options.js'
import { timerSeconds } from '../../middleware/schemas.js'
import { fromPrompt } from './from-prompt.js'
import { HostRun } from './host-run.js'
import { type Ending, type HostCall, takeStep } from './host-step.js'
import { isBlock, Reply } from './reply.js'
import { SOURCE, sourceOf } from './source.js'
import { streamStep } from './stream-step.js'
import { ownerOf, WaitingRuns } from './waiting-runs.js'

export interface AiSdkMiddlewareOptions {
  /**
   * How long a run waits for the host's next step while its tools work, in seconds. The host never says that
   * it has stopped its loop, so such a run ends this much later. Default: 60.
   */
  idleSeconds?: number
}

/** What `providerOptions.stockpilot` may hold. */
export type AiSdkRunOptions = Pick<RunOptions, 'userId' | 'role' | 'language' | 'metadata'>

const middlewareOptions = v.strictObject({
  idleSeconds: v.optional(timerSeconds(), 60),
})

const runOptions = v.strictObject({
  userId: v.optional(v.string()),
  role: v.optional(v.string()),
  language: v.optional(v.picklist(['zh', 'en'])),
  metadata: v.optional(v.record(v.string(), v.unknown())),
})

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
): LanguageModelV4Middleware {
  const { idleSeconds } = parseOptions('toAiSdkMiddleware', middlewareOptions, options)
  const stack = [middleware].flat()
  const pipeline = createPipeline(stack)
  const checksTools = stack.some((layer) => layer.confirmToolCall)
  const waiting = new WaitingRuns(idleSeconds * 1000)

  function step(call: HostCall) {
    const { prompt, abortSignal, providerOptions } = call.params
    const given = providerOptions?.stockpilot ?? sourceOf<AiSdkRunOptions>(call.params)
    const asker = parseOptions('providerOptions.stockpilot', runOptions, given)
    // No provider is told who asks, but another stack further in needs to know.
    const params = { ...call.params, [SOURCE]: asker }
    const messages = fromPrompt(prompt)
    const owner = ownerOf(asker, messages)
    const earlier = waiting.take(owner, messages)
    earlier?.hostRun.follow(abortSignal)
    const hostRun = earlier?.hostRun ?? new HostRun(pipeline, messages, asker, abortSignal)

    async function perform(): Promise<Ending> {
      const run = await hostRun.opened
      const known = earlier ? await earlier.resume() : messages
      const { ending, handovers, handOver } = await takeStep(run, known, { ...call, params }, checksTools)
      const waits = handovers.some(({ admitted }) => admitted)
      if (waits) handOver(waiting.add(hostRun, owner, handovers))
      // After any other reason the host runs no tools.
      if (!waits || !['stop', 'tool-calls'].includes(ending.finishReason.unified)) await hostRun.succeed()
      return ending
    }
    return { done: perform().catch((error) => hostRun.fail(error)), abort: () => hostRun.abort() }
  }

  return {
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
    wrapStream: ({ model, params }) => streamStep((call) => step({ model, params, streams: true, ...call })),
  }
}
