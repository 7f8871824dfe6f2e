import type { Context, TextFilter } from '../../core/middleware.js'
import type { Channel } from '../../core/model.js'
import type { Judge } from './judge.js'
import type { Settings } from './options.js'
import { sentenceCutter } from './sentences.js'
import { blocks, decide, MAX_LENGTH, report, tooLong, unjudged } from './verdicts.js'

/** Past this many findings in one answer, only new flags and refusals are noted. */
const MAX_NOTES = 20

const PASS: TextFilter = { push: (chunk) => chunk, flush: () => '' }

/**
 * Judges each sentence once, as it ends. Reasoning restates the question and weighs wrong answers, so it
 * raises no flag and ends no run; a sentence of it that would be refused in the answer is left out.
 */
export function answerFilter(ctx: Context, channel: Channel, settings: Settings, judge: Judge): TextFilter {
  const holds = settings.outputAction === 'block' && !settings.monitor
  if (channel === 'reasoning' && !holds) return PASS
  let length = 0
  let offset = 0
  let noted = 0
  let cleared = ''
  let refusal: Error | undefined

  const cutter = sentenceCutter((sentence) => {
    if (refusal) return
    let findings = judge(sentence, offset)
    offset += sentence.length
    if (findings.length) {
      const stops = findings.some((finding) => blocks(settings, finding))
      if (channel === 'text') {
        if (++noted > MAX_NOTES && !(stops && holds)) {
          findings = findings.filter(({ flag }) => !ctx.flags.includes(flag))
        }
        refusal = report(ctx, settings, findings)
      } else if (stops && !noted++) decide(ctx, settings, 'withheld', 'Left a promise out of the reasoning.')
      if (stops) return
    }
    if (holds) cleared += sentence
  })

  return {
    push(chunk) {
      if (length > MAX_LENGTH) return chunk
      length += chunk.length
      if (length > MAX_LENGTH) unjudged(ctx, settings, tooLong('answer'))
      else cutter.push(chunk)
      if (!holds) return chunk
      const text = cleared
      cleared = ''
      // The sentences before a refused one go out first, so the reader gets the same for every chunking.
      if (refusal && !text) throw refusal
      return text
    },
    flush() {
      cutter.end()
      if (refusal) throw refusal
      return cleared
    },
  }
}
