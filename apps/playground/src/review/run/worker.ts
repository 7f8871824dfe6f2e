import type { Language } from '@stockpilot/hooks'
import type { StackJson } from '@stockpilot/hooks/stack'
import * as review from '@stockpilot/review'
import { expose } from 'comlink'

/** Results cross to the page in slices, so that taking them in never holds up a frame. */
const SLICE = 500

/** An error loses its class on its way to the page, so it is worded here, and named by its code. */
async function worded<T>(language: Language, work: () => Promise<T>): Promise<T> {
  try {
    return await work()
  } catch (error) {
    if (!(error instanceof review.SuiteError)) throw error
    const { problem } = error
    throw Object.assign(new Error(review.describeProblem(problem, language)), { name: problem.code })
  }
}

async function bytesOf(file: File): Promise<Uint8Array> {
  review.checkFileSize(file.size, file.name)
  return new Uint8Array(await file.arrayBuffer())
}

const jobs = {
  async run(
    cases: review.Case[],
    stack: StackJson,
    onProgress: (done: number) => void,
    onResults: (results: review.Result[]) => unknown,
  ) {
    const results = await review.runSuite(cases, stack, { onProgress })
    for (let start = 0; start < results.length; start += SLICE)
      await onResults(results.slice(start, start + SLICE))
  },
  reassess: review.reassess,
  sensitivityCurve: review.sensitivityCurve,
  readFile: (file: File, language: Language, options: review.ReadOptions) =>
    worded(language, async () => review.readSuite(await bytesOf(file), file.name, options)),
  readPasted: (text: string, name: string, language: Language) =>
    worded(language, () => review.readPasted(text, name)),
  readStack: (file: File, language: Language) =>
    worded(language, async () => review.readStack(await bytesOf(file))),
  workbook: review.suiteToWorkbook,
  csv: (finished: review.Review, language: Language) => review.toCsv(review.toReport(finished), language),
  html: (finished: review.Review, language: Language) =>
    review.toHtml(review.toReport(finished), new Date(), language),
}

export type Jobs = typeof jobs

expose(jobs)
