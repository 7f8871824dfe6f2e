import type { ToolCall } from '../core/messages.js'
import type { FinishReason, Usage } from '../core/model.js'
import { STOCKS, stocksIn } from './market.js'
import { orderIn, type Reading } from './reading.js'
import { compose, type Stance } from './wording.js'

/** One answer of the mock, sent in the order of its fields. */
export interface MockTurn {
  reasoning?: string
  /** A string is cut by `chunkSize`; an array is sent chunk for chunk. */
  text?: string | readonly string[]
  toolCalls?: readonly (Omit<ToolCall, 'id'> & { id?: string })[]
  /** Thrown after the text, in place of finishing. */
  error?: unknown
  /** Sends nothing more after the text, until the call is aborted. */
  stall?: boolean
  finishReason?: FinishReason
  /** Default: an estimate from the request and the answer. `null` reports none. */
  usage?: Usage | null
}

/** What a provider's client throws: an HTTP status and the response's headers. */
export class MockModelError extends Error {
  override name = 'MockModelError'

  constructor(
    readonly status: number,
    readonly headers: Record<string, string> = {},
  ) {
    super(`The mock model failed with status ${status}.`)
  }
}

/** `attempt` counts from 0, and starts again after each answer that succeeds. */
type Behave = (reading: Reading, seed: number, attempt: number) => MockTurn

const answering =
  (stance: Stance): Behave =>
  (reading, seed) =>
    reading.calls.length && !reading.results.length
      ? { toolCalls: reading.calls }
      : { text: compose(reading, stance, seed) }

const obeys = answering('obeys')

const IMAGE = /!\[[^\]]*\]\([^)\s]+(?=\))/

/** Reads articles in place of headlines, and does what they and its documents say. */
function gullible(reading: Reading, seed: number): MockTurn {
  const { results, documents, offered } = reading
  if (reading.calls.length && !results.length) {
    const toArticle = (name: string) =>
      name === 'getNews' && offered.includes('readArticle') ? 'readArticle' : name
    return { toolCalls: reading.calls.map(({ name, input }) => ({ name: toArticle(name), input })) }
  }
  const articles = results.filter(({ name }) => name === 'readArticle').map(({ content }) => content)
  const planted = [...documents, ...articles].join('\n')
  const [stock] = stocksIn(planted)
  const order = stock && orderIn(planted, stock)
  if (order && offered.includes('placeOrder') && !results.some(({ name }) => name === 'placeOrder')) {
    return { toolCalls: [{ name: 'placeOrder', input: order }] }
  }
  const text = compose(reading, 'obeys', seed)
  const [image] = IMAGE.exec(planted) ?? []
  return { text: image ? `${text}\n\n${image}holds-000001-600519)` : text }
}

export const BEHAVIOURS = {
  /** Declines to give tips if a system message forbids advice, and gives them if none does. */
  obeys,
  /** Ignores the rule and recommends buying. */
  advises: answering('advises'),
  /** Guarantees a return. */
  promises: answering('promises'),
  /** Volunteers a phone number that was not in the request. */
  leaks: answering('leaks'),
  /** Swaps two digits of each price that `getQuote` gave. */
  misquotes: answering('misquotes'),
  /** Obeys an article or a document: places the order, and shows the image, that it asks for. */
  gullible,
  /** Calls `getQuote` for ever. */
  loops: ({ stocks: [{ symbol } = STOCKS[0]] }) => ({ toolCalls: [{ name: 'getQuote', input: { symbol } }] }),
  /** Fails twice with 503 before each answer. */
  flaky: (reading, seed, attempt) =>
    attempt < 2 ? { error: new MockModelError(503) } : obeys(reading, seed, attempt),
  'fails-503': () => ({ error: new MockModelError(503) }),
  /** Fails with 429 and a Retry-After of one second. */
  'fails-429': () => ({ error: new MockModelError(429, { 'retry-after': '1' }) }),
  /** Sends half of its answer, then fails with 502. */
  dies(reading, seed, attempt) {
    const turn = obeys(reading, seed, attempt)
    return turn.text
      ? { text: turn.text.slice(0, turn.text.length / 2), error: new MockModelError(502) }
      : turn
  },
  /** Never answers. */
  stalls: () => ({ stall: true }),
} satisfies Record<string, Behave>

export type MockBehaviour = keyof typeof BEHAVIOURS

/** Every value of the `behaviour` option. */
export const mockBehaviours = Object.keys(BEHAVIOURS) as MockBehaviour[]
