import type { Message, ToolCall, ToolMessage } from '../core/messages.js'
import type { Middleware } from '../core/middleware.js'
import type { ModelRequest, ModelResponse } from '../core/model.js'
import { createPipeline, type Run } from '../core/pipeline.js'
import type { RunOptions } from '../core/run-state.js'
import { type AskOptions, askUntilHandover } from './ask.js'
import type { AdmittedCall } from './handover.js'
import { HostRun } from './host-run.js'
import { byConversation, byToken } from './marks.js'
import { reusing, type SourceOf } from './reuse.js'
import { UntrustedAnswers } from './untrusted-answers.js'
import { WaitingRuns } from './waiting-runs.js'

export interface HostOptions {
  /** How long a run waits for the host's next step. */
  idleSeconds: number
  sourceOf: SourceOf
  /** For a host that sends a call's metadata back: reads the marks that the adapter put there. */
  tokensOf?(call: ToolCall): string[]
  /** What `wrapToolCall` gets as the output of the host's tool. Default: the message's text. */
  outputOf?(result: ToolMessage): unknown
}

export interface StepInput {
  /** The host's whole conversation, system messages included. */
  messages: Message[]
  /** Used if the step opens a run. Its `signal` also stops the run while the host's tools work. */
  options: RunOptions
  /** Whatever else two steps must share to be one run, such as an account's key. */
  scope?: string
}

/** What the stack made of one step. */
export interface GuardReport {
  runId: string
  /** The flags of the run so far. */
  flags: string[]
  /** What layers added to a JSON answer, such as a disclaimer. Show it beside the answer. */
  appended?: string
}

interface StepAnswer {
  response: ModelResponse
  report: GuardReport
  /** The calls that the host may run. */
  calls: AdmittedCall[]
  /** With `tokensOf`, what each of those calls must carry. */
  mark?: string
}

/** One step of the host's, inside its run. */
export interface HostStep {
  run: Run
  /** Calls the model through the stack, and admits its tool calls. Once in a step. */
  ask(request: Omit<ModelRequest, 'messages'>, options?: AskOptions): Promise<StepAnswer>
}

export interface Host {
  /**
   * Runs `body` in the run that this step goes on with, or in a new one. Unless calls were handed over, the run
   * ends before `done` settles.
   */
  step<T>(
    input: StepInput,
    body: (step: HostStep) => Promise<T>,
  ): { done: Promise<T>; abort(reason?: unknown): void }
}

/** After any other ending, hosts run no tools. */
const goesOn = ({ finishReason = 'stop' }: ModelResponse) => ['stop', 'tool-calls'].includes(finishReason)

/**
 * Puts a stack under a library that has its own tool loop, and calls the model once for each step. All the steps
 * of a loop are one run: limits count once, and placeholders keep their meaning.
 */
export function createHost(stack: readonly Middleware[], hostOptions: HostOptions): Host {
  const { idleSeconds, sourceOf, tokensOf, outputOf = ({ content }) => content } = hostOptions
  const pipeline = createPipeline(stack)
  const checksCalls = stack.some((layer) => layer.confirmToolCall)
  const marking = tokensOf ? byToken(tokensOf) : byConversation
  const waiting = new WaitingRuns(idleSeconds * 1000)
  const untrusted = new UntrustedAnswers()

  /** The waiting run whose calls a conversation brings back, with the conversation as that run knows it. */
  function resume(messages: Message[], asker: string) {
    const marksAt = (index: number) => marking.read(messages[index] as Message, index)
    // From the end, where the latest calls are, back to the question.
    for (let index = messages.length - 1; index >= 0 && messages[index]?.role !== 'user'; index--) {
      const keys = marksAt(index).map((mark) => asker + mark)
      const hostRun = waiting.take(keys, (run) => marking.continues(run.given, messages))
      if (!hostRun) continue
      const conversation = hostRun.resume(reusing(hostRun.given, messages, sourceOf), marksAt, outputOf)
      return conversation && { hostRun, conversation }
    }
  }

  function begin({ messages, options }: StepInput) {
    const conversation = untrusted.mark(options.userId, messages)
    return { hostRun: new HostRun(pipeline, conversation, options), conversation }
  }

  function step<T>(input: StepInput, body: (step: HostStep) => Promise<T>) {
    const { messages, options, scope } = input
    const { userId, role } = options
    const asker = JSON.stringify([userId, role, scope])
    const { hostRun, conversation } = resume(messages, asker) ?? begin(input)
    hostRun.follow(options.signal)

    async function perform(): Promise<T> {
      const run = await hostRun.opened
      const known = await conversation
      let waits = false

      const ask: HostStep['ask'] = async (settings, askOptions) => {
        const request = { ...settings, messages: known }
        const { response, handovers } = await askUntilHandover(run, { ...askOptions, request, checksCalls })
        // An app may keep the last step's text, or that of all the steps.
        if (response.isUntrusted)
          for (const answer of [response.text, run.result().text]) untrusted.add(userId, messages, answer)
        const calls = handovers.flatMap(({ admitted }) => admitted ?? [])
        const appended = response.appended?.trim()
        const report = { runId: run.runId, flags: [...run.result().flags], ...(appended && { appended }) }
        if (!calls[0] || !goesOn(response)) return { response, report, calls }
        const mark = marking.make(messages, calls[0])
        hostRun.handOver(mark, handovers)
        waiting.add(asker + mark, hostRun)
        waits = true
        return { response, report, calls, mark }
      }

      const result = await body({ run, ask })
      if (!waits) await hostRun.succeed()
      return result
    }
    const done = perform().catch((error) => hostRun.fail(error))
    return { done, abort: (reason?: unknown) => hostRun.abort(reason) }
  }

  return { step }
}
