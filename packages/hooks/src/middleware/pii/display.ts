import type { Context, TextFilter } from '../../core/middleware.js'
import type { Channel } from '../../core/model.js'
import type { Span } from '../../detect/base/kind.js'
import { placeholderFor } from '../../detect/placeholder.js'
import { createSpanStream } from '../../detect/stream.js'
import { type Address, isContact } from '../../text/address-reader.js'
import { Replacer, type Surroundings } from '../../text/replacer.js'
import type { Conversation } from './conversation.js'
import { mapData } from './data.js'
import { isValue } from './finder.js'
import { replaceAll } from './pieces.js'
import { type Item, refuse, report, type Tally } from './report.js'
import { partialMask, plainValue } from './values.js'
import type { Entry } from './vault.js'

/** The rest of a word, which closes a bracket or a quotation, or is too long to tell. */
const MAY_CLOSE_PAIR = /^\S*[)\]}"']|^\S{64}/

/** A person sees the address end here. A renderer does not, until a space follows. */
const seemsEnded = ({ form, text, ended }: Address) => ended || (form === 'bare' && text.endsWith(','))

const LINK_TARGET = /^\([^\s):/#.]{0,24}[:/#.]/

/** Whether what looks like a mangled placeholder is a link, as `[Card 1](…)` is, or a name in code, as `CARD_1` is. */
function isModelsOwn(written: string, { structure, after }: Surroundings): boolean {
  if (/^\[\w+_\d+]$/.test(written) && written === written.toUpperCase()) return false
  const isLink = /^\[[^_]*$/.test(written) && /^[([]/.test(after)
  return isLink || (!!structure.fence && !structure.json)
}

/** A value as it may stand in a place, or nothing where a renderer would send it away. */
function placed(value: string, kind: string, { structure, after }: Surroundings): string | undefined {
  const addresses = structure.addresses.filter(
    ({ ended }) => ended !== 'unless-paired' || MAY_CLOSE_PAIR.test(after),
  )
  const sending = addresses.filter((address) => !isContact(address))
  if (sending.length) return sending.every(seemsEnded) ? ` ${value}` : undefined
  // A space or a bracket would end a link's target.
  return kind === 'phone' && addresses.some(({ form }) => form !== 'bare')
    ? value.replace(/[\s()]/g, '')
    : value
}

/** Words text for the reader: their own values, and a mask in place of anyone else's. */
class Display {
  #restored: Tally | undefined
  #masked: Tally | undefined

  /** A value of `vouchedKinds` that this run does not know is one that a server has chosen to show. */
  constructor(
    readonly ctx: Context<Conversation>,
    readonly vouchedKinds: readonly string[] = [],
  ) {}

  value({ kind }: Span, written: string, around: Surroundings): string | undefined {
    const { vault, vouched } = this.ctx.state
    const value = plainValue(kind, written, around.structure)
    const isOwn = vouched.isAll || this.vouchedKinds.includes(kind)
    const entry = { ...(vault.byValue(kind, value) ?? { kind, isOwn }), value }
    const text = this.#shown(entry, around) || this.#mask(entry, around)
    return text === value ? undefined : text
  }

  placeholder(span: Span, written: string, around: Surroundings): string | undefined {
    const { vault } = this.ctx.state
    const entry = vault.byPlaceholder(span) ?? vault.wholeOf(span)
    if (!entry || isModelsOwn(written, around)) return undefined
    const shown = this.#shown(entry, around)
    const { kind, value } = entry.whole ?? entry
    if (shown) this.#restored = (this.#restored ?? new Map()).set(value, kind)
    const text = shown || this.#mask(entry, around)
    const isLinkText = written.startsWith('[') && LINK_TARGET.test(around.after)
    return isLinkText && text !== placeholderFor(kind) ? `[${text}]` : text
  }

  report(): void {
    report(this.ctx, 'restored', this.#restored)
    report(this.ctx, 'masked', this.#masked)
  }

  /** The value, if the reader may see it here. */
  #shown({ kind, value, isOwn, whole }: Omit<Entry, 'placeholder' | 'number'>, around: Surroundings) {
    const isShown = (isOwn || whole?.isOwn) && this.ctx.state.policy.actionFor(kind) === 'placeholder'
    return isShown && placed(value, kind, around)
  }

  #mask({ kind, value }: Item, around: Surroundings): string {
    this.#masked = (this.#masked ?? new Map()).set(value, kind)
    const isPartial = this.ctx.state.policy.actionFor(kind) === 'partial'
    return (isPartial && placed(partialMask(kind, value), kind, around)) || placeholderFor(kind)
  }
}

/** What the run's earlier model calls have said. The reader gets it all as one text, so an address may span calls. */
function saidSinceQuestion({ messages }: Context, channel: Channel): string {
  let said = ''
  for (let index = messages.length - 1; index >= 0 && messages[index]?.role !== 'user'; index--) {
    const message = messages[index]
    if (message?.role === 'assistant')
      said = (channel === 'text' ? message.content : (message.reasoning ?? '')) + said
  }
  return said
}

export function displayText(ctx: Context<Conversation>, channel: Channel): TextFilter {
  const { finder, policy, vouched } = ctx.state
  const display = new Display(ctx, vouched.kinds)
  const stream = createSpanStream(finder.detector)
  const replacer = new Replacer<Span>(
    (span, written, around) => {
      if (!isValue(span)) return display.placeholder(span, written, around)
      if (policy.actionFor(span.kind) === 'block') refuse(ctx, 'answer', span.kind)
      return display.value(span, written, around)
    },
    saidSinceQuestion(ctx, channel),
  )
  return {
    push(chunk) {
      const { text, spans } = stream.push(chunk)
      return text && replacer.push(text, spans)
    },
    flush() {
      const { text, spans } = stream.flush()
      const rest = replacer.end(text, spans)
      display.report()
      return rest
    },
  }
}

/** A placeholder in a tool's data is not restored: it is another conversation's, or the tool never had the value. */
export function displayData(data: unknown, ctx: Context<Conversation>): unknown {
  const { finder, vault } = ctx.state
  const display = new Display(ctx)
  const shown = replaceAll(
    finder,
    (rewrite) => mapData(data, rewrite),
    (span, written, around) => {
      if (isValue(span)) return display.value(span, written, around)
      if (!vault.byPlaceholder(span)) return undefined
      // Within a model call, this is the data of a tool that the provider has run, out of any layer's reach.
      if (ctx.progress) ctx.flag('placeholder_in_provider_tool')
      return placeholderFor(span.kind)
    },
  )
  display.report()
  return shown ?? data
}
