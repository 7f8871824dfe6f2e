import { optionError, refuseUnknown } from './errors.js'
import type { ModelSettings } from './model.js'

const NAMES = ['temperature', 'maxOutputTokens', 'responseFormat', 'toolChoice', 'providerOptions']

/** Refuses a setting that no model would get. `owner` names the caller in the error. */
export function checkSettings(owner: string, settings: ModelSettings): void {
  const { responseFormat, toolChoice = 'auto' } = settings
  refuseUnknown(`${owner} settings`, settings, NAMES)
  if (responseFormat && responseFormat.type !== 'json' && responseFormat.type !== 'text')
    throw optionError(owner, `responseFormat.type must be 'json' or 'text'.`)
  const isKnown =
    typeof toolChoice === 'string' ? /^(auto|none|required)$/.test(toolChoice) : toolChoice.toolName
  if (!isKnown)
    throw optionError(owner, `toolChoice must be 'auto', 'none', 'required' or { type, toolName }.`)
}

/** The settings of one step of a tool loop. A call forced at every step would place its order again and again. */
export function settingsAt(step: number, settings: ModelSettings): ModelSettings {
  const { toolChoice } = settings
  const forcesCall = toolChoice === 'required' || typeof toolChoice === 'object'
  return forcesCall && step > 1 ? { ...settings, toolChoice: 'auto' } : settings
}
