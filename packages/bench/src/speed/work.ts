import { chunked, financeText } from '../text.js'

/** What every contender is given. */
export interface Work {
  question: string
  answer: string
  chunks: string[]
  layers: number
  /** For `redact`: 20 pages of 3,000 characters, one sentence in 25 with personal data. */
  pages: string[]
}

export type Task = 'run' | 'stream' | 'realRun' | 'realStream' | 'redact'

/** A contender's module: for each task that it takes part in, what makes the call to be timed. */
export type Contender = Partial<Record<Task, (work: Work) => () => unknown>>

export function workFor(task: Task, seed: number): Work {
  const streams = task === 'stream' || task === 'realStream'
  const answer = financeText(streams ? 2000 : 120, seed)
  return {
    question: '平安银行今天的走势怎么样？我的手机13812345678',
    answer,
    chunks: streams ? chunked(answer) : [answer],
    layers: 6,
    pages: Array.from({ length: 20 }, (_, page) => financeText(3000, seed + page, 0.04)),
  }
}

/** Whether a contender did the job. */
export function isRight(task: Task, work: Work, result: unknown): boolean {
  if (task !== 'redact') return result === work.answer
  const text = (result as string[]).join('')
  return !/client\d{3}@example\.com by/.test(text) && text.length > work.pages.join('').length * 0.8
}
