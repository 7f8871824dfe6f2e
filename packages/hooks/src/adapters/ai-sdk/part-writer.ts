import type { LanguageModelV4StreamPart, SharedV4ProviderMetadata } from '@ai-sdk/provider'
import type { Run } from '../../core/pipeline.js'
import { isUnmaskedBy } from '../../host/copies.js'
import type { AdmittedCall } from '../../host/handover.js'
import { Relay, type ReplyWriter } from '../../host/relay.js'
import { sealOf } from '../../host/seal.js'
import { withoutText } from './provider-fields.js'
import { isOwnCall, type Other, type ReplyBlock, toToolCall } from './reply.js'

/** Hands a part to the host. A promise means that its reader is behind. */
export type Send = (part: LanguageModelV4StreamPart) => unknown

/** Writes a guarded reply as the AI SDK's stream parts. */
export class PartWriter implements ReplyWriter<ReplyBlock, Other> {
  readonly relay = new Relay(this)
  /** Set once the response is known. The mark stays in the app's history, even if it prunes tools' results. */
  isUntrusted = false
  #block: ReplyBlock = { type: 'text', text: '' }
  #id = ''
  #count = 0
  readonly #written = new Set<Other>()

  constructor(
    readonly send: Send,
    readonly run: Run,
  ) {}

  start(block: ReplyBlock): void {
    this.#block = block
    this.#id = `${block.type}-${this.#count++}`
    this.send({ type: `${block.type}-start`, id: this.#id })
  }

  delta(delta: string): unknown {
    return this.send({ type: `${this.#block.type}-delta`, id: this.#id, delta })
  }

  end(shown: string): void {
    const block = this.#block
    const isChanged = shown !== block.text
    let providerMetadata = this.metadata(block.providerMetadata)
    // The host sends back what it was shown. The seal tells a later step whether signatures and ids still fit.
    if (isChanged && providerMetadata)
      providerMetadata = { stockpilot: { seal: sealOf(block.text) }, ...providerMetadata }
    if (this.isUntrusted)
      providerMetadata = {
        ...providerMetadata,
        stockpilot: { ...providerMetadata?.stockpilot, isUntrusted: true },
      }
    const citations = block.citations?.map(({ source, citedText, ...offsets }) => ({
      source: { ...this.#masked(source), providerMetadata: this.metadata(source.providerMetadata) },
      ...(citedText && { citedText: this.mask(citedText) }),
      ...(!isChanged && offsets),
    }))
    this.send({ type: `${block.type}-end`, id: this.#id, providerMetadata, ...(citations && { citations }) })
  }

  /** Calls to the host's own tools wait for `call`. */
  other(item: Other): void {
    if (isOwnCall(item) || this.#written.has(item)) return
    this.#written.add(item)
    const providerMetadata = withoutText(item.providerMetadata, isUnmaskedBy(this.mask))
    this.send({ ...this.#masked(item), providerMetadata })
  }

  /** Sends an admitted call, with the mark that finds its run again. Each stack around the model adds its own. */
  call({ id, name: toolName, inputText: input, providerData }: AdmittedCall, mark: string | undefined): void {
    const metadata = this.metadata(providerData as SharedV4ProviderMetadata | undefined)
    const steps = [metadata?.stockpilot?.steps ?? [], mark ?? []].flat()
    this.send({ type: 'tool-input-start', id, toolName })
    this.send({ type: 'tool-input-delta', id, delta: input })
    this.send({ type: 'tool-input-end', id })
    const providerMetadata = { ...metadata, stockpilot: { steps } }
    this.send({ type: 'tool-call', toolCallId: id, toolName, input, providerMetadata })
  }

  /** A provider's metadata, as far as the reader may see it. */
  metadata(metadata: SharedV4ProviderMetadata | undefined) {
    return withoutText(metadata, this.relay.isChanged ? undefined : isUnmaskedBy(this.mask))
  }

  readonly mask = <T>(data: T) => this.run.mask(data) as T

  #masked<Part extends Other>(part: Part): Part {
    if (part.type === 'tool-result') return { ...part, result: this.mask(part.result) }
    if (part.type === 'tool-call')
      return { ...part, input: JSON.stringify(this.mask(toToolCall(part).input)) }
    if (part.type !== 'source') return part
    const { type, sourceType, id, providerMetadata: _, ...texts } = part
    return { ...part, ...this.mask(texts) }
  }
}
