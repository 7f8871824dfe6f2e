import type { Channel } from '../core/model.js'

/** A run of text or reasoning as the provider wrote it. It grows while the provider streams. */
export interface Block {
  type: Channel
  text: string
  ended?: boolean
}

/** Writes a reply in a host's own form. One block is open at a time. */
export interface ReplyWriter<Own extends Block, Other> {
  /** A block is only a `Block` where the provider wrote none, as for a cache hit. */
  start(block: Own | Block): void
  /** A promise means that the reader is behind. */
  delta(text: string): unknown
  /** `shown` is all the text that the block was given. */
  end(shown: string): void
  other(item: Other): void
}

export const isBlock = <Item extends { type: string }>(item: Item): item is Item & Block =>
  item.type === 'text' || item.type === 'reasoning'

/**
 * Gives a host a reply in the provider's own order of blocks, but with the text that the stack released.
 * Nothing else goes ahead of that text, so an attempt that is retried or refused leaves nothing behind.
 */
export class Relay<Own extends Block, Other extends { type: string }> {
  /** Whether a layer has changed any text or reasoning. */
  isChanged = false
  #items: readonly (Own | Other)[] = []
  #next = 0
  #open: Block | undefined
  #shown = ''
  readonly #unwritten: Record<Channel, string> = { text: '', reasoning: '' }

  constructor(readonly writer: ReplyWriter<Own, Other>) {}

  /** Follows the items of another attempt, which go on growing. Without any, it forgets a failed attempt. */
  follow(items?: readonly (Own | Other)[]): void {
    this.#items = []
    if (items) this.flush()
    this.#items = items ?? []
    this.#next = 0
  }

  /** Takes text that the stack has released. */
  write(type: Channel, text: string): unknown {
    const unwritten = this.#unwritten
    unwritten[type] += text
    let behind: unknown
    while (unwritten.text || unwritten.reasoning) {
      const block = this.#open ?? this.#advance()
      if (!block) break
      behind = this.#fill(block) ?? behind
      if (!this.#isFull(block)) break
      this.#close(block)
    }
    return behind
  }

  /** Writes all that is left of the reply. */
  flush(): void {
    for (let block = this.#open ?? this.#advance(); block; block = this.#advance()) {
      this.#fill(block)
      this.#close(block)
    }
  }

  /** Writes the items before the next block, and opens it. */
  #advance(): Block | undefined {
    while (this.#next < this.#items.length) {
      const item = this.#items[this.#next++] as Own | Other
      if (isBlock(item)) return this.#start(item)
      this.writer.other(item as Other)
    }
    const type = (['reasoning', 'text'] as const).find((type) => this.#unwritten[type])
    return type && this.#start({ type, text: '', ended: true })
  }

  #start(block: Block): Block {
    this.#open = block
    this.#shown = ''
    this.writer.start(block)
    return block
  }

  /** Each block takes as much text as it had, and the last of its type takes the rest. */
  #fill({ type, text: original }: Block): unknown {
    const text = this.#unwritten[type]
    let room = this.#hasLater(type) ? Math.max(0, original.length - this.#shown.length) : text.length
    if ((text.codePointAt(room - 1) ?? 0) > 0xffff) room++
    const delta = text.slice(0, room)
    this.#unwritten[type] = text.slice(room)
    this.#shown += delta
    return delta ? this.writer.delta(delta) : undefined
  }

  #hasLater(type: Channel): boolean {
    for (let index = this.#next; index < this.#items.length; index++)
      if (this.#items[index]?.type === type) return true
    return false
  }

  /** The engine releases all reasoning before the text after it, but filters may hold text past later reasoning. */
  #isFull({ type, text, ended }: Block): boolean {
    if (this.#unwritten.text) return true
    if (!this.#unwritten.reasoning) return false
    return type === 'reasoning' || (!!ended && this.#shown.length >= text.length)
  }

  #close(block: Block): void {
    this.#open = undefined
    this.isChanged ||= this.#shown !== block.text
    this.writer.end(this.#shown)
  }
}
