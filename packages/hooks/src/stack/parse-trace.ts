import * as v from 'valibot'
import { TRACE_VERSION, type Trace } from '../middleware/trace/format.js'
import { readDocument } from './document.js'

const text = v.optional(v.string())
const number = v.optional(v.pipe(v.number(), v.finite()))
const place = v.pipe(v.number(), v.integer(), v.minValue(0))
const OUTCOMES = ['passed', 'changed', 'flagged', 'blocked', 'answered-early', 'failed', 'cancelled']

const event = v.looseObject({
  type: v.string(),
  seq: place,
  time: v.pipe(v.number(), v.finite()),
  parent: v.optional(place),
  start: v.optional(place),
  attempt: number,
  layer: text,
  hook: text,
  channel: v.optional(v.picklist(['text', 'reasoning'])),
  outcome: v.optional(v.picklist(OUTCOMES)),
  reason: text,
  details: v.optional(v.array(v.looseObject({ code: v.string() }))),
  error: v.optional(v.looseObject({ name: v.string(), code: text, status: number, message: text })),
  flag: text,
  userId: text,
  role: text,
  layers: v.optional(v.array(v.object({ id: v.string(), name: v.string() }))),
  target: text,
  usage: v.optional(v.object({ inputTokens: number, outputTokens: number })),
  beforeLength: number,
  afterLength: number,
})

const schema = v.object({
  version: v.literal(TRACE_VERSION),
  runId: v.string(),
  startedAt: v.string(),
  content: v.boolean(),
  events: v.pipe(v.array(event), v.minLength(1)),
})

/** Checks a trace from `trace()`, given as JSON text of up to 100 million characters, or parsed. */
export const parseTrace = (json: unknown) =>
  readDocument(json, { name: 'trace', version: TRACE_VERSION, maxChars: 100_000_000, schema }) as Trace
