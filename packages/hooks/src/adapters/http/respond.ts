import {
  DATA_PREFIX,
  STREAM_TYPE,
  WIRE_VERSION,
  type WireError,
  type WireEvent,
  type WireFailure,
} from './wire.js'

export function failureResponse(error: WireError, flags: string[] = []): Response {
  const { httpStatus: status, retryAfterMs } = error
  const headers = new Headers({ 'cache-control': 'no-store' })
  if (Number.isFinite(retryAfterMs))
    headers.set('retry-after', `${Math.max(1, Math.ceil(Number(retryAfterMs) / 1000))}`)
  if (status === 405) headers.set('allow', 'POST, OPTIONS')
  return Response.json({ version: WIRE_VERSION, error, flags } satisfies WireFailure, { status, headers })
}

/** Waits for the first sign of an answer, so that a refusal still gets its own status, then streams. */
export async function respond(events: AsyncIterator<WireEvent, undefined>): Promise<Response> {
  const flags: string[] = []
  let { value: first } = await events.next()
  for (; first?.type === 'flag'; first = (await events.next()).value) flags.push(first.flag)
  if (first?.type === 'error') return failureResponse(first.error, flags)

  const encoder = new TextEncoder()
  const encode = (event: WireEvent | undefined) =>
    encoder.encode(`${DATA_PREFIX}${JSON.stringify(event)}\n\n`)
  const body = new ReadableStream<Uint8Array>({
    start(controller) {
      for (const flag of flags) controller.enqueue(encode({ type: 'flag', flag }))
      controller.enqueue(encode(first))
    },
    // The run goes on only as the host reads, so a slow client slows the model.
    async pull(controller) {
      const { value } = await events.next()
      if (value) controller.enqueue(encode(value))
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
