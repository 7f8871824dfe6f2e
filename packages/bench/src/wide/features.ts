import { devtools } from '@stockpilot/devtools'
import { audit, grounding, guardrail, type Message, type Middleware, pii, untrusted } from '@stockpilot/hooks'
import { financeText } from '../text.js'
import { history, type Job, job, rows, type Workloads, withTool } from './workloads.js'

/** A job with one more layer, inside the five. */
const adding = (layer: Middleware, base: Job): Job => ({ ...base, middleware: [...base.middleware, layer] })

const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index))

const SURNAMES = [...'王李张刘陈杨黄赵吴周']
const GIVEN = [...'建国志明雅婷晓峰丽娟俊杰文轩子涵秀英']

const nameOf = (index: number) =>
  [SURNAMES[index % 10], GIVEN[Math.floor(index / 10) % 18], GIVEN[Math.floor(index / 180) % 18]].join('')

const customers = (count: number): Message => ({
  role: 'user',
  content: times(
    count,
    (index) =>
      `收款人${nameOf(index)}，地址：北京市朝阳区建国路${index + 1}号1202室，资金账号${31_005_882_000 + index}。`,
  ).join('\n'),
})

/** An answer that quotes two figures for each 10 kB of the tool's result. */
function quoting(kB: number, seed: number): Job {
  const table = rows(kB * 1000, seed)
  const quoted = table.filter((_, index) => index % 50 === 1)
  const answer = quoted.map(({ close, volume }) => `收于${close.toFixed(2)}元，成交${volume}股。`).join('')
  return adding(grounding(), withTool(seed, 1, table, { answer }))
}

function linking(kB: number, seed: number): Job {
  const links = times(kB / 2, (index) => `https://news.example/${index}`)
  const article = links.map((link, index) => `${financeText(700, seed + index)} ${link}\n`).join('')
  const answer = links.map((link) => `见[报道](${link})。`).join('')
  return adding(untrusted({ from: ['report'] }), withTool(seed, 1, article, { answer }))
}

const taught = (count: number, seed: number) =>
  times(count, (index) => ({ text: financeText(40, seed + index), side: 'answer' as const, flag: null }))

const known = (count: number) => ({ name: times(count, nameOf) })

/** What each feature costs, on top of the five built-ins. */
export const FEATURES: Workloads = {
  'grounding, kB of source': [100, quoting],
  'untrusted, kB of articles': [20, linking],
  'audit, kB of tool result': [
    20,
    (kB, seed) => adding(audit({ sink() {} }), withTool(seed, 1, rows(kB * 1000, seed))),
  ],
  'context, documents': [
    10,
    (count, seed) => job(seed, { context: times(count, (index) => financeText(2000, seed + index)) }),
  ],
  examples: [50, (count, seed) => job(seed, { middleware: [guardrail({ examples: taught(count, seed) })] })],
  'Names, addresses and accounts': [30, (count, seed) => job(seed, { messages: [customers(count)] })],
  'known values': [300, (count, seed) => job(seed, { middleware: [pii({ known: () => known(count) })] })],
  'Tool steps': [8, (steps, seed) => withTool(seed, steps, rows(1000, seed), { messages: history(2, seed) })],
  'devtools, chunks': [
    200,
    (chunks, seed) => adding(devtools({ open: true }), job(seed, { answer: financeText(chunks * 4, seed) })),
  ],
}
