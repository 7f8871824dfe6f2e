import type { ToolCall } from '../../core/messages.js'
import type { Context } from '../../core/middleware.js'
import type { ModelResponse } from '../../core/model.js'
import type { ToolResult } from '../../core/tool.js'
import type { Span } from '../../detect/base/kind.js'
import { placeholderFor } from '../../detect/placeholder.js'
import { type Replace, replaceIn, type Surroundings } from '../../text/replacer.js'
import { isBrowserTool } from './browser.js'
import type { Conversation } from './conversation.js'
import { mapData } from './data.js'
import { isValue } from './finder.js'
import { mapList, withField } from './messages.js'
import { report, type Tally, withhold } from './report.js'
import { isExact, partialMask } from './values.js'

/** As `Replace`, with the whole of the string that the span is in. */
type ReplaceInInput = (...details: [...Parameters<Replace<Span>>, text: string]) => string | undefined

const mapInput = (input: unknown, { finder }: Conversation, replace: ReplaceInInput) =>
  mapData(input, (text, context) =>
    replaceIn(text, finder.find(text, context), (span, written, around) =>
      replace(span, written, around, text),
    ),
  )

/** A value as a tool needs it: in a URL's path or query, escaped. */
function forTool(value: string, { structure }: Surroundings): string {
  const isInUrl = /^\w+:\/\/[^/?#]*[/?#]/.test(structure.address?.text ?? '')
  return isInUrl ? encodeURIComponent(value) : value
}

/** Takes this run's placeholders out of a response's calls: values for the tools in `revealTo`, masks for the rest. */
export function resolveCalls(response: ModelResponse, ctx: Context<Conversation>): ModelResponse {
  const { state } = ctx
  const restored: Tally = new Map()
  const toolCalls = mapList(response.toolCalls, (call) => {
    const isRevealed = state.policy.settings.revealTo.includes(call.name)
    const input = mapInput(call.input, state, (span, _, around) => {
      const entry = state.vault.byPlaceholder(span)
      if (!entry) return undefined
      if (isRevealed) restored.set(entry.value, entry.kind)
      else state.readings.typedMasks.delete(entry.kind)
      return isRevealed ? forTool(entry.value, around) : placeholderFor(entry.kind)
    })
    if (input !== call.input) state.readings.written.set(input, call.input)
    return withField(call, 'input', input)
  })
  report(ctx, 'restored', restored)
  return withField(response, 'toolCalls', toolCalls)
}

/** Whether a placeholder or a mask that this run did not give out is in a value's place, and not just text. */
function standsForValue(span: Span, written: string, text: string, state: Conversation): boolean {
  if (span.number)
    return isExact(span, written) || (state.vault.isForeign(span) && state.hiddenKinds.has(span.kind))
  if (!isExact(span, written) || state.policy.masks(span.kind) || state.readings.typedMasks.has(span.kind))
    return false
  return text === written || state.hiddenKinds.has(span.kind)
}

/**
 * Whether what looks personal in a call is not, so that the call should run: a public name under a key such as
 * `full_name`, or a number that the conversation showed to be something else, such as an order's.
 */
function isLookAlike(kind: string, value: string, state: Conversation): boolean {
  if (state.vault.byValue(kind, value) || state.policy.masks(kind)) return false
  return kind === 'name' || (state.finder.isEvident(value) && state.hasShown(value))
}

/** The values whose partial masks an input holds. The model reads them in earlier answers, and may take one for the value. */
function partialMasksIn(input: unknown, { vault, policy }: Conversation): Tally {
  const tally: Tally = new Map()
  mapData(input, (text) => {
    for (const { kind, value } of text.includes('**') ? vault.entries : [])
      if (policy.actionFor(kind) === 'partial' && text.includes(partialMask(kind, value)))
        tally.set(value, kind)
    return text
  })
  return tally
}

/** The values that the model put into a call by their placeholders. */
function askedFor(call: ToolCall, state: Conversation): Tally {
  const tally: Tally = new Map()
  mapInput(state.readings.written.get(call.input), state, (span) => {
    const entry = state.vault.byPlaceholder(span)
    if (entry) tally.set(entry.value, entry.kind)
    return undefined
  })
  return tally
}

/** Lets a call run with what its tool may have, or answers in the tool's place. No tool runs on a placeholder. */
export function guardCall(call: ToolCall, ctx: Context<Conversation>): ToolCall | ToolResult {
  const { state } = ctx
  const { vault, policy } = state
  // A run that resumes an approved call has not read its conversation yet.
  if (!state.hasBegun) state.hide(ctx.messages, 'app')
  const isRevealed = policy.settings.revealTo.includes(call.name)
  const takesMasks = !isRevealed && policy.settings.maskFor.includes(call.name)
  const held = askedFor(call, state)
  const maskedByPolicy: Tally = new Map()
  const unresolved = partialMasksIn(call.input, state)

  const input = mapInput(call.input, state, (span, written, around, text) => {
    if (isValue(span)) {
      if (isRevealed || isLookAlike(span.kind, written, state)) return undefined
      const tally = policy.masks(span.kind) ? maskedByPolicy : held
      tally.set(written, span.kind)
      return placeholderFor(span.kind)
    }
    const entry = vault.byPlaceholder(span)
    if (entry) {
      held.set(entry.value, entry.kind)
      return isRevealed ? forTool(entry.value, around) : placeholderFor(entry.kind)
    }
    // The browser knows the values of its own placeholders, and judges the call again.
    const isBrowsers = vault.isForeign(span) && isBrowserTool(ctx, call.name)
    if (isBrowsers || !standsForValue(span, written, text, state)) return undefined
    unresolved.set(written, span.kind)
    return placeholderFor(span.kind)
  })
  if (held.size && !isRevealed && !takesMasks) return withhold(ctx, held, 'not-allowed')
  if (unresolved.size && !takesMasks) return withhold(ctx, unresolved, 'no-value')
  report(ctx, isRevealed ? 'revealed' : 'hidden', held)
  report(ctx, 'hidden', maskedByPolicy)
  return withField(call, 'input', input)
}
