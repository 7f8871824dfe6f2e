import { bundle, gzippedSize } from './bundle.js'
import { installPeers, PEERS_FOLDER } from './peers.js'
import { printTable, verdict } from './report.js'

const SIX = 'logging, rateLimit, guardrail, pii, budget, trace'

/** In kB, less the size of `beside`. The target is what we aim for; the limit is what CI lets through. */
const BUDGETS = [
  { name: '`createAgent`', imports: 'createAgent', target: 10, limit: 12.6 },
  { name: 'With the six layers', imports: `createAgent, ${SIX}`, target: 90, limit: 140 },
  {
    name: 'What `guardrail` adds to `pii`',
    imports: 'createAgent, pii, guardrail',
    beside: 'createAgent, pii',
    target: 45,
    limit: 45,
  },
]

const PEERS = {
  'AI SDK': "export { generateText, streamText, wrapLanguageModel } from 'ai'",
  'TanStack AI': "export { chat } from '@tanstack/ai'",
  LangChain: "export { createAgent, createMiddleware } from 'langchain'",
}

const format = (size: number) => `${size.toFixed(1)} kB`

const sizeOf = async (imports: string) =>
  gzippedSize(await bundle(`export { ${imports} } from '@stockpilot/hooks'`))

async function printBudgets(against: 'target' | 'limit'): Promise<void> {
  const rows = BUDGETS.map(async (budget) => {
    const size = (await sizeOf(budget.imports)) - (budget.beside ? await sizeOf(budget.beside) : 0)
    return [budget.name, format(size), `≤ ${budget[against]} kB`, verdict(size <= budget[against])]
  })
  printTable('Bundle, minified and gzipped', [
    ['', 'Size', against === 'target' ? 'Target' : 'Limit', ''],
    ...(await Promise.all(rows)),
  ])
}

/** What CI runs. It needs no peer. */
export const sizeLimits = () => printBudgets('limit')

export async function size(): Promise<void> {
  installPeers()
  await printBudgets('target')
  const rows = Object.entries(PEERS).map(async ([name, source]) => [
    name,
    format(gzippedSize(await bundle(source, PEERS_FOLDER, { external: ['node:*'] }))),
  ])
  printTable("The peers' bundles, with no layers", [['', 'Size'], ...(await Promise.all(rows))])
}
