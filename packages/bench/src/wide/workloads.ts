import type { Message, Middleware, Model, Tool } from '@stockpilot/hooks'
import { instantModel, passThrough, realStack } from '../fixtures.js'
import { chunked, financeText } from '../text.js'

/** A job that any interface can be given. */
export interface Job {
  messages: Message[]
  model: Model
  middleware: Middleware[]
  tools?: Record<string, Tool>
  context?: string[]
  /** How many runs go at once. */
  runs?: number
  answer: string
}

/** Makes the call that does a job once and gives the answer's text, if the interface can do that job. */
export type Interface = (job: Job) => (() => Promise<string | undefined>) | undefined

/** Each workload's usual size, and how to make a job of a size. */
export type Workloads = Record<string, [usual: number, make: (size: number, seed: number) => Job]>

const QUESTION: Message = { role: 'user', content: '平安银行今天的走势怎么样？' }

export function job(seed: number, changes: Partial<Job>): Job {
  const { answer = financeText(200, seed) } = changes
  const middleware = realStack({ maxContextChars: 1e8, maxModelCalls: 100, maxToolCalls: 100 })
  return { messages: [QUESTION], model: instantModel(chunked(answer)), middleware, answer, ...changes }
}

/** A job whose model calls a tool `calls` times in turn before it answers. */
export function withTool(seed: number, calls: number, output: unknown, changes?: Partial<Job>): Job {
  const { model, ...rest } = job(seed, {
    tools: { report: { description: 'A report.', execute: () => output } },
    ...changes,
  })
  const stream: Model['stream'] = async function* (request, options) {
    const made = request.messages.filter(({ role }) => role === 'tool').length
    if (made >= calls) return yield* model.stream(request, options)
    yield { type: 'tool-call', id: `call${made}`, name: 'report', input: {} }
    yield { type: 'finish', reason: 'tool-calls' }
  }
  return { ...rest, model: { id: model.id, stream } }
}

export const history = (turns: number, seed: number): Message[] => [
  ...Array.from({ length: turns }, (_, turn): Message[] => [
    { role: 'user', content: financeText(80, seed + turn, 0.1) },
    { role: 'assistant', content: financeText(400, seed - turn) },
  ]).flat(),
  QUESTION,
]

const phones = (count: number) =>
  Array.from({ length: count }, (_, index) => `手机139${41_000_000 + index * 7}`).join('，')

export const rows = (bytes: number, seed: number) =>
  Array.from({ length: bytes / 200 }, (_, id) => ({
    id,
    close: 11.42 + id,
    volume: 96_420 * id,
    note: financeText(80, seed + id),
  }))

export const WORKLOADS: Workloads = {
  'Turns of history': [20, (turns, seed) => job(seed, { messages: history(turns, seed) })],
  'Chunks in the answer': [2000, (chunks, seed) => job(seed, { answer: financeText(chunks * 4, seed) })],
  Layers: [6, (layers, seed) => job(seed, { middleware: passThrough(layers) })],
  'kB of tool result': [100, (kB, seed) => withTool(seed, 1, rows(kB * 1000, seed))],
  Placeholders: [100, (count, seed) => job(seed, { messages: [{ role: 'user', content: phones(count) }] })],
  'Concurrent runs': [1000, (runs, seed) => job(seed, { runs })],
  'Tool steps after 200 turns': [
    1,
    (steps, seed) => withTool(seed, steps, 'ok', { messages: history(200, seed) }),
  ],
}
