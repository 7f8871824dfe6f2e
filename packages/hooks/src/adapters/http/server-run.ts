import { allOnceSettled, ignore } from '../../core/async.js'
import type { Message, ToolCall } from '../../core/messages.js'
import type { Context } from '../../core/middleware.js'
import type { ModelResponse, ModelSettings, TextPart } from '../../core/model.js'
import type { Run } from '../../core/pipeline.js'
import { settingsAt } from '../../core/settings.js'
import { describeTools, type Tool } from '../../core/tool.js'
import { runToolLoop } from '../../core/tool-loop.js'
import { behindBrowser, kindsToVouchFor } from '../../middleware/pii/browser.js'
import type { Ledger } from './approvals.js'
import type { Config, Picked } from './config.js'
import { Dispatcher } from './dispatch.js'
import type { History } from './history.js'
import type { Receipts } from './receipts.js'
import { RemotePerson } from './remote-person.js'
import type { WireRequest } from './request.js'
import type { WireEvent } from './wire.js'

interface Setup {
  config: Config
  picked: Picked
  body: WireRequest
  kinds: readonly string[]
  history: History
  receipts: Receipts
  ledger: Ledger
  send(event: WireEvent): unknown
}

function finishOf(run: Run, response: ModelResponse | undefined): WireEvent {
  const { usage, appended } = run.result()
  return {
    type: 'finish',
    reason: response ? (response.finishReason ?? 'other') : 'tool-calls',
    // Usage that no model reported stays missing, so that the browser's budget estimates it.
    usage: Object.fromEntries(Object.entries(usage).filter(([, tokens]) => tokens)),
    appended,
    isUntrusted: response?.isUntrusted,
  }
}

/** Sends one response's text. Its first event keeps the browser's `pii` from masking what the server's has shown. */
function textSender(run: Run, send: Setup['send']) {
  let isFirst = true
  return (part: TextPart) => {
    const vouchedKinds = isFirst ? kindsToVouchFor(run) : undefined
    isFirst = false
    return send(vouchedKinds?.length ? { ...part, vouchedKinds } : part)
  }
}

/** One request's run. It ends with an answer, or with calls that the browser must run or approve. */
export function serverRun({ config, picked, body, kinds, history, receipts, ledger, send }: Setup) {
  const { model, system, tools, output } = picked
  const { paused } = history
  const browserTools = Object.fromEntries(
    Object.entries(config.browserTools).filter(
      ([name]) => body.tools.includes(name) && !Object.hasOwn(tools, name),
    ),
  )
  const person = new RemotePerson(ledger.expiry)
  const dispatcher = new Dispatcher({
    tools,
    browserTools,
    shareTools: config.shareTools,
    receipts,
    person,
    kinds,
    send,
  })

  async function resume(run: Run, { receipt, replies, fromEnd }: History['paused'][number]) {
    if (!replies) return dispatcher.report(receipt)
    if (!(await ledger.claim(receipt)))
      return dispatcher.report({ ...receipt, pending: undefined, result: undefined })
    person.expect(receipt.call.id, replies)
    const outcome = await dispatcher.run(run, receipt, run.messages.length - fromEnd)
    // The tool has run, and the browser must hear of it. A repeat of the answer is told that it may have.
    await ledger.record(receipt, outcome).catch(ignore)
    return dispatcher.report(outcome)
  }

  function converse(run: Run) {
    const prompt: Message[] = system ? [{ role: 'system', content: system }] : []
    const described = describeTools({ ...(browserTools as Record<string, Tool>), ...tools })
    const { responseFormat } = body
    const settings = {
      ...(responseFormat && !output && { responseFormat }),
      ...config.settings,
    } as ModelSettings
    // A conversation that ends in a tool's result has had its first step, in an earlier request.
    const stepsBefore = run.messages.at(-1)?.role === 'tool' ? 1 : 0
    let latest: ModelResponse
    return runToolLoop<ToolCall>({
      maxSteps: config.maxSteps,
      async ask(step) {
        const messages = prompt.concat(run.messages)
        latest = await run.callModel(
          { ...settingsAt(stepsBefore + step, settings), model, messages, tools: described },
          { onPart: textSender(run, send) },
        )
        return latest
      },
      async dispatch(call, { step, index, count }) {
        const { reasoning, providerData, isUntrusted } = latest
        const response = index ? undefined : { reasoning: reasoning || undefined, providerData, isUntrusted }
        const receipt = { step: `${run.runId}_${step}`, index, call, response }
        return dispatcher.report(await dispatcher.run(run, receipt, run.messages.length - count + index))
      },
    })
  }

  async function answer(run: Run): Promise<WireEvent> {
    const resumed = await allOnceSettled(paused.map((call) => resume(run, call)))
    const stillWaiting = resumed.filter((call) => !!call)
    const { response, handedOver } = stillWaiting.length
      ? { response: undefined, handedOver: stillWaiting }
      : await converse(run)
    for (const call of handedOver) await send({ type: 'tool-call', ...call })
    return finishOf(run, response)
  }

  function beforeAgent(ctx: Context): void {
    for (const { flag } of paused) if (flag) ctx.flag(flag)
  }

  const mayAsk =
    paused.length > 0 || config.middleware.some((layer) => layer.confirmToolCall && !layer.witness)
  // As the browser sent them, since an edit of a paused call may hold a placeholder too.
  const middleware = behindBrowser(body.messages as Message[], {
    kinds,
    browserTools: Object.keys(browserTools),
  })
  if (mayAsk) middleware.push({ ...person.layer, beforeAgent })
  return { answer, onPart: dispatcher.onPart, middleware }
}
