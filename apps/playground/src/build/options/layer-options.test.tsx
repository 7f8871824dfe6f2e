// @vitest-environment happy-dom
import { optionSchemas } from '@stockpilot/hooks/stack'
import { cleanup, render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { afterEach, expect, test } from 'vitest'
import { startingLayer } from '../../shared/stack/catalog'
import { replaceStack, undo, useStack } from '../../shared/stack/store'
import { fieldsOf } from './fields'
import LayerOptions from './layer-options'
import { words } from './words'

afterEach(cleanup)

function open(use) {
  replaceStack({ version: 1, layers: [startingLayer(use)] })
  const Form = () => <LayerOptions layer={useStack((state) => state.layers[0])} />
  render(<Form />)
}

const options = () => useStack.getState().layers[0].options

test.each(Object.entries(optionSchemas))(
  'every option of %s has a label in both languages',
  (use, schema) => {
    for (const { labels } of [words.en, words.zh]) {
      expect(fieldsOf(schema).filter(({ name }) => !labels[name] && !labels[`${use}.${name}`])).toEqual([])
    }
  },
)

test('typing a number is one step of Undo', async () => {
  open('rateLimit')
  const field = screen.getByLabelText(/maxRequests/)
  await userEvent.clear(field)
  await userEvent.type(field, '125')
  expect(options()).toEqual({ maxRequests: 125 })
  undo()
  expect(options()).toBeUndefined()
})

test('a value that the SDK refuses is explained, and not applied', async () => {
  open('rateLimit')
  await userEvent.clear(screen.getByLabelText(/maxRequests/))
  await userEvent.type(screen.getByLabelText(/maxRequests/), '0')
  expect(screen.getByRole('alert').textContent).toMatch(/Not applied: option "maxRequests"/)
  expect(options()).toBeUndefined()
})

test('a nested list is edited a line at a time', async () => {
  open('guardrail')
  await userEvent.type(screen.getByLabelText(/Promises/), '躺赚{Enter}{Enter} easy money ')
  expect(options()).toEqual({ phrases: { promise: ['躺赚', 'easy money'] } })
})

test('the last fallback model cannot be unticked', async () => {
  open('fallback')
  await userEvent.click(screen.getByLabelText('mock-backup'))
  expect(screen.getByRole('alert').textContent).toMatch(/must not be empty/)
  expect(options()).toEqual({ models: ['mock-backup'] })
})

test('a guardrail’s action can be set for each flag', async () => {
  open('guardrail')
  await userEvent.selectOptions(screen.getByLabelText(/outputAction/), 'depends on the flag')
  await userEvent.selectOptions(screen.getByLabelText('a promise of returns'), 'is replaced')
  expect(options()).toEqual({ outputAction: { promised_returns: 'replace' } })
})
