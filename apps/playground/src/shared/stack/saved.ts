import { parseStack } from '@stockpilot/hooks/stack'
import * as v from 'valibot'
import { settingsSchema } from './settings'
import { layerName, withIds } from './store'

const layers = v.pipe(
  v.array(v.unknown()),
  v.transform((layers) => withIds(parseStack({ version: 1, layers }).layers)),
)

const workbench = { layers, sources: v.record(v.pipe(v.string(), v.regex(layerName)), v.string()) }

/** Undo is saved too: a stack that a preset, a link or a file replaced can be brought back after a reload. */
export const savedStackSchema = v.object({
  ...workbench,
  past: v.array(v.object({ ...workbench, settings: v.optional(settingsSchema) })),
})
