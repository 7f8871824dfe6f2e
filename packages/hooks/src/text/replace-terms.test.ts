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
  [
    'Project  Falcon, Project\r\n  Falcon, Project\u00a0Falcon ',
    'the "project", the "project", the "project" ',
  ],
  ['# Project\n\nFalcon  flies', '# Project\n\nit  flies'],
  ['猎\n鹰 飞，猎 人', '该项目 飞，猎 人'],
  ['{"a":"\\u730E鹰","b":"Project\\n\\u0046alcon"}', '{"a":"该项目","b":"the \\"project\\""}'],
  ['{"a":"Falcon\\u0065r","b":"Falcon\\n"}', '{"a":"Falcon\\u0065r","b":"it\\n"}'],
  ['{"a":"{\\"b\\":\\"x\\\\nFalcon \\\\u730e鹰\\"}"}', '{"a":"{\\"b\\":\\"x\\\\nit 该项目\\"}"}'],
  ['["Project","Falcon"] C:\\users\\u73', '["Project","it"] C:\\users\\u73'],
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

test('`data` replaces terms in tool data, and leaves other data as it is', () => {
  const { data } = replaceTerms(terms)
  expect(data({ notes: ['Project\nFalcon', 4417, null] })).toEqual({ notes: ['the "project"', 'n/a', null] })
  expect([data('a falcon'), data(4417), data(undefined)]).toEqual(['a it', 'n/a', undefined])
  const other = { at: new Date(0) }
  expect(data(other)).toBe(other)
})
