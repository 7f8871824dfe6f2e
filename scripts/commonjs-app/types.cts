import { createAgent, pii, RateLimitError } from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'

export const text: Promise<string | number> = createAgent({ model: mockModel(), middleware: [pii()] })
  .run('Hello')
  .then(({ text }) => text)
  .catch((error) => (error instanceof RateLimitError ? error.retryAfterMs : 0))

// @ts-expect-error: with no types, anything would pass.
pii({ revealTo: 5 })
