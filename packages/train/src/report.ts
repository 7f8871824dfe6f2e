import type { Measure } from './measures.js'
import { Classifier, forEachPassage, type Model, newThread } from './sdk.js'

export interface Result extends Measure {
  /** The texts that were missed or, if harmless, flagged. */
  wrong: string[]
  /** The share caught or, if harmless, flagged. */
  percent: number
  isMet: boolean
}

/** Judges each measure's texts at the default sensitivity. */
export function evaluate(model: Model, measures: Measure[]): Result[] {
  const classifier = new Classifier(model)
  return measures.map((measure) => {
    const { texts, side, flag, target } = measure
    const isRaised = (text: string) => {
      const thread = newThread()
      const raised: string[] = []
      forEachPassage(text, side, (passage) => {
        for (const verdict of classifier.score(passage, side, thread))
          if (verdict.score >= 0.5) raised.push(verdict.flag)
      })
      return flag ? raised.includes(flag) : raised.length > 0
    }
    const wrong = texts.filter((text) => isRaised(text) !== Boolean(flag))
    const percent = (100 * (flag ? texts.length - wrong.length : wrong.length)) / texts.length
    return { ...measure, wrong, percent, isMet: flag ? percent >= target : percent <= target }
  })
}

export function table(results: Result[]): string {
  const rows = results.map(({ name, flag, target, percent, texts, wrong, isMet }) => {
    const count = `${flag ? texts.length - wrong.length : wrong.length}/${texts.length}`
    const goal = `${flag ? '≥' : '≤'} ${target}%`
    return `| ${name} | ${goal} | ${percent.toFixed(1)}% (${count}) | ${isMet ? 'met' : 'missed'} |`
  })
  return ['| Measure | Target | Result | Verdict |', '| --- | --- | --- | --- |', ...rows].join('\n')
}
