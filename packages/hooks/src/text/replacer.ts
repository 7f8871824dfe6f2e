import { escaped, expectsValue, firstToken, JSON_NUMBER } from './json-fit.js'
import { Structure } from './structure.js'

export interface Stretch {
  start: number
  end: number
  /** It is what is left of a stretch that ran over the end of a JSON value. */
  isRest?: boolean
}

/** What surrounds a stretch that may be replaced. */
export interface Surroundings {
  /** Where the result stands just before the stretch. */
  structure: Structure
  /** The start of the text after it: enough to tell whether a link's target follows, or an address goes on. */
  after: string
}

/** Gives the plain text that takes a stretch's place, or nothing to leave it as written. */
export type Replace<S> = (stretch: S, written: string, around: Surroundings) => string | undefined

const NUMBER_MARKS = new Set(Array.from('0123456789.eE+-', (mark) => mark.charCodeAt(0)))
const MAX_NUMBER = 64

/** After a stretch, text that may yet turn out to be the rest of a number, or a link's target. */
const UNDECIDED = /^(?:[\d.eE+-]{0,64}|\]|\]?\([^\s):/#.]{0,24})$/
const LOOKAHEAD = 66

/** The offset at which the digits and signs that end a text begin. */
function numberStart(text: string): number {
  const limit = Math.max(0, text.length - MAX_NUMBER)
  let start = text.length
  while (start > limit && NUMBER_MARKS.has(text.charCodeAt(start - 1))) start--
  // A number starts with a digit or a sign.
  while (start < text.length && '.eE+'.includes(text[start] as string)) start++
  return start
}

/**
 * Replaces stretches of a text or a stream, and keeps any JSON in it valid: a replacement is escaped inside a
 * string, and becomes a string where it takes the place of a number or stands as a value by itself.
 */
export class Replacer<S extends Stretch> {
  readonly #structure = new Structure()
  readonly #replace: Replace<S>
  #held = ''
  #heldStretches: readonly S[] = []

  /** `earlier` is text that has already gone out, and that this text will follow. */
  constructor(replace: Replace<S>, earlier = '') {
    this.#structure.push(earlier)
    this.#replace = replace
  }

  /** Takes more text, with its stretches in order, and returns what is settled. */
  push(text: string, stretches: readonly S[]): string {
    if (stretches.length || this.#heldStretches.length) return this.#write(text, stretches, { isLast: false })
    return this.#pass(this.#held + text)
  }

  /** Takes the last of the text, and returns all that is left. */
  end(text: string, stretches: readonly S[]): string {
    if (stretches.length || this.#heldStretches.length) return this.#write(text, stretches, { isLast: true })
    return this.#held + text
  }

  #write(more: string, moreStretches: readonly S[], { isLast }: { isLast: boolean }): string {
    const text = this.#held + more
    /** The stretches still to write, the next one last. */
    const queue = [...this.#heldStretches, ...shifted(moreStretches, this.#held.length)].reverse()
    let result = ''
    let done = 0
    for (let stretch = queue.pop(); stretch; stretch = queue.pop()) {
      // It began in a number that has been replaced whole.
      if (stretch.start < done) {
        if (stretch.end > done) queue.push({ ...stretch, start: done, isRest: true })
        continue
      }
      const prose = this.#beforeNumber(text.slice(done, stretch.start))
      result += prose
      done += prose.length
      const written = text.slice(stretch.start, stretch.end)
      const token = firstToken(written, this.#structure, stretch)
      if (token.length < written.length || token.isSyntax) {
        const cut = stretch.start + token.length
        if (cut < stretch.end) queue.push({ ...stretch, start: cut, isRest: true })
        if (!token.isSyntax) queue.push({ ...stretch, end: cut })
        continue
      }
      const after = text.slice(stretch.end, stretch.end + LOOKAHEAD)
      if (!isLast && (UNDECIDED.test(after) || this.#mayJoinAddress(after))) {
        this.#held = text.slice(done)
        this.#heldStretches = shifted([stretch, ...queue.reverse()], -done)
        return result
      }
      const { output, taken } = this.#fit(stretch, written, text.slice(done, stretch.start), after)
      result += output
      done = stretch.end + taken
    }
    const rest = text.slice(done)
    this.#held = ''
    this.#heldStretches = []
    return result + (isLast ? rest : this.#pass(rest))
  }

  /** Whether the rest of the word, which has not all come, decides if a stretch is part of an address. */
  #mayJoinAddress(after: string): boolean {
    const isCut = after.length < LOOKAHEAD && !/\s/.test(after)
    return isCut && this.#structure.addresses.some(({ ended }) => ended === 'unless-paired')
  }

  /** Passes on a text that has no stretch, and holds what may not go yet. */
  #pass(text: string): string {
    const prose = this.#beforeNumber(text)
    this.#held = prose.length < text.length ? text.slice(prose.length) : ''
    return prose
  }

  /** Passes a text on, but for the start of a JSON number at its end, which a replacement may have to take in. */
  #beforeNumber(text: string): string {
    const start = numberStart(text)
    if (start === text.length) {
      this.#structure.push(text)
      return text
    }
    this.#structure.push(text.slice(0, start))
    if (expectsValue(this.#structure)) return text.slice(0, start)
    this.#structure.push(text.slice(start))
    return text
  }

  /** Writes one stretch, after the `lead` of its number. `taken` counts the characters after it that went too. */
  #fit(stretch: S, written: string, lead: string, after: string): { output: string; taken: number } {
    const structure = this.#structure
    const tail = /^[\d.eE+-]{0,64}/.exec(after)?.[0] ?? ''
    const isNumber = JSON_NUMBER.test(lead + written + tail)
    const isValue = (isNumber || (!lead && written[0] === '[')) && !after.startsWith('](')
    const standsAlone = isValue && expectsValue(structure)
    const kept = standsAlone ? '' : lead
    structure.push(kept)
    const replacement = this.#replace(stretch, written, { structure, after })
    if (replacement === undefined) {
      structure.push((standsAlone ? lead : '') + written)
      return { output: lead + written, taken: 0 }
    }
    const isQuoted = standsAlone && !JSON_NUMBER.test(replacement)
    const output = escaped(isQuoted ? JSON.stringify(replacement) : replacement, structure)
    structure.push(output)
    return { output: kept + output, taken: standsAlone && isNumber ? tail.length : 0 }
  }
}

const shifted = <S extends Stretch>(stretches: readonly S[], by: number): S[] =>
  stretches.map((stretch) => ({ ...stretch, start: stretch.start + by, end: stretch.end + by }))

/** Replaces stretches of a whole text, as `Replacer` does. */
export function replaceIn<S extends Stretch>(
  text: string,
  stretches: readonly S[],
  replace: Replace<S>,
): string {
  if (!stretches.length) return text
  if (text.includes('{') || text.includes('[')) return new Replacer(replace).end(text, stretches)
  // With no JSON to keep valid, nothing but `replace` may need to read the text.
  const structure = new Structure()
  let result = ''
  let done = 0
  for (const stretch of stretches) {
    const before = text.slice(done, stretch.start)
    const written = text.slice(stretch.start, stretch.end)
    done = stretch.end
    const around = { structure: structure.push(before), after: text.slice(done, done + LOOKAHEAD) }
    const output = replace(stretch, written, around) ?? written
    structure.push(output)
    result += before + output
  }
  return result + text.slice(done)
}
