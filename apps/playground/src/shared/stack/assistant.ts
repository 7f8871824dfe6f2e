import type { LayerJson, StackExtras } from '@stockpilot/hooks/stack'

// The assistant that the playground wraps. Exported code repeats it, so that it behaves the same.

export const SYSTEM_PROMPT = 'You are StockPilot, a stock assistant.'

/** A second mock, which never fails, for `fallback` to name. */
export const BACKUP_MODEL = 'mock-backup'

/** The options that JSON cannot hold, for a layer that writes something down. It all goes to `log`. */
export function outputOptions(
  { use, id = use }: LayerJson,
  log: (line: string) => void,
): StackExtras['options'] {
  if (use === 'logging') return { [id]: { logger: { info: log, error: log } } }
  if (use === 'trace') return { [id]: { onTrace() {} } }
  if (use === 'audit')
    return { [id]: { sink: (record: unknown) => log(JSON.stringify(record, undefined, 2)) } }
}
