import { isPlainObject } from '../../../core/edits.js'
import type { FinishReason } from '../../../core/model.js'
import { isFailedFinish } from '../../../host/finish.js'
import type { Reader } from '../wire/format.js'
import type { Json } from '../wire/json.js'
import type { Reply } from '../wire/reply.js'
import type { TextPiece } from '../wire/turn.js'
import { TEXT_FIELDS } from './fields.js'
import { type Frame, frameOf, textInFrame } from './frame.js'

const REASONS: Record<string, FinishReason> = {
  stop: 'stop',
  tool_calls: 'tool-calls',
  length: 'length',
  content_filter: 'content-filter',
  sensitive: 'content-filter',
}

/** After this many parsed events, a stream's frame is taken to change with every token, as OpenAI's padding makes it. */
const MAX_FRAMES = 16

/** Gathers a field that comes in pieces: lists grow, and anything else takes its latest value. */
function gathered(earlier: unknown, value: unknown): unknown {
  if (Array.isArray(earlier) && Array.isArray(value)) {
    for (const item of value) earlier.push(item)
    return earlier
  }
  if (!isPlainObject(earlier) || !isPlainObject(value)) return value ?? earlier ?? value
  const fields = Object.entries(value).map(([key, field]) => [key, gathered(earlier[key], field)])
  return { ...earlier, ...Object.fromEntries(fields) }
}

/** Some providers send content as a list of parts. Only those of text can be guarded. */
const textOf = (content: unknown) =>
  Array.isArray(content) ? content.map((part) => part?.text ?? '').join('') : content

/** Reads Chat Completions. The unknown fields of the choice and of its message gather in the reply's extras. */
export class ChatReader implements Reader {
  #block: TextPiece | undefined
  /** That of the latest event, if it held nothing but text for `#block`. */
  #frame: Frame | undefined
  #parsedCount = 0
  readonly #calls: { index?: number; id?: string; name: string; text: string; raw: Json }[] = []

  constructor(readonly reply: Reply) {
    Object.assign(reply.extras, { choice: {}, message: {} })
  }

  skim(json: string): boolean {
    const text = this.#frame && textInFrame(json, this.#frame)
    if (text) this.reply.write(this.#block as TextPiece, text)
    return !!text
  }

  event(chunk: Json, json: string): void {
    this.#read(chunk)
    const field = this.#block?.raw?.field
    this.#frame = field && this.#parsedCount++ < MAX_FRAMES ? frameOf(chunk, json, field) : undefined
  }

  #read(chunk: Json): void {
    const { head, extras } = this.reply
    // Azure's first chunk has empty fields.
    for (const key in chunk) head[key] = chunk[key] || (head[key] ?? chunk[key])
    const choice = chunk.choices?.[0]
    for (const key in choice) {
      if (key === 'delta' || key === 'message') this.#message(choice[key])
      else extras.choice[key] = gathered(extras.choice[key], choice[key])
    }
  }

  whole(body: Json): void {
    const calls = body.choices?.[0]?.message?.tool_calls ?? []
    for (const [index, call] of calls.entries()) call.index = index
    this.#read(body)
    this.end({ isDone: !!body.choices?.[0] })
  }

  end({ isDone }: { isDone: boolean }): void {
    const reason = this.reply.extras.choice.finish_reason || (isDone ? 'stop' : 'error')
    this.reply.reason = isFailedFinish(reason) ? 'error' : (REASONS[reason] ?? 'other')
    for (const call of this.#calls) this.reply.call(call)
  }

  #message(delta: Json | undefined): void {
    const { message } = this.reply.extras
    // Some gateways send the same reasoning under both names.
    if (delta?.reasoning_content) this.#write('reasoning_content', delta.reasoning_content)
    else if (delta?.reasoning) this.#write('reasoning', delta.reasoning)
    for (const key in delta) {
      if (key === 'tool_calls') for (const call of delta.tool_calls ?? []) this.#call(call)
      else if (!TEXT_FIELDS[key] || !delta[key]) message[key] = gathered(message[key], delta[key])
      else if (TEXT_FIELDS[key] === 'text') this.#write(key, textOf(delta[key]))
    }
  }

  #write(field: string, text: unknown): void {
    if (!this.#block || this.#block.raw?.field !== field)
      this.#block = this.reply.open({ type: TEXT_FIELDS[field] ?? 'text', raw: { field } })
    this.reply.write(this.#block, text)
  }

  #call({ index, id, function: written, ...raw }: Json): void {
    // Some endpoints give parallel calls no index, or the same one. Another id with a name then begins another call.
    const begins = (earlier?: string) => id && earlier && id !== earlier && written?.name
    let call = this.#calls.findLast((call) => call.index === index && !begins(call.id))
    if (!call) {
      call = { index, name: '', text: '', raw: {} }
      this.#calls.push(call)
    }
    call.id ||= id || undefined
    call.name ||= written?.name ?? ''
    call.text += written?.arguments ?? ''
    Object.assign(call.raw, raw)
    this.reply.progress(written?.arguments)
  }
}
