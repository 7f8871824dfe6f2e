import { generateId, type UIMessageChunk } from 'ai'
import type { Channel } from '../../core/model.js'

/** Ends each block in the text that the stack reads, so that filters let the block go and two never run together. */
export const SEPARATOR = '\n\n'

/** One text or reasoning part of the answer. */
export interface Block {
  channel: Channel
  id: string
  /** The line breaks that the route wrote in it. */
  breaks: number
  /** Whether a separator follows it. The last block of a channel has none, and takes whatever layers add. */
  isEnded: boolean
  /** Fields for the chunk that closes it, such as a signature. */
  closing: object
}

export const newBlock = (channel: Channel): Block => ({
  channel,
  id: generateId(),
  breaks: 0,
  isEnded: false,
  closing: {},
})

/**
 * Writes the route's answer in its own order, but with the text that the stack releases. A layer changes the
 * length of a text far more often than its lines, so a block is found again by counting line breaks.
 */
export class Reply {
  readonly #send: (chunk: UIMessageChunk) => unknown
  #queue: (Block | UIMessageChunk)[] = []
  /** Set once the first block of the queue has begun: the line breaks that it has been given. */
  #open: { breaks: number } | undefined
  readonly #unwritten = { text: '', reasoning: '' }
  /** What is left of a separator whose first line break has closed its block. */
  readonly #toSkip = { text: false, reasoning: false }

  constructor(send: (chunk: UIMessageChunk) => unknown) {
    this.#send = send
  }

  /** Adds a block, or a chunk that must wait for the text before it. A promise means that the reader is behind. */
  add(item: Block | UIMessageChunk): unknown {
    this.#queue.push(item)
    return this.#drain({ isLast: false })
  }

  /** Takes text that the stack has released. */
  write(channel: Channel, text: string): unknown {
    this.#unwritten[channel] += text
    return this.#drain({ isLast: false })
  }

  /** Forgets an attempt of which the reader has seen no text. */
  restart(): void {
    this.#queue = []
  }

  /** Writes all that is left. */
  flush(): void {
    this.#drain({ isLast: true })
    // Such as a cached answer, or a disclaimer after a tool.
    for (const channel of ['reasoning', 'text'] as const) {
      this.#queue.push(newBlock(channel))
      this.#drain({ isLast: true })
    }
  }

  #drain({ isLast }: { isLast: boolean }): unknown {
    let behind: unknown
    for (let item = this.#queue[0]; item; item = this.#queue[0]) {
      if ('channel' in item) {
        const { text, isFull } = this.#take(item)
        if (text) behind = this.#delta(item, text)
        if (!isFull && !isLast) break
        this.#close(item)
      } else behind = this.#send(item)
      this.#queue.shift()
    }
    return behind
  }

  /** Takes the released text that belongs to a block. */
  #take(block: Block): { text: string; isFull: boolean } {
    const { channel } = block
    let text = this.#unwritten[channel]
    if (text && this.#toSkip[channel]) {
      text = text.replace(/^\n/, '')
      this.#toSkip[channel] = false
    }
    let end = -1
    if (block.isEnded) {
      let breaks = this.#open?.breaks ?? 0
      do end = text.indexOf('\n', end + 1)
      while (end >= 0 && breaks++ < block.breaks)
    }
    this.#unwritten[channel] = end < 0 ? '' : text.slice(end + 1)
    this.#toSkip[channel] ||= end >= 0
    return { text: end < 0 ? text : text.slice(0, end), isFull: end >= 0 }
  }

  #delta(block: Block, delta: string): unknown {
    const { channel, id } = block
    if (!this.#open) this.#send({ type: `${channel}-start`, id })
    this.#open ??= { breaks: 0 }
    this.#open.breaks += countBreaks(delta)
    return this.#send({ type: `${channel}-delta`, id, delta })
  }

  #close({ channel, id, closing }: Block): void {
    // Reasoning may be empty, and still have a signature that the provider wants back.
    const isKept = channel === 'reasoning' && 'providerMetadata' in closing
    if (!this.#open && isKept) this.#send({ type: 'reasoning-start', id })
    if (this.#open || isKept) this.#send({ ...closing, type: `${channel}-end`, id })
    this.#open = undefined
  }
}

export const countBreaks = (text: string) => text.split('\n').length - 1
