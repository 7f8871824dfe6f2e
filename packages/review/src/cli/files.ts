import { createReadStream } from 'node:fs'
import { lstat, mkdir, rename, writeFile } from 'node:fs/promises'
import { basename, dirname, resolve } from 'node:path'
import { MiddlewareError } from '@stockpilot/hooks'
import { readStack } from '../read/read-stack.js'
import { readSuite } from '../read/read-suite.js'
import type { ReadOptions } from '../read/reading.js'
import { SuiteError } from '../suite/problems.js'
import { limits, MEGABYTE } from '../suite/suite.js'

/** A file or an argument that cannot be used. The program ends with code 2. */
export class UsageError extends Error {}

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder, not a file.',
  EACCES: 'Permission is denied.',
}

/** Does something with a file, and names the file if that fails for a reason that the user can mend. */
async function withFile<T>(path: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work()
  } catch (error) {
    const { code = '', syscall, message } = error as NodeJS.ErrnoException
    if (!(syscall || error instanceof SuiteError || error instanceof MiddlewareError)) throw error
    throw new UsageError(`${path}: ${SYSTEM_ERRORS[code] ?? message}`)
  }
}

/** Reads no more than one byte past the limit, which is enough for the readers to refuse. */
async function bytesOf(path: string): Promise<Uint8Array> {
  return Buffer.concat(await createReadStream(path, { end: limits.jsonMegabytes * MEGABYTE }).toArray())
}

/** A file is swapped whole, so that a stop in mid-write leaves the old one. A pipe or a device cannot be. */
async function replaceFile(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true })
  const existing = await lstat(path).catch(() => undefined)
  if (existing && !existing.isFile()) return writeFile(path, text)
  await writeFile(`${path}.partial`, text, { mode: existing?.mode })
  await rename(`${path}.partial`, path)
}

/** Reads and writes the files that a command names, relative to `folder`. */
export const filesIn = (folder: string) => ({
  suite: (path: string, options: ReadOptions) =>
    withFile(path, async () => readSuite(await bytesOf(resolve(folder, path)), basename(path), options)),
  stack: (path: string) => withFile(path, async () => readStack(await bytesOf(resolve(folder, path)))),
  write: (path: string, text: string) => withFile(path, () => replaceFile(resolve(folder, path), text)),
})
