import type {
  LanguageModelV4Citation,
  LanguageModelV4Content,
  LanguageModelV4GenerateResult,
  LanguageModelV4StreamPart,
  LanguageModelV4ToolCall,
  SharedV4ProviderMetadata,
} from '@ai-sdk/provider'
import type { ToolCall } from '../../core/messages.js'
import type { Channel, ModelPart } from '../../core/model.js'
import { parseArguments } from '../../host/arguments.js'
import { claimCallId } from '../../host/call-ids.js'
import { isFailedFinish } from '../../host/finish.js'
import { type Block, isBlock } from '../../host/relay.js'
import { sealOf } from '../../host/seal.js'
import type { Layout, Slot } from './layout.js'
import { ProviderTools } from './provider-tools.js'

export interface ReplyBlock extends Block {
  providerMetadata?: SharedV4ProviderMetadata
  citations?: LanguageModelV4Citation[]
}

export type Other = Exclude<LanguageModelV4Content, { type: Channel }>

type Item = ReplyBlock | Other

export const isOwnCall = (item: Item): item is LanguageModelV4ToolCall =>
  item.type === 'tool-call' && !item.providerExecuted

export const toToolCall = (call: LanguageModelV4ToolCall): ToolCall => ({
  id: call.toolCallId,
  name: call.toolName,
  ...parseArguments(call.input),
  ...(call.providerMetadata && { providerData: call.providerMetadata }),
})

/** All that a provider sent in one attempt, unfiltered. */
export class Reply {
  readonly items: Item[] = []
  /** All but the content, in the shape of an unstreamed result. */
  readonly result: Partial<Omit<LanguageModelV4GenerateResult, 'content'>> = {}
  readonly #providerTools = new ProviderTools()
  readonly #callIds = new Set<string>()
  readonly #blocks = new Map<string, ReplyBlock>()

  /** The calls and results of tools. */
  get toolItems(): Other[] {
    return this.items.filter((item) => item.type === 'tool-call' || item.type === 'tool-result')
  }

  /** Takes an unstreamed result, and gives our parts for it. Items appear one by one, as in a stream. */
  *addResult({ content, ...result }: LanguageModelV4GenerateResult): Generator<ModelPart> {
    Object.assign(this.result, result)
    for (const item of content) {
      if (isBlock(item)) this.items.push({ ...item, ended: true })
      const part = isBlock(item) ? { type: item.type, text: item.text } : this.add(item as Other)
      if (part) yield part
    }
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
        if (isOwnCall(part)) return this.#call(part)
        this.items.push(part)
        return this.#providerTools.read(part)
      case 'raw':
        return this.#providerTools.read(part)
      case 'tool-input-start':
        return { type: 'progress' }
      case 'tool-input-delta':
        return { type: 'progress', text: part.delta }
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

  #call(part: LanguageModelV4ToolCall): ModelPart {
    const call = { ...part, toolCallId: claimCallId(part.toolCallId, this.#callIds) }
    this.items.push(call)
    return { type: 'tool-call', ...toToolCall(call) }
  }

  #write(
    type: Channel,
    part: { id: string; type: string; delta?: string } & Omit<ReplyBlock, 'type' | 'text'>,
  ) {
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

  /** Our last part. A stream that closed before the provider's own is a failure. */
  finish(): Extract<ModelPart, { type: 'finish' }> {
    const { finishReason, usage } = this.result
    const { unified = 'interrupted', raw } = finishReason ?? {}
    // AI SDK 6 reports a stream that closed early as `other`, with no reason from the provider.
    const isCut = unified === 'interrupted' || (unified === 'other' && !raw && this.#blocks.size > 0)
    const cachedInputTokens = usage?.inputTokens?.cacheRead
    return {
      type: 'finish',
      reason: isCut || isFailedFinish(raw) ? 'error' : unified,
      usage: {
        inputTokens: usage?.inputTokens?.total,
        outputTokens: usage?.outputTokens?.total,
        ...(!!cachedInputTokens && { cachedInputTokens }),
      },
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
