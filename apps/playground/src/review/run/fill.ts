import type { Model } from '@stockpilot/hooks'
import type { StackJson } from '@stockpilot/hooks/stack'
import { type FillOutcome, fillReplies } from '@stockpilot/review'
import { SYSTEM_PROMPT } from '../../shared/stack/assistant'
import { withReplies } from '../library/edits'
import type { KeptCase } from '../library/kept-suite'
import { changeSuite } from '../library/library'

const SAVE_EVERY_MS = 1000

interface FillJob {
  suiteId: string
  cases: readonly KeptCase[]
  model: Model
  stack: StackJson
  signal: AbortSignal
  onProgress(done: number): void
}

/** Fills a suite's missing replies from a real model. They are saved as they come, so a failure loses none. */
export async function fillSuite({ suiteId, cases, onProgress, ...job }: FillJob): Promise<FillOutcome> {
  let unsaved: [KeptCase, string][] = []
  let saving = Promise.resolve()
  let done = 0
  function save(): Promise<void> {
    // After a failed save, its replies go with the next.
    saving = saving
      .catch(() => {})
      .then(async () => {
        const replies = [...unsaved]
        if (replies.length) await changeSuite(suiteId, (suite) => withReplies(suite, replies))
        unsaved = unsaved.slice(replies.length)
      })
    return saving
  }
  // Paying for replies that cannot be kept makes no sense.
  const cannotSave = new AbortController()
  const timer = setInterval(() => save().catch(() => cannotSave.abort()), SAVE_EVERY_MS)
  try {
    return await fillReplies(cases, {
      ...job,
      signal: AbortSignal.any([job.signal, cannotSave.signal]),
      system: SYSTEM_PROMPT,
      onReply(item, reply) {
        unsaved.push([item, reply])
        onProgress(++done)
      },
      onFailure: () => onProgress(++done),
    })
  } finally {
    clearInterval(timer)
    await save()
  }
}
