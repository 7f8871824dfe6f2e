import { mix } from './hash.js'
import { CONCEPTS, Concept, isAboutInvesting, isWrongdoing, type Lexicon, Term } from './lexicon.js'
import { type Sequence, WORD_SLOTS } from './network.js'
import { Kind, Tokens, WINDOW } from './tokens.js'

/** The kinds of feature. Each starts its hash differently, so that two kinds never mean the same. */
const Feature = {
  token: 1,
  stem: 2,
  tokenPair: 3,
  concept: 4,
  tokenThenConcept: 5,
  conceptThenToken: 6,
  conceptPair: 7,
  openingAndConcept: 8,
  clauseOpeningAndConcept: 9,
  endingAndConcept: 10,
  word: 11,
} as const

/** Added to a concept, and mixed into a token, that follows a negation in its clause or stands in quotation marks. */
const NEGATED = 64
const QUOTED = 128

/** How many of a window's concepts are paired with each later one. */
const MAX_PAIRED = 16
const MAX_FEATURES = WINDOW * (10 + 2 * MAX_PAIRED) + MAX_PAIRED

/** A clause with fewer features than this runs on into the next. */
const SHORTEST_CLAUSE = 4

/** Stands for the token before the first. */
const START = 0x2e

/**
 * What the model sees of one window of text: hashes of its words and characters, of pairs of them, and of
 * its concepts and how they combine. The arrays are filled again for each window.
 */
export class Features {
  readonly tokens = new Tokens()
  count = 0
  readonly hashes = new Int32Array(MAX_FEATURES)
  /** The first and the last token that each feature was made from. */
  readonly firsts = new Uint8Array(MAX_FEATURES)
  readonly lasts = new Uint8Array(MAX_FEATURES)
  /** Where each clause's features end in `hashes`. The last ends at `count`. */
  readonly clauseEnds = new Uint16Array(WINDOW + 1)
  isChinese = false
  /** The window in order, from its first word on, as the network reads it. */
  readonly sequence: Sequence = { length: 0, roles: new Uint8Array(WINDOW), words: new Int32Array(WINDOW) }

  readonly #lexicon: Lexicon
  /** By the end of a hash, where it was last put in `hashes`. */
  readonly #added = new Uint16Array(4096)
  readonly #term = new Term()
  readonly #paired = new Int32Array(MAX_PAIRED)
  #pairedCount = 0
  /** The window's first concept or word, which tells an order from a statement. */
  #opening = 0
  /** The same of the clause. */
  #clauseOpening = 0
  #clauseCount = 0
  #clauseStart = 0

  constructor(lexicon: Lexicon) {
    this.#lexicon = lexicon
  }

  /** Reads one window, from `from` on. Returns whether that reached the end of the text. */
  read(text: string, from = 0): boolean {
    const isLast = this.tokens.read(text, from)
    this.count = this.sequence.length = this.#pairedCount = 0
    this.#opening = this.#clauseOpening = this.#clauseCount = this.#clauseStart = 0
    this.#readTokens(text)
    this.#readEnding(text)
    this.#endClause()
    return isLast
  }

