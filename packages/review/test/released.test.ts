// The fixtures are what the first release's Review tab exported. Never edit them.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readStack, readSuite, runSuite, standingOf } from '../src/index.js'

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url))

test('a suite of version 1 opens whole, and its verdicts still stand', async () => {
  const { suite, problems, notices } = await readSuite(fixture('suite.v1.json'), 'suite.v1.json')
  expect([suite, problems, notices]).toEqual([JSON.parse(fixture('suite.v1.json')), [], []])
  const results = await runSuite(suite.cases, await readStack(fixture('stack.v1.json')))
  const standings = suite.cases.map((item, index) => standingOf(item, results[index]))
  expect(standings).toEqual(['approved', 'approved', 'rejected', 'unreviewed'])
})
