import type { Context, TextFilter } from '../../core/middleware.js'
import type { Channel } from '../../core/model.js'
import type { Judge } from './judge.js'
import type { Settings } from './options.js'
import { sentenceCutter } from './sentences.js'
import { blocks, decide, MAX_LENGTH, report, tooLong, unjudged } from './verdicts.js'

/** Past this many findings in one answer, only flags not yet found are looked for. */
const MAX_NOTES = 20

const PASS: TextFilter = { push: (chunk) => chunk, flush: () => '' }

/**
 * Judges each sentence once, as it ends. Reasoning restates the question and weighs wrong answers, so it
 * raises no flag and ends no run; a sentence of it that would be refused in the answer is left out.
 */
export function answerFilter(ctx: Context, channel: Channel, settings: Settings, judge: Judge): TextFilter {
  const holds = settings.outputAction === 'block' && !settings.monitor
  if (channel === 'reasoning' && !holds) return PASS
  const noted: string[] = []
  let length = 0
  let offset = 0
  let withheld = false
  let cleared = ''
  let refusal: Error | undefined

  const cutter = sentenceCutter((sentence) => {
    if (refusal) return
    const findings = judge(sentence, offset, noted.length < MAX_NOTES ? undefined : noted)
    offset += sentence.length
    if (channel === 'text') {
      for (const { flag } of findings) noted.push(flag)
      refusal = report(ctx, settings, findings)
    } else if (findings.some((finding) => blocks(settings, finding))) {
      if (!withheld) decide(ctx, settings, 'withheld', 'Left a promise out of the reasoning.')
      withheld = true
      return
    }
    if (holds && !refusal) cleared += sentence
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
