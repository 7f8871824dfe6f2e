import { createAgent, pii } from '@stockpilot/hooks'
import { checkChunking, chunkings } from '@stockpilot/hooks/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { allCases, mixedCases } from '../../test/pii-cases.js'
import { drain, scripted } from '../../test/support.js'
import { createDetector, defaultDetector, withLexicon } from './detector.js'
import { findSpans } from './find.js'
import { createSpanStream } from './stream.js'

const playing = (chunks, layer = pii()) =>
  createAgent({
    middleware: [layer],
    model: {
      id: 'chunks',
      async *stream() {
        for (const text of chunks) yield { type: 'text', text }
      },
    },
  })

/** What the reader has when the model fails after these chunks: all that was not held back. */
async function shownAfter(chunks, layer?) {
  function* failing() {
    yield* chunks
    throw new Error('cut off')
  }
  return (await drain(playing(failing(), layer).stream('Hello'))).text
}

test('no digit leaves early, for any chunking', async () => {
  for (const chunks of chunkings('电话13800138000，谢谢')) {
    expect((await playing(chunks).run('Hello')).text).toBe('电话[PHONE]，谢谢')
    const blocked = await drain(playing(chunks, pii({ actions: { phone: 'block' } })).stream('Hello'))
    expect(blocked.error).toMatchObject({ name: 'GuardrailError', rule: 'phone' })
    expect('电话'.startsWith(blocked.text)).toBe(true)
  }
})

test('a clean answer arrives whole', async () => {
  const text = '  📈 it closed at 138'
  expect((await playing(text).run('Hello')).text).toBe(text)
})

test('only what could still become a match is held back', async () => {
  expect(await shownAfter('涨'.repeat(300))).toBe('涨'.repeat(300))
  expect(await shownAfter('It rose 3.5% to a new hi')).toBe('It rose 3.5% to a new ')
  const custom = pii({ custom: [{ kind: 'client', pattern: /客户 \d{4}/ }] })
  expect(await shownAfter('客户说，客户 12', custom)).toBe('客户说，')
})

test('concurrent streams through one instance do not mix', async () => {
  const { agent } = scripted(['[PHONE_1] ok'], [pii()])
  const runs = ['13800138000', '13900139000'].map((phone) => drain(agent.stream(phone)))
  expect((await Promise.all(runs)).map(({ text }) => text)).toEqual(['13800138000 ok', '13900139000 ok'])
})

test.each(['sk-', 'password: '])('a long secret after %j does not leak its tail', async (lead) => {
  const { text } = await playing(`${lead}${'a1B2'.repeat(2000)} ok`).run('Hello')
  expect(text).toMatch(/^(password: )?\[SECRET\] ok$/)
})

test('a header still counts far down a streamed table', async () => {
  const table = `code,volume\n${'600000,1381\n'.repeat(700)}600000,13812345678\n`
  expect((await playing(table.match(/.{1,5}/gs)).run('Hello')).text).toBe(table)
})

function streamedSpans(detector, chunks) {
  const stream = createSpanStream(detector)
  let offset = 0
  return [...chunks.map(stream.push), stream.flush()].flatMap(({ text, spans }) => {
    const from = offset
    offset += text.length
    return spans.map((span) => ({ ...span, start: from + span.start, end: from + span.end }))
  })
}

test('every example has the same spans when it comes a character at a time', () =>
  expect(allCases.map((text) => streamedSpans(defaultDetector, [...text]))).toEqual(
    allCases.map((text) => findSpans(defaultDetector, text)),
  ))

test('and so do splices of them, in any chunks and after any amount of text', () => {
  const custom = [{ kind: 'client', pattern: /\d{4}(?!-)/ }]
  const detectors = [defaultDetector, withLexicon(createDetector({ custom }), { name: ['Will', '王建国'] })]
  const texts = mixedCases(fc, ['Will ', '涨'.repeat(1200)])
  fc.assert(
    fc.property(
      texts,
      fc.integer({ min: 1, max: 12 }),
      fc.constantFrom(...detectors),
      (text, size, detector) => {
        const chunks = text.match(new RegExp(`.{1,${size}}`, 'gsu')) ?? []
        expect(streamedSpans(detector, chunks)).toEqual(findSpans(detector, text))
      },
    ),
    { seed: 3, numRuns: 300 },
  )
})

test('names and addresses in an answer are masked alike for any chunking', async () => {
  const texts = ['联系人张三，寄到朝阳区建国路88号', 'Ask Ms. Okafor, 14 Elm Road, Leeds']
  const { text } = await playing(texts.join('\n')).run('Hello')
  expect(text).toBe('联系人[NAME]，寄到[ADDRESS]\nAsk Ms. [NAME], [ADDRESS]')
  await expect(checkChunking(pii(), { texts, mixes: 4 })).resolves.toBeUndefined()
})

test('placeholders, known values and custom kinds are exact for any chunking', async () => {
  const layer = pii({ known: { name: 'Mei Tan' }, custom: [{ kind: 'client', pattern: /\bC\d{4}(?!-)/ }] })
  const texts = ['【PHONE_1】\\[NAME\\_1\\] PHONE_1', 'mei tan, Mei Tang, 555 1234', 'C1234 C1234- xC1234']
  await expect(
    checkChunking(layer, { texts, input: 'Mei Tan, tel 5551234', mixes: 6 }),
  ).resolves.toBeUndefined()
})
