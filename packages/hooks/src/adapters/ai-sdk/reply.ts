import type {
  LanguageModelV4Citation,
  LanguageModelV4Content,
  LanguageModelV4GenerateResult,
  LanguageModelV4StreamPart,
  LanguageModelV4ToolCall,
  SharedV4ProviderMetadata,
} from '@ai-sdk/provider'
import type { ToolCall } from '../../core/messages.js'
import type { Channel, FinishReason, ModelPart } from '../../core/model.js'
import type { Layout, Slot } from './layout.js'
import { sealOf } from './seal.js'

export interface Block {
  type: Channel
  text: string
  /** The provider has ended it, so its metadata is whole. */
  ended?: boolean
  providerMetadata?: SharedV4ProviderMetadata
  citations?: LanguageModelV4Citation[]
}

export type Item = Block | Exclude<LanguageModelV4Content, { type: Channel }>

export const isBlock = (item: Item): item is Block => item.type === 'text' || item.type === 'reasoning'

export const isOwnCall = (item: Item): item is LanguageModelV4ToolCall =>
  item.type === 'tool-call' && !item.providerExecuted

export function toToolCall({
  toolCallId: id,
  toolName: name,
  input,
  providerMetadata,
}: LanguageModelV4ToolCall): ToolCall {
  const call = { id, name, ...(providerMetadata && { providerData: providerMetadata }) }
  try {
    // Models send an empty string for a tool that takes no arguments.
    return { ...call, input: JSON.parse(input.trim() || '{}') }
  } catch {
    return {
      ...call,
      input,
      problem: 'Invalid input: the arguments are not valid JSON. Send the call again.',
    }
  }
}

/** All that a provider sent in one attempt, unfiltered. */
export class Reply {
  readonly items: Item[] = []
  /** All but the content, in the shape of an unstreamed result. */
  readonly result: Partial<Omit<LanguageModelV4GenerateResult, 'content'>> = {}
  readonly #blocks = new Map<string, Block>()

  /** Takes an unstreamed result, and gives our parts for it. */
  addResult({ content, ...result }: LanguageModelV4GenerateResult): ModelPart[] {
    Object.assign(this.result, result)
    return content.flatMap((item) => {
      if (item.type !== 'text' && item.type !== 'reasoning') return this.add(item) ?? []
      this.items.push({ ...item, ended: true })
      return { type: item.type, text: item.text }
    })
  }

  /** Takes a part of a stream, and gives our part for it, if there is one. Throws an `error` part. */
  add(part: LanguageModelV4StreamPart): ModelPart | undefined {
    const { result } = this
    switch (part.type) {
      case 'text-start':
      case 'text-delta':
      case 'text-end':
        return this.#write('text', part)
      case 'reasoning-start':
      case 'reasoning-delta':
      case 'reasoning-end':
        return this.#write('reasoning', part)
      case 'tool-call':
      case 'tool-result':
      case 'tool-approval-request':
      case 'source':
      case 'file':
      case 'reasoning-file':
      case 'custom':
        this.items.push(part)
        return isOwnCall(part) ? { type: 'tool-call', ...toToolCall(part) } : undefined
      case 'stream-start':
        result.warnings = part.warnings
        return
      case 'response-metadata': {
        const { type: _, ...metadata } = part
        result.response = { ...result.response, ...metadata }
        return
      }
      case 'finish': {
        const { type: _, ...finish } = part
        Object.assign(result, finish)
        return
      }
      case 'error':
        throw part.error
    }
  }

  #write(type: Channel, part: { id: string; type: string; delta?: string } & Omit<Block, 'type' | 'text'>) {
    const key = `${type} ${part.id}`
    let block = this.#blocks.get(key)
    // Some providers use an id again for a later block.
    if (!block || block.ended) {
      block = { type, text: '' }
      this.#blocks.set(key, block)
      this.items.push(block)
    }
    block.text += part.delta ?? ''
    block.ended = part.type.endsWith('end')
    block.providerMetadata = part.providerMetadata ?? block.providerMetadata
    block.citations = part.citations
    return part.delta ? { type, text: part.delta } : undefined
  }

  /** Our last part, unless the stream was cut off before the provider's. */
  finish(): Extract<ModelPart, { type: 'finish' }> | undefined {
    const { finishReason, usage } = this.result
    if (!finishReason) return
    const { unified } = finishReason
    const reason: FinishReason = unified === 'error' || unified === 'interrupted' ? 'other' : unified
    return {
      type: 'finish',
      reason,
      usage: { inputTokens: usage?.inputTokens?.total, outputTokens: usage?.outputTokens?.total },
      providerData: this.#layout(),
    }
  }

  #layout(): Layout | undefined {
    const slots = this.items.flatMap((item): Slot | [] => {
      const providerOptions = item.providerMetadata
      if (isBlock(item)) return { type: item.type, seal: sealOf(item.text), providerOptions }
      if (item.type === 'custom') return { type: 'custom', kind: item.kind, providerOptions }
      return isOwnCall(item) ? { type: 'tool-call', id: item.toolCallId } : []
    })
    return this.items.some((item) => item.providerMetadata) ? { version: 1, slots } : undefined
  }
}
