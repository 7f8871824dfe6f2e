import { createAgent } from '../core/agent.js'
import { optionError } from '../core/errors.js'
import type { Input } from '../core/messages.js'
import type { Middleware, TextFilter } from '../core/middleware.js'
import type { Model } from '../core/model.js'
import { chunkings, seededPicker } from './chunkings.js'

export interface ChunkingOptions {
  /** Answers to try: some that your filter acts on, and some that it nearly does. */
  texts: readonly string[]
  /** How many more answers to make by splicing pieces of `texts` together. Default: 20. */
  mixes?: number
  /** The question that each run is asked. Default: `Hello`. */
  input?: Input
  /** The same seed tries the same cases. Default: 1. */
  seed?: number
}

/** A function that makes a fresh filter, a middleware, or a stack. */
type Subject = (() => TextFilter) | Middleware | readonly Middleware[]

interface Reading {
  text: string
  flags?: string[]
  error?: string
}

async function read(middleware: readonly Middleware[], input: Input, chunks: string[]): Promise<Reading> {
  const model: Model = {
    id: 'chunks',
    async *stream() {
      for (const text of chunks) yield { type: 'text', text }
      yield { type: 'finish', reason: 'stop' }
    },
  }
  const reading: Reading = { text: '' }
  // A new user each time: a cache would repeat the first answer, and a limit would refuse the later ones.
  const userId = `chunks-${Math.random().toString(36).slice(2)}`
  try {
    for await (const part of createAgent({ model, middleware }).stream(input, { userId })) {
      if (part.type === 'text') reading.text += part.text
      if (part.type === 'finish') reading.flags = [...part.result.flags].sort()
    }
  } catch (error) {
    // A refusal is a result to compare. A crash would be the same for every chunking, and so would pass.
    if (!(error as { refusal?: boolean } | undefined)?.refusal) throw error
    reading.error = String(error)
  }
  return reading
}

/** A refused run may have shown more or less of its answer, depending on where the chunks ended. */
const agree = (one: Reading, other: Reading) =>
  one.error
    ? one.error === other.error && (one.text.startsWith(other.text) || other.text.startsWith(one.text))
    : JSON.stringify(one) === JSON.stringify(other)

function mix(texts: readonly string[], pick: (bound: number) => number): string {
  const pieces = Array.from({ length: 2 + pick(3) }, () => {
    const characters = [...(texts[pick(texts.length)] as string)]
    const cut = pick(characters.length)
    return [characters, characters.slice(cut), characters.slice(0, cut)][pick(3)]?.join('')
  })
  return pieces.join('')
}

/**
 * Checks that a filter, a middleware or a stack gives the same text, flags and refusal however a model cuts
 * its answer into chunks. Rejects with the first chunking that differs. Works with any test runner.
 *
 * @example
 * await checkChunking(pii(), { texts: ['电话13800138000，谢谢', 'closed at 138'] })
 */
export async function checkChunking(subject: Subject, options: ChunkingOptions): Promise<void> {
  const { texts, mixes = 20, input = 'Hello', seed = 1 } = options ?? {}
  if (!texts?.length) throw optionError('checkChunking', 'texts needs at least one text.')
  const stack = typeof subject === 'function' ? [{ name: 'filter', filterText: subject }] : [subject].flat()
  const pick = seededPicker(seed)
  for (const text of [...texts, ...Array.from({ length: mixes }, () => mix(texts, pick))]) {
    const whole = await read(stack, input, [text])
    for (const chunks of chunkings(text, pick(2 ** 32))) {
      const chunked = await read(stack, input, chunks)
      if (agree(whole, chunked)) continue
      const lines = Object.entries({ chunks, whole, chunked }).map(
        ([name, value]) => `\n  ${name}: ${JSON.stringify(value)}`,
      )
      throw new Error(`The result depends on the chunking (seed ${seed}).${lines.join('')}`)
    }
  }
}
