import type { Middleware } from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'
import { record } from './record'

const busyLayer = (index: number): Middleware => ({
  name: `layer${index + 1}`,
  appendOnly: true,
  beforeModel: (request) => (index % 4 ? undefined : { ...request, temperature: index }),
  wrapModelCall: (request, next) => next(request),
  wrapToolCall: (call, next) => next(call),
  filterText: () => ({ push: (chunk) => chunk, flush: () => '' }),
})

/** A real run of more than 10,000 events across 20 layers: 36 model calls, with text and tools. */
export function longRun() {
  const toolCalls = [{ name: 'getQuote', input: { symbol: 'AAPL' } }]
  const model = mockModel({
    script: (_, call) => (call < 35 ? { text: 'Checking the quote again. ', toolCalls } : 'Done.'),
  })
  return record(
    { model, middleware: Array.from({ length: 20 }, (_, index) => busyLayer(index)), maxSteps: 40 },
    'Watch Apple',
  )
}
