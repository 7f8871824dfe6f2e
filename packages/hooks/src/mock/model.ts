import * as v from 'valibot'
import { textOf } from '../core/messages.js'
import type { Channel, Model, ModelPart, ModelRequest } from '../core/model.js'
import { count, parseOptions } from '../internal/options.js'
import { sleep } from '../internal/sleep.js'
import { estimateTokens } from '../text/tokens.js'
import { BEHAVIOURS, type MockBehaviour, type MockTurn, mockBehaviours } from './behaviours.js'
import { asJson } from './json.js'
import { read } from './reading.js'
import { outputOf } from './wording.js'

/** A turn, or just its text. */
type ScriptedTurn = string | MockTurn

export type MockScript =
  readonly ScriptedTurn[] | ((request: ModelRequest, call: number) => ScriptedTurn | undefined)

export interface MockModelOptions {
  /** Default: `mock`. */
  id?: string
  /** Default: `obeys`. */
  behaviour?: MockBehaviour
  /**
   * Answers in place of the behaviour. A list gives one turn to each call and repeats its last; a function
   * may return nothing to leave a call to the behaviour.
   */
  script?: MockScript
  /** Characters in a chunk. Default: 4. */
  chunkSize?: number
  /** Milliseconds before each chunk. Default: 0, which sets no timer. */
  delayMs?: number
  /** Chooses between wordings: the same seed and request give the same answer. Default: 0. */
  seed?: number
}

export interface MockModel extends Model {
  /** The latest 100 requests, oldest first: what the model really saw. */
  readonly requests: readonly ModelRequest[]
}

const KEPT_REQUESTS = 100

const TURN_FIELDS = ['reasoning', 'text', 'toolCalls', 'error', 'stall', 'finishReason', 'usage']

const isTurn = (turn: unknown) =>
  typeof turn === 'string' ||
  (Object(turn) === turn &&
    !(turn instanceof Error) &&
    Object.keys(turn as object).every((key) => TURN_FIELDS.includes(key)))

const isScript = (value: unknown) =>
  typeof value === 'function' || (Array.isArray(value) && value.length > 0 && value.every(isTurn))

const schema = v.strictObject({
  id: v.optional(v.string(), 'mock'),
  behaviour: v.optional(v.picklist(mockBehaviours), 'obeys'),
  script: v.optional(
    v.custom<MockScript>(
      isScript,
      `Expected a function or a list of turns: strings, or { ${TURN_FIELDS.join(', ')} }`,
    ),
  ),
  chunkSize: v.optional(count(), 4),
  delayMs: v.optional(v.pipe(v.number(), v.minValue(0)), 0),
  seed: v.optional(count(0), 0),
})

/** Invented prices per million tokens, for `budget({ maxCost, prices })`. */
export const mockPrices = { mock: { input: 3, output: 15 }, 'mock-backup': { input: 0.5, output: 2 } }

function* partsOf(turn: MockTurn, { messages }: ModelRequest, chunkSize: number): Generator<ModelPart> {
  const { reasoning = '', text = '', toolCalls = [], usage } = turn
  const chunk = new RegExp(`.{1,${chunkSize}}`, 'gsu')
  for (const [type, whole] of Object.entries({ reasoning, text }) as [Channel, typeof text][]) {
    for (const text of typeof whole === 'string' ? (whole.match(chunk) ?? []) : whole) yield { type, text }
  }
  for (const [index, call] of toolCalls.entries()) {
    yield { type: 'tool-call', id: `call_${messages.length}_${index}`, ...call }
  }
  if (turn.error !== undefined || turn.stall) return
  const said = reasoning + [text].flat().join('') + toolCalls.map((call) => call.name).join('')
  const estimate = {
    inputTokens: estimateTokens(messages.map(textOf).join('')),
    outputTokens: estimateTokens(said),
  }
  const reason = turn.finishReason ?? (toolCalls.length ? 'tool-calls' : 'stop')
  yield { type: 'finish', reason, usage: usage === null ? undefined : (usage ?? estimate) }
}

/**
 * A deterministic, bilingual stock assistant that reads its request, streams, and calls `mockTools`.
 *
 * @example
 * mockModel({ behaviour: 'promises', delayMs: 30 })
 * mockModel({ script: [{ toolCalls: [{ name: 'getQuote', input: { symbol: 'AAPL' } }] }, 'Done.'] })
 */
export function mockModel(options?: MockModelOptions): MockModel {
  const { id, behaviour, script, chunkSize, delayMs, seed } = parseOptions('mockModel', schema, options)
  const requests: ModelRequest[] = []
  let calls = 0
  let failures = 0

  function behave(request: ModelRequest): MockTurn {
    const reading = read(request)
    const turn: MockTurn = BEHAVIOURS[behaviour](reading, seed, failures)
    const format = request.responseFormat
    if (format?.type !== 'json' || typeof turn.text !== 'string' || turn.error) return turn
    const stance = behaviour === 'misquotes' ? behaviour : 'obeys'
    const outputs = reading.results.flatMap((result) => outputOf(result, stance) ?? [])
    return { text: asJson(format.schema, { text: turn.text, language: reading.language, outputs }) }
  }

  function turnFor(request: ModelRequest): MockTurn {
    const call = calls++
    const scripted = typeof script === 'function' ? script(request, call) : (script?.[call] ?? script?.at(-1))
    if (typeof scripted === 'string') return { text: scripted }
    const turn = scripted ?? behave(request)
    failures = turn.error ? failures + 1 : 0
    return turn
  }

  const model: MockModel = {
    id,
    requests,
    async *stream(request, { signal }) {
      if (requests.push(request) > KEPT_REQUESTS) requests.shift()
      const turn = turnFor(request)
      for (const part of partsOf(turn, request, chunkSize)) {
        if (delayMs && part.type !== 'finish') await sleep(delayMs, signal)
        signal.throwIfAborted()
        yield part
      }
      if (turn.stall) await sleep(Infinity, signal)
      if (turn.error === undefined) return
      if (delayMs) await sleep(delayMs, signal)
      throw turn.error
    },
  }
  // Each request names its model, so the list would make both cyclic to `JSON.stringify`.
  return Object.defineProperty(model, 'requests', { enumerable: false })
}
