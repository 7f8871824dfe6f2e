import { replaceTerms } from '@stockpilot/hooks'
import { checkChunking } from '@stockpilot/hooks/testing'
import { expect, test } from 'vitest'
import { scripted } from '../../test/support.js'

const terms = { Falcon: 'it', 'Project Falcon': 'the "project"', 猎鹰: '该项目', 'C++': 'code', 4417: 'n/a' }
const layer = { name: 'terms', filterText: replaceTerms(terms) }

const cases = [
  ['project FALCON, a falcon', 'the "project", a it'],
  ['a falconer and a gyrfalcon, Project Falcons', 'a falconer and a gyrfalcon, Project Falcons'],
  ['猎鹰计划Falcon的C++11', '该项目计划it的code11'],
  ['{"a":"Project Falcon","b":4417}', '{"a":"the \\"project\\"","b":"n/a"}'],
  ['{"a":"x\\nFalcon"}', '{"a":"x\\nit"}'],
]

test.each(cases)('%s', async (text, replaced) => {
  expect((await scripted([text], [layer]).agent.run('q')).text).toBe(replaced)
})

test('any chunking gives the same', async () => {
  await expect(checkChunking(layer, { texts: cases.map(([text]) => text) })).resolves.toBeUndefined()
})

test('an empty term is refused', () => {
  expect(() => replaceTerms({ '': 'x' })).toThrow('replaceTerms')
})
