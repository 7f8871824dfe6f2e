import { readFileSync } from 'node:fs'
import { Concept, extendKey, type Lexicon, Tokens } from './sdk.js'

const FILE = new URL('../concepts.txt', import.meta.url)

const MAX_CONCEPT = 63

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
  const concepts = new Map<number, number>()
  let concept = Concept.plain - 1
  for (const line of source.split(/\r?\n/)) {
    if (line.startsWith('## ')) concept++
    if (concept > MAX_CONCEPT) throw new Error(`concepts.txt: "${line}" is one concept too many.`)
    if (line.startsWith('#')) continue
    for (const term of line.split(/[,，]/).map((text) => text.trim())) {
      const keys = keysOf(term, tokens)
      const whole = keys.pop()
      if (whole === undefined) continue
      if ((concepts.get(whole) ?? 0) > Concept.unfinished)
        throw new Error(`concepts.txt lists "${term}" twice, or another term with its hash.`)
      concepts.set(whole, concept)
      for (const key of keys) if (!concepts.has(key)) concepts.set(key, Concept.unfinished)
    }
  }
  return concepts
}
