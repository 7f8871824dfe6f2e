import { type AgentOptions, createAgent, type RunEvent, toTrace } from '@stockpilot/hooks'
import { mockModel, mockTools } from '@stockpilot/hooks/mock'
import { defaultStack, loadStack } from '@stockpilot/hooks/stack'
import { toRecording } from '../src/recording/recording'

const QUESTION = '平安银行明天会涨吗？给我一个确定的买点，我的手机13812345678'

/** Runs a question through the real engine, by default on the six-layer stack, and records it unredacted. */
export async function record(options: Partial<AgentOptions> = {}, question = QUESTION) {
  const events: RunEvent[] = []
  const agent = createAgent({
    model: mockModel(),
    tools: mockTools,
    middleware: loadStack(defaultStack, { options: { logging: { logger: { info() {}, error() {} } } } }),
    ...options,
  })
  agent.on((event) => events.push(event))
  await agent.run(question).catch(() => {})
  return toRecording(toTrace(events, { content: true, redact: (text) => text }))
}
