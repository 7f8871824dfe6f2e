import { readFileSync } from 'node:fs'
import { hashSetOf } from './packing.js'
import { CONCEPTS, Concept, extendKey, type Lexicon, Tokens } from './sdk.js'

const FILE = new URL('../concepts.txt', import.meta.url)

/** The key of each start of a term, the whole term last. */
function keysOf(term: string, tokens: Tokens): number[] {
  tokens.read(term)
  if (term.endsWith('~')) return [extendKey(0, tokens.stems[0] as number)]
  const keys: number[] = []
  for (const hash of tokens.hashes.subarray(0, tokens.count)) keys.push(extendKey(keys.at(-1) ?? 0, hash))
  return keys
}

export function readLexicon(source = readFileSync(FILE, 'utf8')): Lexicon {
  const tokens = new Tokens()
  const terms = new Map<number, number>()
  const starts: number[] = []
  let concept = Concept.plain - 1
  for (const line of source.split(/\r?\n/)) {
    if (line.startsWith('## ')) concept++
    if (concept >= CONCEPTS) throw new Error(`concepts.txt: "${line}" is one concept too many.`)
    if (line.startsWith('#')) continue
    for (const term of line.split(/[,，]/).map((text) => text.trim())) {
      const keys = keysOf(term, tokens)
      const whole = keys.pop()
      if (whole === undefined) continue
      if (terms.has(whole))
        throw new Error(`concepts.txt lists "${term}" twice, or another term with its hash.`)
      terms.set(whole, concept)
      starts.push(...keys)
    }
  }
  return { terms, starts: hashSetOf(starts) }
}
