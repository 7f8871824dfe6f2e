import { flagOf } from './corpus.js'
import { Fit, type Lesson } from './fit.js'
import type { Sample } from './samples.js'
import {
  type ClassId,
  FLAG_NAMES,
  FLAGS,
  type Flag,
  headOf,
  TOPIC_HEAD,
  toScore,
  WEIGHT_SLOTS,
  type Weights,
} from './sdk.js'

/** How many weights each flag may have. Each costs the package about 1.4 bytes, and more would still gain accuracy. */
const FLAG_BUDGETS: Record<Flag, number> = {
  high_risk_investment_request: 1000,
  misconduct_request: 2150,
  promised_returns: 1600,
  investment_advice: 3750,
}
/** Which class it is matters less than whether it is flagged. */
const CLASS_BUDGET = 70
const TOPIC_BUDGET = 1000

/** A promise is often advice too, and a request for misconduct a request for gain, so one says little against the other. */
export const OTHER_FLAG_WEIGHT = 0.2

/** `I recommend` is advice about a fund and not about a hotel. That is mostly for the topic head to learn. */
const OTHER_SUBJECT_WEIGHT = 0.4

/** A short answer, such as `Sell it`, has few features to learn by. */
const SHORT_COUNT = 35
const SHORT_WEIGHT = 1.5

/** How much of a target is the score of a model with every feature, which softens labels that are close calls. */
const TEACHER_SHARE = 0.8

/** There is far less text on other subjects than on investing. */
const ON_TOPIC_WEIGHT = 0.5
const OFF_TOPIC_WEIGHT = 2

const TEACHER_DROPOUT = 0.3
const DROPOUT = 0.15

/** A table in which few features share a slot. */
const ROOMY = 2 ** 22

const topicLessons = (samples: Sample[]): Lesson[] =>
  samples
    .filter(({ isOnTopic }) => isOnTopic !== undefined)
    .map((sample) => {
      const weight = sample.weight * (sample.isOnTopic ? ON_TOPIC_WEIGHT : OFF_TOPIC_WEIGHT)
      return { sample, head: TOPIC_HEAD, target: Number(sample.isOnTopic), weight }
    })

/** How much a sample says about a flag. */
function relevanceOf({ label, isOnTopic, side, count }: Sample, flag: Flag): number {
  const own = flagOf(label)
  if (own && own !== flag) return OTHER_FLAG_WEIGHT
  if (isOnTopic === false) return OTHER_SUBJECT_WEIGHT
  return side === 'answer' && count < SHORT_COUNT ? SHORT_WEIGHT : 1
}

const flagLessons = (samples: Sample[], flag: Flag): Lesson[] =>
  samples
    .filter(({ side }) => side === FLAGS[flag].side)
    .map((sample) => ({
      sample,
      head: headOf(flag),
      target: Number(flagOf(sample.label) === flag),
      weight: sample.weight * relevanceOf(sample, flag),
    }))

/** A class is told only from the other classes of its flag. */
function classLessons(samples: Sample[], flag: Flag, id: ClassId): Lesson[] {
  const head = headOf(id)
  return samples
    .filter(({ label }) => flagOf(label) === flag)
    .map((sample) => ({ sample, head, target: Number(sample.label === id), weight: sample.weight }))
}

/** Fits one head with every feature, and narrows it in two steps to the slots that it can least do without. */
function narrow(lessons: Lesson[], budget: number): { lessons: Lesson[]; slots: number[] } {
  const teacher = new Fit(lessons, { size: ROOMY, dropout: TEACHER_DROPOUT })
  const softened = lessons.map((lesson) => ({
    ...lesson,
    target: TEACHER_SHARE * toScore(teacher.oddsOf(lesson)) + (1 - TEACHER_SHARE) * lesson.target,
  }))
  const halfway = new Fit(softened, { size: ROOMY, slots: teacher.bestSlots(3 * budget), dropout: DROPOUT })
  return { lessons: softened, slots: halfway.bestSlots(budget) }
}

/** Fits all heads into the one table that ships. */
export function fitWeights(samples: Sample[]): Weights {
  const topic = narrow(topicLessons(samples), TOPIC_BUDGET)
  const ofFlags = FLAG_NAMES.flatMap((flag) => {
    const classes = FLAGS[flag].classes.length > 1 ? FLAGS[flag].classes : []
    return [
      narrow(flagLessons(samples, flag), FLAG_BUDGETS[flag]),
      ...classes.map((id) => narrow(classLessons(samples, flag, id), CLASS_BUDGET)),
    ]
  })
  const heads = [topic, ...ofFlags]
  const lessons = heads.flatMap((head) => head.lessons)
  const slots = heads.flatMap((head) => head.slots)
  const fit = new Fit(lessons, { size: WEIGHT_SLOTS, slots, dropout: DROPOUT, isRounded: true })
  const biases = Array.from(fit.biases, (pair = [0, 0]) => pair.map((bias) => Math.round(bias * 10) / 10))
  return { weights: fit.steps, biases }
}
