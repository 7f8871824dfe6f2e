import { writeCall } from '../wire/calls.js'
import { type Ending, newId, type Writer, type WriterContext } from '../wire/format.js'
import type { Json } from '../wire/json.js'
import type { OtherPiece, TextPiece } from '../wire/turn.js'
import { signatureFor } from './signature.js'
import { toToolUse } from './tool-use.js'

function stopReasonOf({ response: { finishReason }, calls }: Ending, sent: string | undefined): string {
  if (finishReason === 'length') return sent ?? 'max_tokens'
  if (finishReason === 'content-filter') return 'refusal'
  if (calls.length) return 'tool_use'
  return !sent || sent === 'tool_use' ? 'end_turn' : sent
}

/** Writes a guarded reply as Anthropic's Messages. */
export class AnthropicWriter implements Writer {
  readonly #content: Json[] = []
  #block: TextPiece = { type: 'text', text: '' }
  #head: Json | undefined

  constructor(readonly context: WriterContext) {}

  start(block: TextPiece): void {
    this.#block = block
    this.#startBlock(
      block.type === 'text' ? { type: 'text', text: '' } : { type: 'thinking', thinking: '', signature: '' },
    )
  }

  delta(text: string): unknown {
    return this.#delta(
      this.#block.type === 'text' ? { type: 'text_delta', text } : { type: 'thinking_delta', thinking: text },
    )
  }

  end(shown: string): void {
    const { screen } = this.context
    const block = this.#block
    screen.noteShown(block.text, shown)
    const { text: _, thinking: __, citations: cited, ...fields } = block.raw ?? {}
    if (block.type === 'text') {
      const citations = cited?.filter(screen.isSafe) ?? cited
      for (const citation of citations ?? []) this.#delta({ type: 'citations_delta', citation })
      this.#stopBlock({ ...screen.fields(fields), type: 'text', text: shown, citations })
    } else {
      const signature = signatureFor(block, shown)
      this.#delta({ type: 'signature_delta', signature })
      this.#stopBlock({ ...screen.fields(fields), type: 'thinking', thinking: shown, signature })
    }
  }

  other({ raw }: OtherPiece): void {
    const block = this.context.screen.block(raw)
    this.#wholeBlock(block, block.input && JSON.stringify(block.input))
  }

  finish(ending: Ending): Json {
    const { reply, screen, emit } = this.context
    for (const call of ending.calls) this.#wholeBlock(toToolUse(call), writeCall(call).text)
    const { inputTokens = 0, outputTokens = 0 } = ending.response.usage ?? {}
    const usage = ending.usage ?? { input_tokens: inputTokens, output_tokens: outputTokens }
    const stop = {
      stop_reason: stopReasonOf(ending, reply?.head.stop_reason ?? undefined),
      stop_sequence: reply?.head.stop_sequence ?? null,
    }
    const head = this.#begin()
    const delta = { ...screen.fields(reply?.extras.delta ?? {}), ...stop }
    emit({
      ...screen.fields(reply?.extras.fields ?? {}),
      type: 'message_delta',
      delta,
      usage,
      ...ending.report,
    })
    emit({ type: 'message_stop' })
    return {
      ...screen.fields(reply?.head ?? {}),
      ...head,
      content: this.#content,
      ...stop,
      usage,
      ...ending.report,
    }
  }

  /** Sends the first event, once, and gives the fields that name the message. */
  #begin(): Json {
    if (this.#head) return this.#head
    const { body, reply, screen, emit } = this.context
    const { id = newId('msg_'), model = body.model, usage, ...fields } = reply?.head ?? {}
    this.#head = { id, type: 'message', role: 'assistant', model }
    const empty = { content: [], stop_reason: null, stop_sequence: null }
    const counted = { input_tokens: 0, ...usage, output_tokens: 0 }
    emit({
      type: 'message_start',
      message: { ...screen.fields(fields), ...this.#head, ...empty, usage: counted },
    })
    return this.#head
  }

  #wholeBlock(block: Json, inputJson: string | undefined): void {
    this.#startBlock(inputJson ? { ...block, input: {} } : block)
    if (inputJson) this.#delta({ type: 'input_json_delta', partial_json: inputJson })
    this.#stopBlock(block)
  }

  #startBlock(block: Json): void {
    this.#begin()
    this.context.emit({ type: 'content_block_start', index: this.#content.length, content_block: block })
  }

  #delta(delta: Json): unknown {
    return this.context.emit({ type: 'content_block_delta', index: this.#content.length, delta })
  }

  #stopBlock(block: Json): void {
    this.context.emit({ type: 'content_block_stop', index: this.#content.length })
    this.#content.push(block)
  }
}
