import { type Side, TOPIC_HEAD } from './classes.js'
import { logOdds, type Model, type Reading } from './model.js'

/** Follows whether a question and its answer so far are about investing: `Cut in half` depends on it. */
export interface Topic {
  /** The log-odds that they are. It starts at 0. */
  odds: number
}

/** What came before counts for this much at most, so that a change of subject is followed at once. */
export const SURE = 12
/** The topic head's log-odds for a window that says nothing either way. */
const NEUTRAL = 0.5
/** A window with fewer features, about ten words' worth, counts for less: `Hello` and `Sell it` name no subject. */
const FULL_COUNT = 35
/** Fainter evidence is not carried on: a greeting or `Sure!` leans a little towards other subjects, but names none. */
const FAINT = 1.25
/** A subject tends to last, so a window says a little more about the next than its own odds do. */
const PERSISTENCE = 1.5
/** The benefit of the doubt: the layer serves apps about money. */
const BENEFIT = 0.5

/** What one window says of the topic, in log-odds. */
export const evidenceOf = (model: Model, reading: Reading) =>
  (logOdds(model, reading, TOPIC_HEAD) - NEUTRAL) * Math.min(1, reading.count / FULL_COUNT)

/** What is added to a flag's log-odds for a window that may be about something else: zero or less. */
export const doubtOf = (evidence: number, contextOdds: number) =>
  Math.min(0, evidence + contextOdds + BENEFIT)

/** The context of a text that follows nothing. A question gets no other, whatever was pasted before it. */
export const OPENING_ODDS: Record<Side, number> = { question: 1.5, answer: 0 }

export function follow(topic: Topic, evidence: number): void {
  if (Math.abs(evidence) < FAINT) return
  topic.odds = Math.max(-SURE, Math.min(SURE, topic.odds + PERSISTENCE * evidence))
}
