import { listOf } from '../recording/values'
import { type Sentences, secondsIn, termFor, terms } from './terms'

const { kinds, flags, limits } = terms.en

const plural = (count: unknown, noun: string) =>
  `${count} ${noun}${count === 1 ? '' : noun.endsWith('s') ? 'es' : 's'}`

const items = (counts: unknown) =>
  Object.entries(Object(counts))
    .map(([kind, count]) => plural(count, termFor(kinds, kind)))
    .join(', ')

const REASONS = {
  aborted: 'the run was stopped',
  refusal: 'a layer refused it on purpose',
  released: 'the reader had already seen part of the answer',
  permanent: 'trying again would not help',
  exhausted: 'no attempts were left',
  'too-long': 'the provider asked for too long a wait',
  'tool-calls': 'it calls tools',
  incomplete: 'it is incomplete',
  'other-model': 'another model gave it',
  'personal-data': 'it holds personal data',
}

const WOULD_HAVE = {
  blocked: 'refused it',
  unjudged: 'refused it',
  replaced: 'given the app’s own wording',
  rule: 'added its rule',
  disclaimer: 'added the disclaimer',
}

const TOO_SLOW = {
  startSeconds: 'the model sent nothing for',
  idleSeconds: 'the model stalled for',
  totalSeconds: 'it took more than',
  toolSeconds: 'the tool gave no result in',
}

const failed = (status: unknown) => (status ? `failed with ${status}` : 'failed')

const strangers = (sources: unknown) =>
  listOf(sources)
    .map((source) => termFor({ context: 'a document', answer: 'an earlier answer' }, source))
    .join(', ')

/** What came of a layer's asking a person. */
const asking = (layer: string): Sentences => ({
  [`${layer}.approved`]: ({ tool }) => `A person approved ${tool}.`,
  [`${layer}.edited`]: ({ tool }) => `A person edited the arguments of ${tool}.`,
  [`${layer}.invalid_edit`]: ({ tool }) =>
    `An edit did not fit the schema of ${tool}, so the person was asked again.`,
  [`${layer}.rejected`]: ({ tool }) => `A person rejected ${tool}, so it did not run.`,
  [`${layer}.pending`]: ({ tool }) => `Paused the run until a person answers for ${tool}.`,
  [`${layer}.failed`]: ({ tool }) => `Asking a person failed, so ${tool} did not run.`,
  [`${layer}.unavailable`]: ({ tool }) => `No one could be asked, so ${tool} did not run.`,
})

