import { Agent } from '@mastra/core/agent'
import { RegexFilterProcessor } from '@mastra/core/processors'
import { instantModel } from './ai-sdk-model.js'

function agentFor(work, outputHooks) {
  const processors = (hooks) =>
    Array.from({ length: work.layers }, (_, index) => ({ id: `layer${index}`, ...hooks }))
  return new Agent({
    id: 'bench',
    name: 'bench',
    instructions: 'Be brief.',
    model: instantModel(work),
    inputProcessors: processors({ processInput: ({ messages }) => messages }),
    outputProcessors: outputHooks && processors(outputHooks),
  })
}

export function run(work) {
  const agent = agentFor(work)
  return async () => (await agent.generate(work.question)).text
}

export function stream(work) {
  const agent = agentFor(work, { processOutputStream: ({ part }) => part })
  return async () => {
    let text = ''
    for await (const chunk of (await agent.stream(work.question)).textStream) text += chunk
    return text
  }
}

export function redact({ pages }) {
  const filter = new RegexFilterProcessor({ presets: ['pii'], strategy: 'redact' })
  // The method behind `processInput`, without the cost of Mastra's message objects.
  return () => pages.map((page) => filter.redactText(page).text)
}
