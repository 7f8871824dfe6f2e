import { STREAM_TYPE, WIRE_VERSION, type WireError, type WireEvent, type WireFailure } from './wire.js'

export function failureResponse(error: WireError, flags: string[] = []): Response {
  const { httpStatus: status, retryAfterMs } = error
  const headers = new Headers({ 'cache-control': 'no-store' })
  if (Number.isFinite(retryAfterMs))
    headers.set('retry-after', `${Math.max(1, Math.ceil(Number(retryAfterMs) / 1000))}`)
  if (status === 405) headers.set('allow', 'POST, OPTIONS')
  return Response.json({ version: WIRE_VERSION, error, flags } satisfies WireFailure, { status, headers })
}

/** A comment, which a reader of server-sent events skips. */
const HEARTBEAT = ':\n\n'

const SILENCE = Symbol('silence')

/** Gives a function that waits for the next event, but only for `ms`. A read that it gave up on stays open. */
function patientReader(events: AsyncIterator<WireEvent, undefined>, ms: number) {
  let reading: ReturnType<typeof events.next> | undefined
  return async () => {
    reading ??= events.next()
    let timer: ReturnType<typeof setTimeout> | undefined
    const silence = new Promise<typeof SILENCE>((resolve) => {
      timer = setTimeout(resolve, ms, SILENCE)
    })
    const read = await Promise.race([reading, silence]).finally(() => clearTimeout(timer))
    if (read === SILENCE) return read
    reading = undefined
    return read.value
  }
}

/** Waits up to a heartbeat for the first sign of an answer, so that a refusal gets its own status, then streams. */
export async function respond(
  events: AsyncIterator<WireEvent, undefined>,
  heartbeatMs: number,
): Promise<Response> {
  const next = patientReader(events, heartbeatMs)
  const flags: string[] = []
  let first = await next()
  for (; first !== SILENCE && first?.type === 'flag'; first = await next()) flags.push(first.flag)
  if (first !== SILENCE && first?.type === 'error') return failureResponse(first.error, flags)

  const encoder = new TextEncoder()
  const encode = (event: WireEvent | typeof SILENCE | undefined) =>
    encoder.encode(event === SILENCE ? HEARTBEAT : `data: ${JSON.stringify(event)}\n\n`)
  const body = new ReadableStream<Uint8Array>({
    start(controller) {
      for (const flag of flags) controller.enqueue(encode({ type: 'flag', flag }))
      controller.enqueue(encode(first))
    },
    // The run goes on only as the host reads, so a slow client slows the model.
    async pull(controller) {
      const event = await next()
      if (event) controller.enqueue(encode(event))
      else controller.close()
    },
    async cancel() {
      await events.return?.()
    },
  })
  return new Response(body, {
    headers: {
      'content-type': `${STREAM_TYPE}; charset=utf-8`,
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    },
  })
}
