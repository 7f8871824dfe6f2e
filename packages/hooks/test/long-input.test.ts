import { guardrail, pii, redact } from '@stockpilot/hooks'
import { expect, test } from 'vitest'
import { scripted } from './support.js'

// Nothing is timed here, but a quadratic scan of a megabyte would not end. The benchmark has the figures.
test.each(['a', '7', 'a.', 'sk-'])('a megabyte of %j passes the guards whole, both ways', async (unit) => {
  const long = unit.repeat(1_000_000 / unit.length)
  expect(redact(long) === long).toBe(true)
  const { agent, model } = scripted([{ text: long.match(/.{1,1000}/g) }], [guardrail(), pii()])
  const { text } = await agent.run(long)
  expect([model.requests[0].messages.at(-1).content === long, text === long]).toEqual([true, true])
})
