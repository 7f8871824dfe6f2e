import { realPages } from '../real-text.js'
import { chunked, financeText } from '../text.js'

/** What every contender is given. */
export interface Work {
  question: string
  answer: string
  chunks: string[]
  layers: number
  /** For `redact`: 20 pages of 3,000 characters. */
  pages: string[]
}

/** `real…` is on five built-ins. `firstRun` is timed once, in a new process, with the making of its stack. */
export type Task = 'run' | 'stream' | 'realRun' | 'realStream' | 'firstRun' | 'redact' | 'client'

/** A contender's module: for each task that it takes part in, what makes the call to be timed. */
export type Contender = Partial<Record<Task, (work: Work) => () => unknown>>

/** Ends the last page, so that a contender that hides nothing is caught. */
const SIGN_OFF = '\nSend the statement to client512@example.com by Friday.'

function pagesFor(seed: number, dataFolder: string | undefined): string[] {
  const pages = dataFolder
    ? realPages(dataFolder, { count: 20, length: 3000, seed })
    : Array.from({ length: 20 }, (_, page) => financeText(3000, seed + page, 0.04))
  return pages.map((page, index) => (index === pages.length - 1 ? page + SIGN_OFF : page))
}

export function workFor(task: Task, seed: number, dataFolder?: string): Work {
  const streams = task === 'stream' || task === 'realStream' || task === 'client'
  const answer = financeText(streams ? 2000 : 120, seed)
  return {
    question: '平安银行今天的走势怎么样？我的手机13812345678',
    answer,
    chunks: streams ? chunked(answer) : [answer],
    layers: 6,
    pages: task === 'redact' ? pagesFor(seed, dataFolder) : [],
  }
}

/** Whether a contender did the job. */
export function isRight(task: Task, work: Work, result: unknown): boolean {
  if (task !== 'redact') return result === work.answer
  const text = (result as string[]).join('')
  return !text.includes(SIGN_OFF) && text.length > work.pages.join('').length * 0.8
}
