import { mockModel } from '@stockpilot/hooks/mock'
import { checkStack, loadStack, optionSchemas } from '@stockpilot/hooks/stack'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { bestPlace, newLayer, placed } from '../../shared/stack/arrange'
import { startingLayer } from '../../shared/stack/catalog'
import { findingsOf } from '../../shared/stack/check'
import { withIds } from '../../shared/stack/store'
import { PRESETS } from '../lessons/presets'

const extras = { models: { 'mock-backup': mockModel() }, ask: () => false, options: { audit: { sink() {} } } }
const names = Object.keys(optionSchemas)

test('the stand-ins give the findings that the real layers give', () => {
  const groundings = ['flag', 'block', 'retry'].map((action) => ({ use: 'grounding', options: { action } }))
  const choices = [...names.map(startingLayer), ...groundings]
  const property = fc.property(fc.array(fc.constantFrom(...choices), { maxLength: 8 }), (chosen) => {
    const layers = withIds(chosen)
    expect(findingsOf(layers)).toEqual(checkStack(loadStack({ version: 1, layers }, extras)))
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})

test.each(Object.entries(PRESETS))(
  'the preset %s loads as it is, with no mistake of order but the one it teaches',
  (name, { layers }) => {
    const codes = checkStack(loadStack({ version: 1, layers }, extras)).map(({ code }) => code)
    expect(codes).toEqual(name === 'order' ? ['retry-outside-fallback'] : [])
  },
)

test.each(names)('the Add button puts %s where it makes no mistake', (use) => {
  const layers = withIds(PRESETS.six.layers)
  const layer = newLayer(use, layers)
  expect(findingsOf(placed(layers, layer, bestPlace(layers, layer)))).toEqual([])
})
