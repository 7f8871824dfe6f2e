import { type Ending, newId, type Writer, type WriterContext } from '../wire/format.js'
import type { Json } from '../wire/json.js'
import type { OtherPiece, TextPiece } from '../wire/turn.js'
import { OWN_ID } from './items.js'
import { kindOf, toFunctionCall, toPart } from './parts.js'

const INCOMPLETE: Record<string, string> = { length: 'max_output_tokens', 'content-filter': 'content_filter' }

/** The response repeats these from the request that the provider got. The client gets its own back. */
const ECHOED = ['instructions', 'tools', 'text', 'metadata', 'user', 'safety_identifier']

/** Writes a guarded reply as OpenAI's Responses. */
export class ResponsesWriter implements Writer {
  readonly #output: Json[] = []
  #sequence = 0
  #head: Json | undefined
  #block: TextPiece = { type: 'text', text: '' }
  /** The message or reasoning item being written, and the provider's own. */
  #open: { item: Json; parent: Json | undefined } | undefined
  /** Where the open part stands, as its events say it. Absent for reasoning that has no parts. */
  #place: Json | undefined

  constructor(readonly context: WriterContext) {}

  start(block: TextPiece): void {
    this.#block = block
    this.#place = undefined
    if (!block.parent || block.parent !== this.#open?.parent) this.#startItem(block)
    if (block.raw) this.#startPart()
  }

  delta(delta: string): unknown {
    const { type, raw } = this.#block
    return this.#emit(`${kindOf(raw, type).textEvent}.delta`, {
      ...(this.#place ?? this.#startPart()),
      delta,
    })
  }

  end(shown: string): void {
    const { screen } = this.context
    const block = this.#block
    const place = this.#place
    screen.noteShown(block.text, shown)
    if (!place) return
    const { list, field, partEvent, textEvent } = kindOf(block.raw, block.type)
    const { [field]: _, annotations: given, ...fields } = block.raw ?? {}
    // Their offsets hold only while the text stands.
    const annotations = shown.startsWith(block.text) ? (given?.filter(screen.isSafe) ?? []) : []
    for (const [annotation_index, annotation] of annotations.entries())
      this.#emit('output_text.annotation.added', { ...place, annotation_index, annotation })
    const part = toPart(block, shown, { ...screen.fields(fields), ...(given && { annotations }) })
    this.#emit(`${textEvent}.done`, { ...place, [field]: shown })
    this.#emit(`${partEvent}.done`, { ...place, part })
    this.#open?.item[list].push(part)
  }

  other({ raw }: OtherPiece): void {
    const item = this.context.screen.block(raw)
    this.#addItem(item)
    this.#endItem(item)
  }

  finish({ response, calls, usage, report }: Ending): Json {
    for (const call of calls) {
      const item: Json = { id: newId(`fc${OWN_ID}`), status: 'completed', ...toFunctionCall(call) }
      this.#addItem({ ...item, arguments: '', status: 'in_progress' })
      const place = { item_id: item.id, output_index: this.#output.length }
      this.#emit('function_call_arguments.delta', { ...place, delta: item.arguments })
      this.#emit('function_call_arguments.done', { ...place, name: item.name, arguments: item.arguments })
      this.#endItem(item)
    }
    this.#endOpenItem()
    const reason = INCOMPLETE[response.finishReason ?? '']
    const { inputTokens = 0, outputTokens = 0 } = response.usage ?? {}
    const whole = {
      ...this.#fields(),
      ...this.#begin(),
      status: reason ? 'incomplete' : 'completed',
      incomplete_details: reason ? { reason } : null,
      output: this.#output,
      usage: usage ?? {
        input_tokens: inputTokens,
        output_tokens: outputTokens,
        total_tokens: inputTokens + outputTokens,
      },
      ...report,
    }
    this.#emit(whole.status, { response: whole, ...report })
    return whole
  }

  #fields(): Json {
    const { body, reply, screen } = this.context
    const { output: _, output_text: __, ...head } = reply?.head ?? {}
    const echoed = ECHOED.filter((key) => key in body)
    for (const key of echoed) delete head[key]
    return { ...screen.fields(head), ...Object.fromEntries(echoed.map((key) => [key, body[key]])) }
  }

  /** Sends the first events, once, and gives the fields that name the response. */
  #begin(): Json {
    if (this.#head) return this.#head
    const { body, reply } = this.context
    const { id = newId(`resp${OWN_ID}`), model = body.model, created_at } = reply?.head ?? {}
    this.#head = { id, object: 'response', model, created_at: created_at ?? Math.floor(Date.now() / 1000) }
    const response = { ...this.#fields(), ...this.#head, status: 'in_progress', output: [], usage: null }
    this.#emit('created', { response })
    this.#emit('in_progress', { response })
    return this.#head
  }

  #startItem({ type, parent }: TextPiece): void {
    const item: Json =
      type === 'text'
        ? { id: parent?.id ?? newId(`msg${OWN_ID}`), type: 'message', role: 'assistant', content: [] }
        : { id: parent?.id ?? newId(`rs${OWN_ID}`), type: 'reasoning', summary: [] }
    this.#addItem({ ...item, phase: parent?.phase, ...(type === 'text' && { status: 'in_progress' }) })
    this.#open = { item, parent }
  }

  #startPart(): Json {
    const block = this.#block
    const item = this.#open?.item as Json
    const { list, partEvent } = kindOf(block.raw, block.type)
    item[list] ??= []
    this.#place = {
      item_id: item.id,
      output_index: this.#output.length,
      [`${list}_index`]: item[list].length,
    }
    this.#emit(`${partEvent}.added`, { ...this.#place, part: toPart(block, '', {}) })
    return this.#place
  }

  #endOpenItem(): void {
    if (!this.#open) return
    const { item, parent = { status: 'completed' } } = this.#open
    const { summary: _, content: __, ...fields } = parent
    this.#open = undefined
    this.#endItem({ ...this.context.screen.fields(fields), ...item })
  }

  #addItem(item: Json): void {
    this.#begin()
    this.#endOpenItem()
    this.#emit('output_item.added', { output_index: this.#output.length, item })
  }

  #endItem(item: Json): void {
    this.#emit('output_item.done', { output_index: this.#output.length, item })
    this.#output.push(item)
  }

  #emit(name: string, fields: Json): unknown {
    return this.context.emit({ type: `response.${name}`, sequence_number: this.#sequence++, ...fields })
  }
}
