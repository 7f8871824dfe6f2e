import type { LanguageModelV4CallOptions, LanguageModelV4Prompt } from '@ai-sdk/provider'
import { invalidInput } from '../../core/messages.js'
import { holdsPlaceholder } from '../../host/seal.js'
import { hasField, withoutFields } from './provider-fields.js'
import type { AssistantPart } from './source.js'

/** The fields by which OpenAI reads its own copy of a part in place of the text that we send. */
const REFERENCES = ['itemId', 'reasoningEncryptedContent']

const isProviderRun = (part: AssistantPart | undefined) =>
  part?.type === 'tool-result' || (part?.type === 'tool-call' && !!part.providerExecuted)

/**
 * Makes the provider read an assistant message as we send it. OpenAI refuses stored reasoning without the stored
 * item after it and the other way round, so all references go, except those that its own tools need.
 */
export const withoutStoredCopies = (parts: AssistantPart[]): AssistantPart[] =>
  parts.flatMap((part, index) => {
    const isReference = hasField(part.providerOptions, ...REFERENCES)
    if (!isReference || isProviderRun(part) || part.type === 'custom') return part
    const inline = { ...part, providerOptions: withoutFields(part.providerOptions, REFERENCES) }
    if (part.type !== 'reasoning') return inline
    if (isProviderRun(parts.slice(index).find(({ type }) => type !== 'reasoning'))) return part
    // OpenAI takes reasoning only by reference.
    return (part.providerOptions?.openai ?? part.providerOptions?.azure) ? [] : inline
  })

/** Earlier turns at the provider have placeholders of their own, which would be taken for this run's. */
export function refuseMixedNumbering(
  prompt: LanguageModelV4Prompt,
  providerOptions: LanguageModelV4CallOptions['providerOptions'],
): void {
  if (hasField(providerOptions, 'previousResponseId', 'conversation') && holdsPlaceholder(prompt))
    throw invalidInput(
      'Personal data cannot be hidden in a conversation that the provider keeps. Send the messages in place of previousResponseId or conversation.',
    )
}
