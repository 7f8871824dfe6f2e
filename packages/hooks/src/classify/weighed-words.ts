import type { Features } from './features.js'
import { Kind } from './tokens.js'

export interface Span {
  start: number
  end: number
}

const MAX_SPANS = 3
/** A token counts if it weighs this share of the heaviest. */
const SHARE = 0.35

/** The runs of tokens that did most to raise a window's score, in the order of the text. */
export function weighedWords(features: Features, weigh: (feature: number) => number): Span[] {
  const { kinds, starts, ends, count } = features.tokens
  const weights = new Array<number>(count).fill(0)
  for (let index = 0; index < features.count; index++) {
    const first = features.firsts[index] as number
    const last = features.lasts[index] as number
    const share = weigh(features.hashes[index] as number) / (last - first + 1)
    for (let token = first; token <= last; token++) {
      if (kinds[token] !== Kind.pause) weights[token] = (weights[token] as number) + share
    }
  }

  const least = Math.max(0, ...weights) * SHARE
  const runs: (Span & { weight: number })[] = []
  let run: (typeof runs)[number] | undefined
  for (const [token, weight] of weights.entries()) {
    if (weight <= least) {
      run = undefined
      continue
    }
    if (!run) {
      run = { start: starts[token] as number, end: 0, weight: 0 }
      runs.push(run)
    }
    run.end = ends[token] as number
    run.weight += weight
  }
  return runs
    .sort((one, other) => other.weight - one.weight)
    .slice(0, MAX_SPANS)
    .sort((one, other) => one.start - other.start)
    .map(({ start, end }) => ({ start, end }))
}
