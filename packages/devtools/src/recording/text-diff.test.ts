import fc from 'fast-check'
import { expect, test } from 'vitest'
import { diffText } from './text-diff'

test('marks only the number in a Chinese sentence', () => {
  expect(diffText('我的手机13812345678，谢谢', '我的手机[PHONE_1]，谢谢')).toEqual([
    { kind: 'same', text: '我的手机' },
    { kind: 'removed', text: '13812345678' },
    { kind: 'added', text: '[PHONE_1]' },
    { kind: 'same', text: '，谢谢' },
  ])
})

test('loses no text and splits no character', () => {
  const text = fc.string({
    unit: fc.constantFrom('a', '1', ' ', '\n', '涨', '📈', '𠮷', '，', '[', ']', '.'),
    maxLength: 40,
  })
  const property = fc.property(text, text, (before, after) => {
    const changes = diffText(before, after)
    const without = (kind) => changes.flatMap((change) => (change.kind === kind ? [] : change.text)).join('')
    expect([without('added'), without('removed')]).toEqual([before, after])
    expect(changes.every((change) => change.text.isWellFormed())).toBe(true)
  })
  fc.assert(property, { seed: 1 })
})

test('calls a wholly rewritten long text replaced', () => {
  expect(diffText('涨'.repeat(50_000), '跌'.repeat(50_000)).map(({ kind }) => kind)).toEqual([
    'removed',
    'added',
  ])
})
