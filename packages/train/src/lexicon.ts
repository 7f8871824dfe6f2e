import { readFileSync } from 'node:fs'
import { Concept, extendKey, FIRST_CODE, fingerprint, SLOT_LENGTH, SLOTS, slotFor, Tokens } from './sdk.js'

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

function readConcepts(source: string): Map<number, number> {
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
        throw new Error(`concepts.txt lists "${term}" twice.`)
      concepts.set(whole, concept)
      for (const key of keys) if (!concepts.has(key)) concepts.set(key, Concept.unfinished)
    }
  }
  return concepts
}

/** Packs `concepts.txt` into the table that the classifier searches. */
export function packLexicon(source = readFileSync(FILE, 'utf8')): string {
  const concepts = readConcepts(source)
  if (concepts.size > SLOTS * 0.75) throw new Error('concepts.txt has outgrown its table: raise SLOTS.')
  const codes = new Uint8Array(SLOTS * SLOT_LENGTH).fill(FIRST_CODE)
  for (const [key, concept] of concepts) {
    let tries = 0
    while (codes[slotFor(key, tries) + 2] !== FIRST_CODE) tries++
    codes.set([fingerprint(key, 0), fingerprint(key, 1), FIRST_CODE + concept], slotFor(key, tries))
  }
  return new TextDecoder().decode(codes)
}
