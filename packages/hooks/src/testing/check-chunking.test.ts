import { cache, GuardrailError, rateLimit } from '@stockpilot/hooks'
import { checkChunking, chunkings } from '@stockpilot/hooks/testing'
import { expect, test } from 'vitest'

const texts = ['a secret 📈 b']
const perChunk = (push) => () => ({ push, flush: () => '' })

test('passes a filter that does not depend on the chunks', async () => {
  await expect(
    checkChunking(
      perChunk((chunk) => chunk.toUpperCase()),
      { texts },
    ),
  ).resolves.toBeUndefined()
})

test('names the chunking that outruns a filter', async () => {
  const naive = perChunk((chunk) => chunk.replaceAll('secret', '***'))
  await expect(checkChunking(naive, { texts })).rejects.toThrow('chunks: ["a s","ecret 📈 b"]')
})

test('is not misled by a cache or a limit in the stack', async () => {
  const naive = { name: 'naive', filterText: perChunk((chunk) => chunk.replaceAll('secret', '***')) }
  await expect(checkChunking([cache(), naive], { texts, mixes: 0 })).rejects.toThrow('"ecret 📈 b"')
  await expect(checkChunking(rateLimit({ maxRequests: 1 }), { texts })).resolves.toBeUndefined()
})

test('finds a refusal or a flag that depends on the chunks', async () => {
  const acting = (act) => ({
    name: 'naive',
    filterText: (ctx) => ({
      push: (chunk) => (chunk.includes('secret') && act(ctx)) || chunk,
      flush: () => '',
    }),
  })
  const refuse = () => {
    throw new GuardrailError('No.')
  }
  await expect(checkChunking(acting(refuse), { texts })).rejects.toThrow('depends on the chunking')
  await expect(checkChunking([acting((ctx) => ctx.flag('seen'))], { texts })).rejects.toThrow(
    '"flags":["seen"]',
  )
})

test('does not pass a filter that always crashes, or an empty list of texts', async () => {
  await expect(
    checkChunking(
      perChunk((chunk) => chunk.nope()),
      { texts },
    ),
  ).rejects.toThrow(TypeError)
  await expect(checkChunking([], { texts: [] })).rejects.toThrow('texts')
})

test('chunkings are seeded, keep the text, and split no character', () => {
  const all = [...chunkings(texts[0], 7)]
  expect(all).toEqual([...chunkings(texts[0], 7)])
  expect(all).not.toEqual([...chunkings(texts[0], 8)])
  expect(new Set(all.map((chunks) => chunks.join('')))).toEqual(new Set(texts))
  expect(all.flat().every((chunk) => chunk.isWellFormed())).toBe(true)
})
