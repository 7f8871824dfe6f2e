import { ignore } from '../../core/async.js'
import { isDocument } from '../../core/documents.js'
import { isRefusal, optionError } from '../../core/errors.js'
import { questionOf } from '../../core/messages.js'
import { createPipeline } from '../../core/pipeline.js'
import { runStream } from '../../host/run-stream.js'
import { browserKinds } from '../../middleware/pii/browser.js'
import { withoutNumbers } from '../../middleware/pii/unnumber.js'
import { approvalLedger } from './approvals.js'
import { readJson } from './body.js'
import { admitCaller } from './caller.js'
import { callerPicker, parseHandlerOptions } from './config.js'
import { countEarly } from './early-limits.js'
import { restoreHistory } from './history.js'
import type { HandlerOptions } from './options.js'
import { admitOrigin, preflightHeaders } from './origin.js'
import { receiptBook } from './receipts.js'
import { requestParser } from './request.js'
import { failureResponse, respond } from './respond.js'
import { RequestError, toWireError } from './server-errors.js'
import { serverRun } from './server-run.js'
import type { WireEvent } from './wire.js'

/**
 * Runs a stack in front of a model, for `remoteModel` to call. The server alone decides the user, the role, the
 * model, the system prompt and the tools. Fits any host that speaks `Request` and `Response`.
 *
 * @example
 * export const POST = createHandler({
 *   identify: (request) => readSession(request), // { userId, role }, or nothing
 *   model,
 *   middleware: [rateLimit(), guardrail(), pii()],
 * })
 */
export function createHandler<Rest extends unknown[] = []>(
  options: HandlerOptions<Rest>,
): (request: Request, ...rest: Rest) => Promise<Response> {
  const config = parseHandlerOptions(options)
  // Each request makes its own, but a faulty stack should fail now.
  createPipeline(config.middleware)
  const pickFor = callerPicker(config)
  const parseRequest = requestParser(config)
  const receiptsFor = receiptBook(config.secret)
  const ledgerFor = approvalLedger(config)

  function report(error: unknown, signal: AbortSignal) {
    // In a promise, so that a faulty `onError` cannot cost the client its answer.
    if (!isRefusal(error) && !signal.aborted) Promise.resolve(error).then(config.onError).catch(ignore)
    return toWireError(error)
  }

  async function serve(request: Request, rest: Rest): Promise<Response> {
    if (request.method === 'OPTIONS')
      return new Response(null, { status: 204, headers: preflightHeaders(request) })
    if (request.method !== 'POST') throw new RequestError('method_not_allowed', 'The method must be POST.')
    const caller = admitCaller(await config.identify(request, ...rest))
    const { userId, role, metadata } = caller
    const { stack, isRefused } = await countEarly(config.middleware, caller)
    const pipeline = createPipeline(stack)
    // This throws the refusal, from a run with no question that logs and records can tell of.
    if (isRefused) await pipeline.run('', { userId, role, metadata }, ignore)
    const body = parseRequest(await readJson(request, config))
    const kinds = browserKinds(body.placeholderKinds)
    const receipts = receiptsFor(userId)
    const ledger = ledgerFor(userId, receipts)
    const history = await restoreHistory(body.messages, { receipts, ledger, config, kinds })
    const picked = await pickFor(caller)
    const question = questionOf(history.messages.filter((message) => !isDocument(message)))
    const context = withoutNumbers(
      await config.context?.({ ...caller, question, signal: request.signal }),
      kinds,
    )
    const runOptions = { userId, role, metadata, context, output: picked.output, parentRunId: body.runId }

    const events = runStream<WireEvent>(request, (send, signal) => {
      const { answer, ...more } = serverRun({ config, picked, body, kinds, history, receipts, ledger, send })
      return pipeline
        .run(history.messages, { ...runOptions, ...more, signal }, answer)
        .catch((error): WireEvent => ({ type: 'error', error: report(error, signal) }))
    })
    return respond(events, config.heartbeatSeconds * 1000)
  }

  return async (request, ...rest) => {
    if (typeof request?.headers?.get !== 'function') {
      throw optionError(
        'createHandler',
        "the handler takes a web Request, such as Hono's c.req.raw. On Express or node:http, wrap it in getRequestListener from @hono/node-server.",
      )
    }
    let cors = {}
    let response: Response
    try {
      cors = admitOrigin(request, config.allowedOrigins)
      response = await serve(request, rest)
    } catch (error) {
      response = failureResponse(report(error, request.signal))
    }
    for (const [name, value] of Object.entries({ ...cors, vary: 'origin' })) response.headers.set(name, value)
    return response
  }
}
