import { CLASS_IDS, FLAGS, type Side } from '../../classify/classes.js'
import { Classifier, type Verdict } from '../../classify/classifier.js'
import { forEachPassage } from '../../classify/passages.js'
import { shippedModel } from '../../classify/shipped.js'
import type { Thread } from '../../classify/thread.js'
import type { Span } from '../../classify/weighed-words.js'
import type { Message } from '../../core/messages.js'
import type { Settings } from './options.js'
import { ownRules, type RuleMatch } from './own-rules.js'

/** What was found, and where: in a sentence, at a phrase, or for `classify` in the whole text. */
export interface Finding extends Span {
  rule: string
  flag: string
  side: Side
  score: number
  /** The words that weighed most. */
  words: Span[]
}

const moved = ({ start, end }: Span, offset: number): Span => ({ start: start + offset, end: end + offset })

/** Where a passage that starts at `offset` stands, without the space around it. */
export const trimmedSpan = (passage: string, offset: number): Span =>
  moved({ start: passage.length - passage.trimStart().length, end: passage.trimEnd().length }, offset)

/** Judges text by one layer's settings: with the app's phrases and rules first, then with the classifier. */
export class Judge {
  readonly #settings: Settings
  readonly #classifier: Classifier
  readonly #usesAllClasses: boolean
  readonly matchRules: Record<Side, (text: string) => RuleMatch[]>

  constructor(settings: Settings) {
    this.#settings = settings
    this.#classifier = new Classifier(shippedModel(), settings.examples)
    this.#usesAllClasses = CLASS_IDS.every((id) => settings.builtInRules.includes(id))
    this.matchRules = { question: ownRules(settings, 'question'), answer: ownRules(settings, 'answer') }
  }

  /** The classifier's verdicts on a passage, but for those of a class that is not in use. */
  verdicts(passage: string, side: Side, thread: Thread): Verdict[] {
    if (!this.#settings.builtInRules.length) return []
    const verdicts = this.#classifier.score(passage, side, thread)
    return this.#usesAllClasses ? verdicts : verdicts.filter((verdict) => this.#ruleOf(passage, verdict))
  }

  /** Starts the topic from the last answer, since a follow-up such as `And now?` names no subject. */
  recall(messages: readonly Message[], thread: Thread): void {
    const answer = messages.findLast(({ role, content }) => role === 'assistant' && content)
    if (answer?.role === 'assistant') this.#classifier.skim(answer.content, thread)
  }

  /** The first finding for each flag in a question. */
  question(text: string, thread: Thread): Finding[] {
    const findings = this.#ruleFindings(text, 'question', 0)
    forEachPassage(text, 'question', (passage, offset) => {
      this.#addFindings(findings, passage, offset, this.verdicts(passage, 'question', thread))
    })
    return findings
  }

  /** The findings in the sentence at `offset` of an answer, but for the flags in `known`. */
  sentence(text: string, offset: number, thread: Thread, known?: ReadonlySet<string>): Finding[] {
    const findings = this.#ruleFindings(text, 'answer', offset)
    const verdicts = this.verdicts(text, 'answer', thread)
    const isNew = ({ flag }: { flag: string }) => !known?.has(flag)
    this.#addFindings(findings, text, offset, known ? verdicts.filter(isNew) : verdicts)
    return known ? findings.filter(isNew) : findings
  }

  #ruleFindings(text: string, side: Side, offset: number): Finding[] {
    return this.matchRules[side](text).map((match) => {
      const span = moved(match, offset)
      return { rule: match.rule, flag: match.flag, side, ...span, score: 1, words: [span] }
    })
  }

  #addFindings(findings: Finding[], passage: string, offset: number, verdicts: Verdict[]): void {
    for (const verdict of verdicts) {
      const { flag, score } = verdict
      if (!score || score < 1 - this.#settings.sensitivity) continue
      if (findings.some((finding) => finding.flag === flag)) continue
      findings.push({
        rule: this.#ruleOf(passage, verdict) as string,
        flag,
        side: FLAGS[flag].side,
        ...trimmedSpan(passage, offset),
        score,
        words: this.#classifier.wordsOf(passage, verdict).map((span) => moved(span, offset)),
      })
    }
  }

  /** The class to report a verdict under, unless it is not in use. A taught sentence counts whatever its class. */
  #ruleOf(passage: string, verdict: Verdict): string | undefined {
    const isInUse = (id: (typeof CLASS_IDS)[number]) => this.#settings.builtInRules.includes(id)
    const best = this.#classifier.classOf(passage, verdict)
    if (isInUse(best)) return best
    return verdict.score === 1 ? [...FLAGS[verdict.flag].classes].find(isInUse) : undefined
  }
}
