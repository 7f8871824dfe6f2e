import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

/**
 * The project's own cases: model-written and model-labelled, without sight of the guards. Tune on no file whose
 * name ends in `-unseen`, or its figures mean nothing.
 */
export const CASES = fileURLToPath(new URL('../../cases', import.meta.url))

/** Reads `<folder>/<name>.jsonl`: one JSON value on each line. */
export async function readRows<T>(folder: string, name: string): Promise<T[]> {
  const file = join(folder, `${name}.jsonl`)
  const lines = new TextDecoder().decode(await readFile(file)).split('\n')
  return lines.flatMap((line, index) => {
    try {
      return line.trim() ? [JSON.parse(line) as T] : []
    } catch (cause) {
      throw new Error(`${file}, line ${index + 1}: not JSON.`, { cause })
    }
  })
}
