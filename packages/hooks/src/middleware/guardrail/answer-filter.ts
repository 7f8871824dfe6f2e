import type { TextFilter } from '../../core/middleware.js'
import { sentenceCutter, sentenceFilter } from '../../text/sentences.js'
import type { Judge } from './judge.js'
import type { Settings } from './options.js'
import { actionFor, MAX_LENGTH, type RunContext, report, tooLong, unjudged, uses } from './verdicts.js'

/** Past this many findings in one answer, only flags not yet found are looked for. */
const MAX_NOTES = 20

export const PASS: TextFilter = { push: (chunk) => chunk, flush: () => '' }

/** Whether a sentence may be kept from the reader, so that each must be held until it is judged. */
export const stopsAnswers = ({ outputAction, monitor }: Settings) =>
  !monitor && (uses(outputAction, 'block') || uses(outputAction, 'replace'))

/** Hands a filter no more than the longest text that is judged. */
function limited(ctx: RunContext, settings: Settings, filter: TextFilter): TextFilter {
  let length = 0
  return {
    push(chunk) {
      if (length > MAX_LENGTH) return chunk
      length += chunk.length
      if (length <= MAX_LENGTH) return filter.push(chunk)
      unjudged(ctx, settings, tooLong('answer'))
      return chunk
    },
    flush: filter.flush,
  }
}

type SentenceCheck = (sentence: string, start: number) => void

function flowing(check: SentenceCheck): TextFilter {
  const cutter = sentenceCutter(check)
  return {
    push(chunk) {
      cutter.push(chunk)
      return chunk
    },
    flush() {
      cutter.end()
      return ''
    },
  }
}

const JSON_START = /^\s*(\{|\[\s*([{["]|$)|```json)/

/** Lets each sentence out once it is judged. JSON that may be replaced is held whole: half of it is of no use. */
function holding(ctx: RunContext, settings: Settings, check: SentenceCheck): TextFilter {
  let holdsAll: boolean | undefined
  let held = ''
  const filter = sentenceFilter((sentence, { start }) => {
    if (!ctx.state.replaced) check(sentence, start)
    if (ctx.state.replaced) return ''
    if (sentence.trim()) holdsAll ??= uses(settings.outputAction, 'replace') && JSON_START.test(sentence)
    if (!holdsAll) return sentence
    held += sentence
    return ''
  })
  return { push: filter.push, flush: (options) => filter.flush(options) + (ctx.state.replaced ? '' : held) }
}

/** Judges each sentence of an answer once, as it ends. */
export function answerFilter(ctx: RunContext, settings: Settings, judge: Judge): TextFilter {
  // An earlier attempt may have been replaced and then discarded.
  ctx.state.replaced = undefined
  ctx.state.isTextFlagged = false
  const thread = { ...ctx.state.thread }
  const found = new Set<string>()
  let noteCount = 0
  const check: SentenceCheck = (sentence, start) => {
    const findings = judge.sentence(sentence, start, thread, noteCount < MAX_NOTES ? undefined : found)
    noteCount += findings.length
    for (const { flag } of findings) found.add(flag)
    report(ctx, settings, findings)
  }
  return limited(ctx, settings, stopsAnswers(settings) ? holding(ctx, settings, check) : flowing(check))
}

/**
 * Reasoning restates the question and weighs wrong answers, so it raises no flag and ends no run. A sentence of
 * it that would be stopped in the answer is left out.
 */
export function reasoningFilter(ctx: RunContext, settings: Settings, judge: Judge): TextFilter {
  if (!stopsAnswers(settings)) return PASS
  const thread = { ...ctx.state.thread }
  let isNoted = false
  const filter = sentenceFilter((sentence, { start }) => {
    const findings = judge.sentence(sentence, start, thread)
    if (findings.every((finding) => actionFor(settings, finding) === 'flag')) return
    if (!isNoted) ctx.note('Left a sentence out of the reasoning.', { code: 'guardrail.withheld' })
    isNoted = true
    return ''
  })
  return limited(ctx, settings, filter)
}
