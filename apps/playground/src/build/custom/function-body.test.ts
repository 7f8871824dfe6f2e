import * as hooks from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'
import { expect, test } from 'vitest'
import { problemOf } from '../../shared/runner/custom-layer'
import { toFunctionBody } from '../../shared/runner/function-body'
import { TEMPLATES } from './templates'

const load = (source) => ({ ...new Function('hooks', toFunctionBody(source))(hooks), name: 'own' })

test.each([
  ['rewrite', 'Hi', '3 of 11.42'],
  ['refuse', 'Buy bitcoin?', 'I only cover stocks.'],
  ['filter', 'Hi', '⟨3⟩ of ⟨11.42⟩'],
  ['wrap', 'Hi', '3 of 11.42'],
])('the template %s runs', async (name, question, expected) => {
  const agent = hooks.createAgent({
    model: mockModel({ script: ['3 of 11.42'], chunkSize: 1 }),
    middleware: [load(TEMPLATES[name])],
  })
  expect(
    await agent.run(question).then(
      ({ text }) => text,
      (error) => error.userMessage,
    ),
  ).toBe(expected)
})

test('keeps line numbers, aliases, and text that only looks like an export', () => {
  const source = `import {\n  when as only,\n} from '@stockpilot/hooks'\nconst note = 'export default'\nexport default ({ note, only })`
  expect(toFunctionBody(source).split('\n')[3]).toBe("const note = 'export default'")
  expect(load(source)).toMatchObject({ note: 'export default', only: hooks.when })
})

test.each([
  ['const a = 1\nconst b = }', 2, /Unexpected token/],
  ["\n\nimport fs from 'node:fs'", 3, /Only @stockpilot\/hooks/],
  ['export const layer = {}', 1, /default export/],
  ['const layer = {}\n', 1, /export default/],
])('says where %j goes wrong', (source, line, message) => {
  expect.assertions(1)
  try {
    toFunctionBody(source)
  } catch (error) {
    expect(problemOf(error)).toMatchObject({ message: expect.stringMatching(message), line })
  }
})
