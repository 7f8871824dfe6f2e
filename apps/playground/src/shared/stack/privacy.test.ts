import { expect, test } from 'vitest'
import { findPersonal } from './personal-settings'
import { inventValues } from './privacy'

const layers = [
  {
    use: 'pii',
    enabled: false,
    options: { known: { name: '张三' }, custom: [{ kind: 'client', pattern: 'C\\d{4}' }] },
  },
  { use: 'guardrail', options: { rule: '请致电13812345678' } },
]

test('what pii was told is replaced too, even while it is switched off', () => {
  expect(inventValues('张三的编号是C1234', { layers })).toMatch(/^(?!张三).+的编号是(?!C1234).+$/)
})

test('a value is replaced by one value everywhere, and other text stays', () => {
  const [, first, second] = /^手机(\d{11})，再说一遍，手机(\d{11})$/.exec(
    inventValues('手机13812345678，再说一遍，手机13812345678', { layers }),
  )
  expect(first).toBe(second)
  expect(first).not.toBe('13812345678')
})

test('what looks personal in settings and code is found', () => {
  expect(findPersonal(layers, ['const owner = "mei.tan@example.org"'])).toEqual([
    '张三',
    '13812345678',
    'mei.tan@example.org',
  ])
  expect(findPersonal([{ use: 'pii', options: { actions: { secret: 'placeholder' } } }])).toEqual([])
})
