// The package's declarations import this file, so it names only types that AI SDK 6 has too.
import type { LanguageModelV3CallOptions } from '@ai-sdk/provider'

/** The AI SDK's call settings, such as `topP`, `seed`, `reasoning` and `headers`. */
export interface AiSdkSettings extends Omit<LanguageModelV3CallOptions, 'prompt' | 'tools' | 'abortSignal'> {
  /** From AI SDK 7 on. */
  reasoning?: 'provider-default' | 'none' | 'minimal' | 'low' | 'medium' | 'high' | 'xhigh' | 'max'
}
