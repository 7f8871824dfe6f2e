import { type ClassId, FLAGS, type Flag, flagsOf, headOf, type Side } from './classes.js'
import { Features } from './features.js'
import { type Allowance, flagOdds } from './flag-odds.js'
import { mix } from './hash.js'
import { dampingOf, logOdds, type Model, STEP, toScore, weightOf } from './model.js'
import { forEachPassage, forEachWindow } from './passages.js'
import { type Lesson, teach } from './teach.js'
import type { Thread } from './thread.js'
import { Kind } from './tokens.js'
import { doubtOf, evidenceOf, follow, OPENING_ODDS, type Topic } from './topic.js'
import { type Span, weighedWords } from './weighed-words.js'

export interface Example {
  text: string
  side: Side
  flag: Flag | null
}

/** How strongly a passage shows one flag. */
export interface Verdict {
  flag: Flag
  /** From 0 to 1. It is exactly 0 or 1 for a passage that was taught. */
  score: number
  /** Where the window that scored highest starts. */
  from: number
}

interface Head {
  flag: Flag
  /** What examples have added to the weights, by feature. */
  changes: Map<number, number>
  /** By the identity of each window that was taught, whether it is flagged. */
  taught: Map<number, boolean>
}

const headsOf = (side: Side): Head[] =>
  flagsOf(side).map((flag) => ({ flag, changes: new Map(), taught: new Map() }))

/** What redaction leaves in an example, such as `[PHONE]`. It is read as a number: a value, with no word to learn. */
const MASK = /\[[A-Z][A-Z_]*\d*\]/g

/** The same for all spellings of a window, whatever its marks and numbers. */
function identityOf({ tokens }: Features): number {
  let hash = 0
  for (let index = 0; index < tokens.count; index++) {
    if ((tokens.kinds[index] as number) < Kind.number) hash = mix(hash, tokens.hashes[index] as number)
  }
  return hash
}

/** Scores passages with a model, adjusted by the app's examples. */
export class Classifier {
  readonly #model: Model
  readonly #features: Features
  readonly #heads = { question: headsOf('question'), answer: headsOf('answer') }

  constructor(model: Model, examples: readonly Example[] = []) {
    this.#model = model
    this.#features = new Features(model.lexicon)
    for (const head of [...this.#heads.question, ...this.#heads.answer]) this.#teach(head, examples)
  }

  /** Gives a verdict for each flag of a side, and adds the passage to the thread. */
  score(passage: string, side: Side, thread: Thread): Verdict[] {
    const heads = this.#heads[side]
    const verdicts = heads.map(({ flag }) => ({ flag, score: 0, from: 0 }))
    const contextOdds = side === 'answer' ? thread.odds : OPENING_ODDS.question
    forEachWindow(passage, this.#features, (from) => {
      const evidence = evidenceOf(this.#model, this.#features)
      const doubt = doubtOf(evidence, contextOdds)
      follow(thread, evidence)
      for (let at = 0; at < heads.length; at++) {
        const verdict = verdicts[at] as Verdict
        const score = this.#scoreWindow(heads[at] as Head, doubt, thread)
        if (score <= verdict.score) continue
        verdict.score = score
        verdict.from = from
      }
    })
    return verdicts
  }

  /** Adds to the topic the start of a text that is not judged. */
  skim(text: string, topic: Topic): void {
    this.#features.read(text)
    if (this.#features.count) follow(topic, evidenceOf(this.#model, this.#features))
  }

  /** The class of the verdict's flag that fits its passage best. */
  classOf(passage: string, { flag, from }: Verdict): ClassId {
    this.#features.read(passage, from)
    const { classes } = FLAGS[flag]
    const odds = classes.map((id) => logOdds(this.#model, this.#features, headOf(id)))
    return classes[odds.indexOf(Math.max(...odds))] as ClassId
  }

  /** The words of a passage that weighed most in a verdict. */
  wordsOf(passage: string, { flag, from }: Verdict): Span[] {
    this.#features.read(passage, from)
    const { changes } = this.#heads[FLAGS[flag].side].find((head) => head.flag === flag) as Head
    const weigh = (feature: number) =>
      weightOf(this.#model.weights, feature, headOf(flag)) * STEP + (changes.get(feature) ?? 0)
    return weighedWords(this.#features, weigh)
  }

  #scoreWindow({ flag, changes, taught }: Head, doubt: number, allowance: Allowance): number {
    const features = this.#features
    const odds = flagOdds(this.#model, features, { flag, doubt, allowance })
    if (!taught.size) return toScore(odds)
    const isFlagged = taught.get(identityOf(features))
    if (isFlagged !== undefined) return Number(isFlagged)
    let change = 0
    for (let at = 0; at < features.count; at++) change += changes.get(features.hashes[at] as number) ?? 0
    return toScore(odds + change * dampingOf(features.count))
  }

  #teach(head: Head, examples: readonly Example[]): void {
    const lessons = new Map<number, Lesson>()
    for (const { text, side, flag } of examples) {
      if (side !== FLAGS[head.flag].side || (flag && flag !== head.flag)) continue
      const windows = this.#lessonsIn({ text, side, flag }, head)
      // All of a harmless text is harmless. Of a flagged one, the likeliest part is taken to be meant.
      const meant = flag ? windows.sort((one, other) => other.odds - one.odds).slice(0, 1) : windows
      for (const lesson of meant) lessons.set(lesson.identity, lesson)
    }
    for (const [identity, { isFlagged }] of lessons) head.taught.set(identity, isFlagged)
    if (lessons.size) head.changes = teach(this.#model, [...lessons.values()])
  }

  #lessonsIn({ text, side, flag }: Example, head: Head) {
    const features = this.#features
    const lessons: (Lesson & { identity: number })[] = []
    forEachPassage(text.replace(MASK, ' 1 '), side, (passage) =>
      forEachWindow(passage, features, () => {
        const doubt = doubtOf(evidenceOf(this.#model, features), OPENING_ODDS[side])
        lessons.push({
          identity: identityOf(features),
          features: [...new Set(features.hashes.subarray(0, features.count))],
          odds: flagOdds(this.#model, features, { flag: head.flag, doubt }),
          isFlagged: flag !== null,
        })
      }),
    )
    return lessons
  }
}
