import type { LanguageModelV4StreamPart, LanguageModelV4StreamResult } from '@ai-sdk/provider'
import { ignore } from '../../core/step.js'
import type { Ending, HostCall } from './host-step.js'
import type { Reply } from './reply.js'

/** Runs a step as a stream. It rejects, so that the host may retry, only while no provider has accepted it. */
export function streamStep(
  step: (call: Pick<HostCall, 'send' | 'onAccepted'>) => { done: Promise<Ending>; abort(): void },
) {
  return new Promise<LanguageModelV4StreamResult>((resolve, reject) => {
    const { readable: stream, writable } = new TransformStream<LanguageModelV4StreamPart>()
    const writer = writable.getWriter()
    const write = (part: LanguageModelV4StreamPart) => writer.write(part).catch(ignore)
    let head: Reply['result'] = {}
    let started = false
    let accepted = false
    const accept = () => {
      accepted = true
      resolve({ stream, request: head.request, response: { headers: head.response?.headers } })
    }
    const send = (part: LanguageModelV4StreamPart) => {
      if (!started) {
        started = true
        accept()
        write({ type: 'stream-start', warnings: head.warnings ?? [] })
      }
      return write(part)
    }
    const onAccepted = (reply: Reply) => {
      head = reply.result
      accept()
    }
    const { done, abort } = step({ send, onAccepted })
    writer.closed.catch(abort)
    done
      .then(
        ({ response: { id, timestamp, modelId } = {}, finishReason, usage, providerMetadata }) => {
          send({ type: 'response-metadata', id, timestamp, modelId })
          send({ type: 'finish', finishReason, usage, providerMetadata })
        },
        (error) => {
          if (!accepted) return reject(error)
          if (error?.name === 'AbortError') return writer.abort(error)
          send({ type: 'error', error })
        },
      )
      .then(() => writer.close())
      .catch(ignore)
  })
}
