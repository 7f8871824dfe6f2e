import type { GuardrailExample } from '@stockpilot/hooks'
import { optionSchemas } from '@stockpilot/hooks/stack'
import { guardrailOf, withExamples } from '@stockpilot/review'
import { hashKey } from '@tanstack/react-query'
import * as v from 'valibot'
import { flagsBySide } from '../../shared/stack/flags'
import { type StackLayer, updateLayer, useStack } from '../../shared/stack/store'

export const schema = optionSchemas.guardrail
export type Settings = v.InferOutput<typeof schema>
export const defaults = v.parse(schema, {})

/**
 * Sets one option of a guardrail. Edits in a row to one `field` are undone together. A setting that is back at
 * its default leaves the stack, which then equals the baseline again.
 */
export function setOption<Key extends keyof Settings>(
  layer: StackLayer,
  key: Key,
  value: Settings[Key],
  field?: string,
): void {
  const { [key]: _, ...others } = layer.options ?? {}
  const options = hashKey([value]) === hashKey([defaults[key]]) ? others : { ...others, [key]: value }
  updateLayer(layer.id, { options: Object.keys(options).length ? options : undefined }, field)
}

/** Adds examples to the candidate's guardrail. Throws if it cannot take them. */
export function teach(added: readonly GuardrailExample[]): void {
  const layer = guardrailOf(useStack.getState())
  if (!layer) return
  const examples = withExamples(v.parse(schema, layer.options ?? {}).examples, added)
  setOption(layer, 'examples', v.parse(schema, { examples }).examples)
}

export function setSensitivity(sensitivity: number): void {
  const layer = guardrailOf(useStack.getState())
  if (layer) setOption(layer, 'sensitivity', sensitivity, 'sensitivity')
}

export type Flag = (typeof flagsBySide)[keyof typeof flagsBySide][number]
export type GuardAction = 'flag' | 'block' | 'replace'
type ActionSetting = GuardAction | Partial<Record<Flag, GuardAction>>

/** What `action` or `outputAction` does about one flag. A plain `outputAction` spares advice. */
export function actionOn(setting: ActionSetting, flag: Flag): GuardAction {
  if (typeof setting === 'object') return setting[flag] ?? 'flag'
  return flag === 'investment_advice' ? 'flag' : setting
}

/** The setting with another action for one flag: a plain word where one means the same, and otherwise a map. */
export function withAction(setting: ActionSetting, changed: Flag, action: GuardAction): ActionSetting {
  const flags: readonly Flag[] =
    Object.values(flagsBySide).find((side) => side.some((flag) => flag === changed)) ?? []
  const map: ActionSetting = typeof setting === 'object' ? { ...setting } : {}
  for (const flag of flags) map[flag] = flag === changed ? action : actionOn(setting, flag)
  const plain = (['flag', 'block', 'replace'] as const).find((word) =>
    Object.entries(map).every(([flag, wanted]) => actionOn(word, flag as Flag) === wanted),
  )
  return plain ?? map
}
