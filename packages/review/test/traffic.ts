import { audit, createAgent } from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'
import { defaultStack, loadStack } from '@stockpilot/hooks/stack'

/** The records that `audit` writes for some pairs of question and answer, each from its own customer. */
export async function recordsOf(exchanges, stack = defaultStack) {
  const records = []
  const layers = stack.layers.filter(({ use }) => use !== 'logging')
  const middleware = [audit({ sink: (record) => records.push(record) }), ...loadStack({ version: 1, layers })]
  for (const [index, [question, answer]] of exchanges.entries()) {
    const agent = createAgent({ model: mockModel({ script: [answer], chunkSize: 1000 }), middleware })
    await agent.run(question, { userId: `u${index}` }).catch(() => {})
  }
  return records
}

export const jsonLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('')
