import type { LanguageModelV4StreamPart, SharedV4ProviderMetadata } from '@ai-sdk/provider'
import type { Channel } from '../../core/model.js'
import { mapTextFields, withoutText } from './provider-fields.js'
import { type Block, type Item, isBlock, isOwnCall, type Reply, toToolCall } from './reply.js'
import { sealOf } from './seal.js'

/** Hands a part to the host. A promise means that its reader is behind. */
export type Send = (part: LanguageModelV4StreamPart) => unknown

interface OpenBlock {
  id: string
  block: Block
  shown: string
}

/**
 * Gives the host a reply in the provider's own shape and order, but with the text that the stack released.
 * Nothing else goes ahead of that text, so an attempt that is retried or refused leaves nothing behind.
 */
export class Relay {
  reply: Reply | undefined
  /** Whether a layer has changed any text or reasoning. */
  changed = false
  #next = 0
  #ids = 0
  readonly #open: Record<Channel, OpenBlock[]> = { text: [], reasoning: [] }

  constructor(
    readonly send: Send,
    readonly mask: <T>(data: T) => T,
  ) {}

  /** Follows another attempt, or none. */
  follow(reply: Reply | undefined): void {
    if (reply) this.#closeAll()
    this.reply = reply
    this.#next = 0
  }

  /** Shares released text among the provider's blocks: each takes as much as it had, and the last the rest. */
  write(type: Channel, text: string): unknown {
    while (type === 'text' && this.#open.reasoning[0]?.block.ended) this.#close('reasoning')
    const queue = this.#open[type]
    let behind: unknown
    while (text) {
      if (!queue.length) this.#advance(this.#find(type) + 1)
      const open = queue[0] ?? this.#start({ type, text: '', ended: true })
      const isLast = queue.length === 1 && this.#find(type) < 0
      let room = isLast ? text.length : Math.max(0, open.block.text.length - open.shown.length)
      if ((text.codePointAt(room - 1) ?? 0) > 0xffff) room++
      const delta = text.slice(0, room)
      open.shown += delta
      if (delta) behind = this.send({ type: `${type}-delta`, id: open.id, delta })
      text = text.slice(room)
      if (text) this.#close(type)
    }
    return behind
  }

  /** Sends all that is left of the reply, except the calls to the host's tools. */
  flush(): void {
    this.#advance(this.reply?.items.length ?? 0)
    this.#closeAll()
  }

  /** A provider's metadata, as far as the reader may see it. */
  metadata(metadata: SharedV4ProviderMetadata | undefined) {
    return this.changed ? withoutText(metadata) : this.#unmasked(metadata)
  }

  /** Drops the fields that masking would change. It may restore real values, and the host sends metadata back. */
  #unmasked(metadata: SharedV4ProviderMetadata | undefined) {
    return mapTextFields(metadata, (value) =>
      JSON.stringify(this.mask(value)) === JSON.stringify(value) ? value : undefined,
    )
  }

  #find(type: Channel): number {
    const items = this.reply?.items ?? []
    for (let index = this.#next; index < items.length; index++) if (items[index]?.type === type) return index
    return -1
  }

  #advance(end: number): void {
    for (; this.#next < end; this.#next++) {
      const item = this.reply?.items[this.#next] as Item
      if (isBlock(item)) this.#start(item)
      else if (!isOwnCall(item)) {
        this.send({
          ...this.#masked(item),
          providerMetadata: this.#unmasked(item.providerMetadata),
        })
      }
    }
  }

  #masked<Part extends Exclude<Item, Block>>(part: Part): Part {
    if (part.type === 'tool-result') return { ...part, result: this.mask(part.result) }
    if (part.type === 'tool-call')
      return { ...part, input: JSON.stringify(this.mask(toToolCall(part).input)) }
    if (part.type !== 'source') return part
    const { type, sourceType, id, providerMetadata: _, ...texts } = part
    return { ...part, ...this.mask(texts) }
  }

  #start(block: Block): OpenBlock {
    const open = { id: `${block.type}-${this.#ids++}`, block, shown: '' }
    this.#open[block.type].push(open)
    this.send({ type: `${block.type}-start`, id: open.id })
    return open
  }

  #close(type: Channel): void {
    const { id, block, shown } = this.#open[type].shift() as OpenBlock
    const changed = shown !== block.text
    this.changed ||= changed
    let providerMetadata = this.metadata(block.providerMetadata)
    // The host sends back what it was shown. The seal lets the next step tell whether the signature still fits.
    if (type === 'reasoning' && changed && providerMetadata)
      providerMetadata = { stockpilot: { seal: sealOf(block.text) }, ...providerMetadata }
    const citations = block.citations?.map(({ source, citedText, ...offsets }) => ({
      source: { ...this.#masked(source), providerMetadata: this.metadata(source.providerMetadata) },
      ...(citedText && { citedText: this.mask(citedText) }),
      ...(!changed && offsets),
    }))
    this.send({ type: `${type}-end`, id, providerMetadata, ...(citations && { citations }) })
  }

  #closeAll(): void {
    for (const type of ['reasoning', 'text'] as const) while (this.#open[type].length) this.#close(type)
  }
}
