import type { Host, HostStep, StepInput } from '../../host/host.js'
import { errorBodyOf } from './errors.js'
import type { AnswerReport } from './options.js'
import { EventOutput, forwardable } from './output.js'
import { type Exchange, takeStep } from './step.js'
import type { Json } from './wire/json.js'
import type { Reply } from './wire/reply.js'

function headersFor(reply: Reply | undefined, type: string): Headers {
  const headers = forwardable(reply?.headers)
  headers.set('content-type', type)
  return headers
}

interface Responding {
  host: Host
  input: StepInput
  exchange: Exchange
  onAnswer(report: AnswerReport): unknown
}

/**
 * Answers a client's request. A stream's response waits for its first event, so that whatever fails before it
 * rejects, and can be given an HTTP status, which the client raises as its own class of error.
 */
export function respond({ host, input, exchange, onAnswer }: Responding): Promise<Response> {
  const { client, format, body } = exchange
  const { signal } = client
  signal?.throwIfAborted()

  return new Promise((resolve, reject) => {
    let events: EventOutput | undefined
    let isAnswered = false
    // A client may drop its stream at the last event. That must not stop a run that waits for the client's tools.
    const stop = (reason: unknown) => isAnswered || step.abort(reason)

    function onAbort(): void {
      stop(signal?.reason)
      events?.abort(signal?.reason)
      reject(signal?.reason)
    }

    function emit(data: Json | string, reply: Reply | undefined): unknown {
      if (!body.stream) return
      if (!events) {
        events = new EventOutput(stop)
        resolve(new Response(events.body, { headers: headersFor(reply, 'text/event-stream; charset=utf-8') }))
      }
      return events.send(data)
    }

    async function reportBreak({ run }: HostStep, error: unknown): Promise<void> {
      try {
        await onAnswer({ runId: run.runId, flags: [...run.result().flags], error })
      } catch {
        // The client is owed the error that ended its answer.
      }
    }

    const step = host.step(input, async (hostStep) => {
      const answer = await takeStep(hostStep, exchange, emit).catch(async (error) => {
        if (events) await reportBreak(hostStep, error)
        throw error
      })
      isAnswered = true
      await onAnswer(answer.report)
      return answer
    })
    signal?.addEventListener('abort', onAbort)

    step.done
      .then(
        ({ whole, reply }) =>
          events ||
          resolve(new Response(JSON.stringify(whole), { headers: headersFor(reply, 'application/json') })),
        (error) => (events ? void events.send(format.errorEvent(errorBodyOf(error, format))) : reject(error)),
      )
      .catch(reject)
      .finally(() => {
        signal?.removeEventListener('abort', onAbort)
        events?.close()
      })
  })
}
