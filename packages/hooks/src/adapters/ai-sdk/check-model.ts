import type { LanguageModelV4 } from '@ai-sdk/provider'
import { optionError } from '../../core/errors.js'

export function checkModel(owner: string, model: unknown): asserts model is LanguageModelV4 {
  const { specificationVersion, doStream } = Object(model)
  if (specificationVersion === 'v2')
    throw optionError(owner, 'AI SDK 5 is not supported: upgrade `ai` and its providers to 6 or later.')
  if (!['v3', 'v4'].includes(specificationVersion) || typeof doStream !== 'function')
    throw optionError(owner, "model must be an AI SDK language model, such as openai('gpt-5').")
}