export const english: Sentences = {
  'logging.start': () => 'Logged the start of the run.',
  'logging.end': () => 'Logged how the run ended.',
  'trace.recorded': ({ events }) => `Recorded the run for a trace: ${events} events so far.`,
  'rateLimit.admitted': ({ used, limit, windowSeconds }) =>
    `Let it in: request ${used} of ${limit} in ${windowSeconds} s.`,
  'rateLimit.refused': ({ limit, windowSeconds, resetMs }) =>
    `Refused it: this user has had ${plural(limit, 'request')} in ${windowSeconds} s. A place frees up in ${secondsIn(resetMs)} s.`,
  'guardrail.flagged': ({ side, flag }) => `Flagged the ${side} as ${termFor(flags, flag)}.`,
  'guardrail.blocked': () => 'Refused it.',
  'guardrail.replaced': () => 'Gave the app’s own wording in its place.',
  'guardrail.rule': () => 'Added its rule against investment advice to the system prompt.',
  'guardrail.disclaimer': () => 'Added the disclaimer, because the run was flagged.',
  'guardrail.has-disclaimer': () => 'Added nothing: the answer already has a disclaimer.',
  'guardrail.withheld': () => 'Left a sentence out of the reasoning.',
  'guardrail.unjudged': () => 'Could not judge the text, so it did not let it through.',
  'guardrail.monitored': ({ action }) => `Only monitoring: it would have ${termFor(WOULD_HAVE, action)}.`,
  'pii.hidden': ({ counts }) => `Hid ${items(counts)}.`,
  'pii.masked': ({ counts }) => `Masked ${items(counts)} in the answer.`,
  'pii.restored': ({ counts }) => `Put ${items(counts)} back for the reader.`,
  'pii.revealed': ({ counts }) => `Gave ${items(counts)} to a tool that is allowed real values.`,
  'pii.withheld': ({ counts }) =>
    `Did not run the call: it holds ${items(counts)}, which this tool may not have.`,
  'pii.blocked': ({ counts }) => `Refused it, because it holds ${items(counts)}.`,
  'budget.context': ({ chars, maxContextChars }) =>
    `The context fits: ${chars} of ${maxContextChars} characters.`,
  'budget.truncated': ({ chars, charsBefore }) =>
    `Shortened the context from ${charsBefore} to ${chars} characters.`,
  'budget.spent': ({ calls, maxModelCalls }) => `Counted model call ${calls} of ${maxModelCalls}.`,
  'budget.tool': ({ toolCalls, maxToolCalls }) => `Counted tool call ${toolCalls} of ${maxToolCalls}.`,
  'budget.exceeded': ({ limit }) => `Ended the run: it reached its limit on ${termFor(limits, limit)}.`,
  'quota.spent': ({ calls, tokens }) =>
    `This user has spent ${plural(calls, 'model call')} and ${tokens} tokens in this period.`,
  'quota.exceeded': ({ limit, resetMs }) =>
    `Refused it: this user’s quota of ${termFor(limits, limit)} is used up. It renews in ${secondsIn(resetMs)} s.`,
  'cache.hit': () => 'Answered from the cache, with no model call.',
  'cache.miss': () => 'Not in the cache.',
  'cache.unavailable': () => 'The store gave no usable answer, which counts as a miss.',
  'cache.bypassed': () => 'This request cannot be compared with others, so it is not cached.',
  'cache.stored': ({ ttlSeconds }) => `Kept the answer for ${ttlSeconds} s.`,
  'cache.skipped': ({ why }) => `Did not keep the answer: ${termFor(REASONS, why)}.`,
  'retry.waiting': ({ attempt, status, delayMs }) =>
    `Try ${attempt} ${failed(status)}; waited ${delayMs} ms.`,
  'retry.cut-short': ({ attempt, status }) =>
    `Try ${attempt} ${failed(status)}; the wait for the next was cut short.`,
  'retry.gave-up': ({ attempt, status, why }) =>
    `Try ${attempt} ${failed(status)}. Gave up: ${termFor(REASONS, why)}.`,
  'fallback.switched': ({ from, to, status }) => `${from} ${failed(status)}; switched to ${to}.`,
  'fallback.gave-up': ({ why }) => `Tried no other model: ${termFor(REASONS, why)}.`,
  'timeout.watching': ({ startSeconds, idleSeconds }) =>
    `Gave the model ${startSeconds} s to start, and ${idleSeconds} s between chunks.`,
  'timeout.expired': ({ limit, seconds }) => `Aborted the call: ${termFor(TOO_SLOW, limit)} ${seconds} s.`,
  'approval.skipped': ({ tool }) => `No rule asks for approval of this ${tool} call.`,
  ...asking('approval'),
  ...asking('untrusted'),
  // `untrusted.stopped` follows it, and says why.
  'untrusted.unavailable': () => '',
  'untrusted.stopped': ({ tool, sources }) =>
    `Stopped ${tool}: the model had read a stranger’s text (${strangers(sources)}), and no person said yes.`,
  'untrusted.link': ({ count }) =>
    `Removed ${plural(count, 'link')} that no source or allowed host stands behind.`,
  'untrusted.answer': () => 'Marked the answer as written after a stranger’s text, for later turns.',
  'untrusted.marked': ({ count }) => `Marked ${plural(count, 'text')} from strangers as data, not orders.`,
  'grounding.checked': ({ figures, untraced }) =>
    untraced
      ? `Found no source for ${untraced} of ${plural(listOf(figures).length, 'figure')}.`
      : listOf(figures).length
        ? `Traced ${plural(listOf(figures).length, 'figure')} to a source.`
        : 'No figures to check.',
  'grounding.retried': ({ untraced }) => `Asked again, because ${plural(untraced, 'figure')} had no source.`,
  'audit.written': () => 'Wrote the audit record.',
  'audit.failed': () => 'Could not write the audit record.',
}
