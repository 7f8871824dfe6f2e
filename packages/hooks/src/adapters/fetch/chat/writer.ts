import { type Ending, newId, type Writer, type WriterContext } from '../wire/format.js'
import type { Json } from '../wire/json.js'
import type { TextPiece } from '../wire/turn.js'
import { TEXT_FIELDS, toToolCall } from './fields.js'

function finishReasonOf({ response, calls }: Ending, sent: string | undefined): string {
  const { finishReason } = response
  if (finishReason === 'length') return 'length'
  if (finishReason === 'content-filter') return sent ?? 'content_filter'
  // A model that is forced to call a tool ends in `stop`.
  if (calls.length) return sent ?? 'tool_calls'
  return !sent || sent === 'tool_calls' ? 'stop' : sent
}

/** Writes a guarded reply as Chat Completions. Unknown fields come in a stream's last chunk. */
export class ChatWriter implements Writer {
  readonly #texts: Json = {}
  #block: TextPiece = { type: 'text', text: '' }
  #field = 'content'
  #head: Json | undefined
  /** The JSON of a chunk up to its delta, which is the same for all. */
  #opening = ''

  constructor(readonly context: WriterContext) {}

  start(block: TextPiece): void {
    this.#block = block
    this.#field = block.raw?.field ?? (block.type === 'text' ? 'content' : 'reasoning_content')
  }

  delta(text: string): unknown {
    return this.#send(`{"${this.#field}":${JSON.stringify(text)}}`)
  }

  end(shown: string): void {
    this.context.screen.noteShown(this.#block.text, shown)
    this.#texts[this.#field] = (this.#texts[this.#field] ?? '') + shown
  }

  other(): void {}

  finish(ending: Ending): Json {
    const { body, reply, screen, emit } = this.context
    const { choices: _, usage: __, ...head } = reply?.head ?? {}
    const fields = screen.fields(reply?.extras.message ?? {})
    const finish_reason = finishReasonOf(ending, reply?.extras.choice.finish_reason ?? undefined)
    const choice = { ...screen.fields(reply?.extras.choice ?? {}), index: 0, finish_reason }
    const calls = ending.calls.map(toToolCall)
    for (const [index, call] of calls.entries())
      this.#send(JSON.stringify({ tool_calls: [{ index, ...call }] }))

    const begun = this.#begin()
    const last = { ...screen.fields(head), ...begun, ...ending.report }
    const usage = ending.usage ?? this.#ownUsage(ending)
    const isApart = body.stream_options?.include_usage
    const delta = Object.fromEntries(
      Object.entries(fields).filter(([key]) => !TEXT_FIELDS[key] && key !== 'role'),
    )
    emit({ ...last, choices: [{ ...choice, delta }], usage: isApart ? null : ending.usage })
    if (isApart) emit({ ...begun, ...ending.report, choices: [], usage })
    emit('[DONE]')

    const message = { role: 'assistant', content: calls.length ? null : '', ...fields, ...this.#texts }
    const choices = [{ ...choice, message: { ...message, ...(calls.length > 0 && { tool_calls: calls }) } }]
    return { ...last, object: 'chat.completion', choices, usage }
  }

  #ownUsage({ response: { usage } }: Ending): Json {
    const { inputTokens = 0, outputTokens = 0 } = usage ?? {}
    return {
      prompt_tokens: inputTokens,
      completion_tokens: outputTokens,
      total_tokens: inputTokens + outputTokens,
    }
  }

  /** Sends the first chunk, once, and gives the fields that every chunk has. */
  #begin(): Json {
    if (this.#head) return this.#head
    const { body, reply } = this.context
    const { id, created, model, system_fingerprint, service_tier } = reply?.head ?? {}
    this.#head = {
      id: id || newId('chatcmpl-'),
      object: 'chat.completion.chunk',
      created: created || Math.floor(Date.now() / 1000),
      model: model || body.model,
      system_fingerprint,
      service_tier,
    }
    this.#opening = `${JSON.stringify(this.#head).slice(0, -1)},"choices":[{"index":0,"finish_reason":null,"delta":`
    this.#send('{"role":"assistant"}')
    return this.#head
  }

  #send(deltaJson: string): unknown {
    this.#begin()
    return this.context.emit(`${this.#opening}${deltaJson}}]}`)
  }
}
