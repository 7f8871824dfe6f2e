import type { RunEvent } from '../../core/events.js'
import { errorFacts } from '../error-facts.js'
import { learnFromEvents, type Redactor, redactData, redactedFacts, redactorFor } from '../pii/privacy.js'
import { TRACE_VERSION, type Trace, type TraceEvent } from './format.js'

/** `key` is the name that the text stands under in structured data. */
type Redact = (text: string, key?: string) => string

/** Fields that an app, a layer or a model fills in, so that personal data may slip into them. */
const FREE_TEXT = ['userId', 'role', 'reason', 'details', 'flag', 'target']

export interface ToTraceOptions {
  /** Adds the values before and after each event, redacted. Default: false. */
  content?: boolean
  /** Default: the run's own redactor, which knows what its `pii` layers know. */
  redact?: Redact
  /** When the run started, in milliseconds since 1970. Default: as if its last event had just happened. */
  startedAt?: number
}

/** Leaves out what cannot be scanned, and what may hold a key. */
function scannable(key: string, value: unknown): unknown {
  if (key === 'providerData' || key === 'providerOptions') return
  if (key === 'error' && value !== undefined && typeof value !== 'string') return errorFacts(value)
  const { type, id, stream, image, data } = Object(value)
  if (typeof stream === 'function') return { id }
  return (type === 'image' && image) || (type === 'file' && data) ? { type } : value
}

/** Turns values into redacted JSON, each once: the same request or message appears in event after event. */
function jsonMaker(redact: Redact): (value: unknown) => unknown {
  const made = new Map<unknown, unknown>([[undefined, undefined]])
  const toJson = (value: unknown) => (made.has(value) ? made : made.set(value, make(value))).get(value)
  function make(value: unknown): unknown {
    try {
      const { model, messages } = Object(value)
      if (model?.stream && messages) {
        return {
          ...(make({ ...(value as object), messages: undefined }) as object),
          messages: messages.map(toJson),
        }
      }
      const json: unknown = JSON.parse(JSON.stringify(value, scannable))
      return isRedactor(redact) ? redact.data(json) : redactData(json, redact)
    } catch {
      return '[too large, too deep or not JSON]'
    }
  }
  return toJson
}

/** Redacts each stream as a whole, since a number may span chunks, and deals the result out to them again. */
function redactChunks(chunks: TraceEvent[], side: 'before' | 'after', redact: Redact): void {
  const text = redact(chunks.map((chunk) => chunk[side] ?? '').join(''))
  let offset = 0
  for (const chunk of chunks) {
    const end = chunk === chunks.at(-1) ? text.length : offset + (chunk[`${side}Length`] ?? 0)
    if (side in chunk) chunk[side] = text.slice(offset, end)
    offset = end
  }
}

const isRedactor = (redact: Redact): redact is Redactor => 'learn' in redact

function redactorOf([start]: readonly RunEvent[]): Redactor {
  return redactorFor({ shared: Object(start).shared ?? {} })
}

/** Turns one run's events into a trace that is safe to store or send. */
export function toTrace(events: readonly RunEvent[], options: ToTraceOptions = {}): Trace {
  const {
    content = false,
    redact = redactorOf(events),
    startedAt = Date.now() - (events.at(-1)?.time ?? 0),
  } = options
  if (isRedactor(redact)) learnFromEvents(redact, events)
  const toJson = jsonMaker(redact)
  const streams: Record<string, TraceEvent[]> = {}

  const toEvent = (event: RunEvent): TraceEvent => {
    // biome-ignore lint/suspicious/noExplicitAny: every kind of event is read through one shape
    const { runId: _, shared: __, before, after, error, ...fields }: Record<string, any> = event
    if (error !== undefined) fields.error = redactedFacts(error, redact)
    if (event.type.endsWith('chunk')) {
      fields.beforeLength = before?.length
      fields.afterLength = after.length
      if (content) {
        const key = [event.type, event.parent, fields.channel].join()
        streams[key] ??= []
        streams[key].push(Object.assign(fields, { after }, before !== undefined && { before }) as TraceEvent)
      }
    } else {
      if (!fields.hook) {
        fields.target = before?.model?.id ?? before?.name
        fields.usage = after?.usage
      }
      if (content) Object.assign(fields, { before: toJson(before), after: toJson(after) })
    }
    for (const key in fields) {
      if (fields[key] === undefined) delete fields[key]
      else if (FREE_TEXT.includes(key)) fields[key] = toJson(fields[key])
    }
    return fields as TraceEvent
  }

  const traced = events.map(toEvent)
  for (const chunks of Object.values(streams)) {
    redactChunks(chunks, 'before', redact)
    redactChunks(chunks, 'after', redact)
  }
  return {
    version: TRACE_VERSION,
    runId: events[0]?.runId ?? '',
    startedAt: new Date(startedAt).toISOString(),
    content,
    events: traced,
  }
}
