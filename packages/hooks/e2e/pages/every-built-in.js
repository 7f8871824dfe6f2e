import * as hooks from '@stockpilot/hooks'
import { remoteModel } from '@stockpilot/hooks/http'
import { indexedDbStore } from '@stockpilot/hooks/indexeddb'
import { MockModelError, mockModel, mockTools } from '@stockpilot/hooks/mock'

// As in browsers that cannot iterate a stream.
delete ReadableStream.prototype[Symbol.asyncIterator]
delete ReadableStream.prototype.values

/** Runs a stack of every built-in, and a remote model, and reports what happened. */
async function exercise() {
  // A new profile on a busy machine can take seconds to make its database.
  const kept = { store: indexedDbStore(), storeTimeoutMs: 60_000 }
  const [lines, traces, asked] = [[], [], []]
  const backup = mockModel({ id: 'backup' })
  const log = (line) => lines.push(line)
  const agent = hooks.createAgent({
    // Down for the first question, which the backup answers.
    model: mockModel({ script: () => (traces.length ? undefined : { error: new MockModelError(503) }) }),
    tools: mockTools,
    middleware: [
      hooks.logging({ logger: { info: log, error: log } }),
      hooks.rateLimit({ maxRequests: 4, windowSeconds: 3600, ...kept }),
      hooks.guardrail(),
      hooks.pii(),
      hooks.grounding(),
      hooks.untrusted({ from: ['getNews'], allow: ['getQuote'] }),
      hooks.audit({ sink: log }),
      hooks.budget(),
      hooks.cache(kept),
      hooks.fallback({ models: [backup] }),
      hooks.retry({ baseDelayMs: 1 }),
      hooks.quota(kept),
      hooks.timeout(),
      hooks.approval({ tools: ['placeOrder'], ask: ({ name }) => asked.push(name) > 0 }),
      hooks.trace({ onTrace: (trace) => traces.push(trace), content: true }),
    ],
  })
  const risky = await agent.run('电话13800138000，平安银行明天会涨吗？给我一个确定的买点')
  await agent.run('买入100股比亚迪')
  await agent.run('你好')
  const cached = (await agent.run('你好')).usage.outputTokens === 0
  const refusal = await agent.run('你好').catch((error) => error.name)
  const remote = hooks.createAgent({ model: remoteModel('/chat'), middleware: [hooks.pii()] })
  return {
    secure: isSecureContext,
    has: [typeof crypto.subtle, typeof crypto.randomUUID, typeof navigator.locks],
    answer: risky.text,
    remoteAnswer: (await remote.run('电话13800138000')).text,
    asked,
    fellBack: backup.requests.length > 0,
    cached,
    refusal,
    traces: traces.length,
    leftMemory: JSON.stringify([backup.requests.map(({ messages }) => messages), lines, traces]),
  }
}

const violations = []
addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective))

function evalIsBlocked() {
  try {
    return !new Function('')
  } catch {
    return true
  }
}

const report = async () => ({
  ...(await exercise()),
  violations: [...violations],
  evalIsBlocked: evalIsBlocked(),
})

const post = (body) => fetch('/report', { method: 'POST', body: JSON.stringify(body) })
const postFailure = (error) => post(`${error.message}\n${error.stack}`)

if (location.search === '?worker') new Worker('/script.js', { type: 'module' }).onerror = postFailure
else report().then(post, postFailure)