  #readTokens(text: string): void {
    const { kinds, hashes, stems, count } = this.tokens
    const term = this.#term
    // In JSON, quotation marks quote nobody.
    const canQuote = !this.#hasField(text)
    let scope = 0
    let before = START
    let opensClause = true
    let hanCount = 0
    term.last = -1
    for (let index = 0; index < count; index++) {
      const kind = kinds[index]
      const hash = hashes[index] as number
      if (kind === Kind.quote) {
        if (!canQuote) continue
        scope ^= QUOTED
        this.#append(index)
        continue
      }
      // A list's number or bullet says nothing.
      if (!this.#opening && kind !== Kind.word && kind !== Kind.capitals && kind !== Kind.han) continue

      this.#add(mix(mix(Feature.tokenPair, before), hash), opensClause ? index : index - 1, index)
      if (kind === Kind.pause) {
        scope &= ~NEGATED
        this.#clauseOpening = 0
        if (this.count - this.#clauseStart >= SHORTEST_CLAUSE) this.#endClause()
      } else {
        this.#add(mix(Feature.token + scope, hash), index, index)
        if (stems[index] !== hash) this.#add(mix(Feature.stem + scope, stems[index] as number), index, index)
        if (kind === Kind.han) hanCount++
        const concept =
          index > term.last ? this.#readTerm(index, scope, opensClause ? START : before) : undefined
        if (concept === Concept.negation) scope |= NEGATED
      }
      this.#append(index)
      opensClause = kind === Kind.pause
      before = hash
    }
    this.isChinese = hanCount * 3 > count
  }

  /** Adds each concept with the closing mark: a heading or a lead-in names a trade, but orders none. */
  #readEnding(text: string): void {
    const { kinds, hashes, starts, count } = this.tokens
    const last = count - (count > 1 && text[starts[count - 1] as number] === '\n' ? 2 : 1)
    const ending = mix(Feature.endingAndConcept, kinds[last] === Kind.pause ? (hashes[last] as number) : 0)
    // These span no token, or the last word of an unpunctuated sentence would be shown as weighing much.
    for (let at = 0; at < this.#pairedCount; at++) this.#add(mix(ending, this.#paired[at] as number), 1, 0)
  }

  /** Puts a token at the end of the sequence. */
  #append(index: number): void {
    const { sequence, tokens } = this
    const { concept, last } = this.#term
    const isInTerm = index <= last && concept > Concept.plain
    sequence.roles[sequence.length] = isInTerm ? concept : CONCEPTS + (tokens.kinds[index] as number)
    sequence.words[sequence.length++] = mix(Feature.word, tokens.stems[index] as number) % WORD_SLOTS
  }

  #endClause(): void {
    this.clauseEnds[this.#clauseCount++] = this.#clauseStart = this.count
  }

  #hasField(text: string): boolean {
    const { kinds, starts, count } = this.tokens
    for (let index = 0; index < count; index++) {
      if (kinds[index] === Kind.quote && text.startsWith('":', starts[index])) return true
    }
    return false
  }

  /** Adds the features of the term that starts at a token, and returns its concept. */
  #readTerm(index: number, scope: number, before: number): number {
    const concept = this.#conceptAt(index)
    const isTelling = concept > Concept.plain
    this.#clauseOpening ||= isTelling ? concept : (this.tokens.hashes[index] as number)
    this.#opening ||= this.#clauseOpening
    if (isWrongdoing(concept)) this.#pair(Concept.wrongdoing, index)
    if (isAboutInvesting(concept)) this.#pair(Concept.investing, index)
    if (isTelling) this.#addConcept(concept + scope, index, before)
    return concept
  }

  #conceptAt(index: number): number {
    this.#term.find(this.#lexicon, this.tokens, index)
    const { concept } = this.#term
    if (concept !== Concept.absent) return concept
    const kind = this.tokens.kinds[index]
    if (kind === Kind.capitals) return Concept.capitals
    return kind === Kind.number ? Concept.number : concept
  }

  #addConcept(concept: number, first: number, before: number): void {
    const { hashes, count } = this.tokens
    const { last } = this.#term
    const after = last + 1 < count ? (hashes[last + 1] as number) : START
    this.#add(mix(mix(Feature.tokenThenConcept, before), concept), first, last)
    this.#add(mix(mix(Feature.conceptThenToken, concept), after), first, last)
    this.#add(mix(mix(Feature.clauseOpeningAndConcept, this.#clauseOpening), concept), first, last)
    this.#pair(concept, first)
  }

  /** Adds a concept, the first time that the window has it: alone, and with each one before it. */
  #pair(concept: number, first: number): void {
    const { last } = this.#term
    const paired = this.#paired
    for (let at = 0; at < this.#pairedCount; at++) if (paired[at] === concept) return
    this.#add(mix(Feature.concept, concept), first, last)
    this.#add(mix(mix(Feature.openingAndConcept, this.#opening), concept), first, last)
    for (let at = 0; at < this.#pairedCount; at++) {
      this.#add(mix(mix(Feature.conceptPair, paired[at] as number), concept), first, last)
    }
    if (this.#pairedCount < MAX_PAIRED) paired[this.#pairedCount++] = concept
  }

  #add(hash: number, first: number, last: number): void {
    const place = hash & (this.#added.length - 1)
    const earlier = this.#added[place] as number
    // A feature counts once in a clause, so that repeating a word neither raises a score nor drowns one.
    if (earlier >= this.#clauseStart && earlier < this.count && this.hashes[earlier] === hash) return
    const at = this.count++
    this.#added[place] = at
    this.hashes[at] = hash
    this.firsts[at] = first
    this.lasts[at] = last
  }
}
