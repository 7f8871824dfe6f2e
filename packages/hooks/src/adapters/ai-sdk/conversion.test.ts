import { wrapLanguageModel } from 'ai'
import { MockLanguageModelV4 } from 'ai/test'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { PHONE } from '../../../test/ai-sdk.js'
import { cache, pii } from '../../index.js'
import { toAiSdkMiddleware } from './index.js'

const usage = {
  inputTokens: { total: 9, cacheRead: 4 },
  outputTokens: { total: 3, reasoning: 1 },
  raw: { n: 12 },
}
const ending = { finishReason: { unified: 'stop', raw: 'end_turn' }, usage }
const marked = (id) => ({ providerOptions: { acme: { id } } })
const question = [{ role: 'user', content: [{ type: 'text', text: 'hi' }] }]

function setUp(stack, result) {
  const inner = new MockLanguageModelV4({
    doGenerate: async () => ({ content: [], warnings: [], ...ending, ...result }),
  })
  return { inner, model: wrapLanguageModel({ model: inner, middleware: toAiSdkMiddleware(stack) }) }
}

/** Every kind of part that a prompt can hold, with `text` wherever text can be. */
function callWith(text) {
  const textFile = { type: 'file', mediaType: 'text/plain', data: { type: 'text', text }, ...marked('f') }
  const image = { type: 'file', mediaType: 'image/png', data: { type: 'data', data: new Uint8Array([1]) } }
  const outputs = [
    { type: 'text', value: text, ...marked('o') },
    { type: 'json', value: { deep: [text] } },
    { type: 'error-text', value: text },
    { type: 'error-json', value: { text } },
    { type: 'execution-denied', reason: text },
    {
      type: 'content',
      value: [{ type: 'text', text: 'one' }, image, textFile, { type: 'text', text: 'two' }],
    },
  ]
  const ids = (id) => ({ toolCallId: `${id}`, toolName: 'look' })
  return {
    prompt: [
      { role: 'system', content: text, ...marked('s') },
      {
        role: 'user',
        content: [
          { type: 'text', text, ...marked('t') },
          textFile,
          image,
          { type: 'file', mediaType: 'image', data: { type: 'url', url: new URL('https://example.org/a') } },
          {
            type: 'file',
            mediaType: 'application/pdf',
            filename: 'a.pdf',
            data: { type: 'reference', reference: { acme: 'f1' } },
          },
        ],
        ...marked('u'),
      },
      {
        role: 'assistant',
        content: [
          { type: 'reasoning', text, ...marked('r') },
          { type: 'text', text: 'First. ', ...marked('a') },
          { type: 'text', text, ...marked('b') },
          { type: 'tool-call', ...ids('web'), input: { text }, providerExecuted: true },
          { type: 'tool-result', ...ids('web'), output: outputs[1], ...marked('w') },
          { type: 'custom', kind: 'acme.note', ...marked('c') },
          { ...image, type: 'reasoning-file' },
          image,
          textFile,
          ...outputs.map((_, id) => ({ type: 'tool-call', ...ids(id), input: { text }, ...marked('k') })),
        ],
        ...marked('m'),
      },
      {
        role: 'tool',
        content: [
          ...outputs.map((output, id) => ({ type: 'tool-result', ...ids(id), output, ...marked('p') })),
          { type: 'tool-approval-response', approvalId: 'a1', approved: false, reason: text },
        ],
        ...marked('l'),
      },
    ],
    tools: [
      { type: 'function', name: 'look', inputSchema: { type: 'object' }, strict: true, ...marked('d') },
      { type: 'provider', id: 'acme.web', name: 'web', args: { max: 1 } },
    ],
    toolChoice: { type: 'tool', toolName: 'look' },
    responseFormat: { type: 'json', schema: { type: 'object' } },
    stopSequences: ['END'],
    temperature: 0,
    topK: 3,
    reasoning: 'low',
    headers: { 'x-team': 'a' },
    ...marked('call'),
  }
}

/** Every kind of content that a reply can hold. */
function contentWith(text) {
  const source = { type: 'source', sourceType: 'url', id: 's', url: 'https://example.org', title: text }
  const ids = { toolCallId: 'w', toolName: 'web' }
  return [
    { type: 'reasoning', text: 'Search.', providerMetadata: { acme: { signature: 'one' } } },
    { type: 'text', text: 'Looking. ' },
    { type: 'tool-call', ...ids, input: JSON.stringify({ text }), providerExecuted: true },
    { type: 'tool-approval-request', approvalId: 'a', toolCallId: 'w' },
    { type: 'tool-result', ...ids, result: { text } },
    { type: 'reasoning', text: 'Found.', providerMetadata: { acme: { signature: 'two' } } },
    { type: 'text', text: 'Here.', citations: [{ source, citedText: text, startIndex: 0 }] },
    source,
    { type: 'file', mediaType: 'image/png', data: { type: 'data', data: 'AQ==' } },
    { type: 'custom', kind: 'acme.note', providerMetadata: { acme: { text: 'A note' } } },
  ]
}

describe('conversion', () => {
  it.each([
    ['nothing', [], `电话${PHONE}`],
    ['nothing but the personal data', [pii()], '电话[PHONE_1]'],
  ])('loses %s of a call', async (_, stack, text) => {
    const { inner, model } = setUp(stack)
    await model.doGenerate(callWith(`电话${PHONE}`))
    const { abortSignal, includeRawChunks, ...sent } = inner.doGenerateCalls[0]
    expect(Object.fromEntries(Object.entries(sent))).toEqual(callWith(text))
  })

  it.each([
    ['nothing', [], `电话${PHONE}`],
    ['nothing but the personal data', [pii()], '电话[PHONE]'],
  ])('loses %s of a reply', async (_, stack, text) => {
    const warnings = [{ type: 'other', message: 'Careful' }]
    const { model } = setUp(stack, { content: contentWith(`电话${PHONE}`), warnings })
    const result = await model.doGenerate({ prompt: question })
    expect(result.content).toEqual(contentWith(text))
    expect(result).toMatchObject({ ...ending, warnings })
  })

  it('drops the copies of an answer that a filter has changed', async () => {
    const providerMetadata = { acme: { id: 'r1', logprobs: [{ token: 'secret' }], copy: 'a secret' } }
    const hide = { name: 'hide', filterText: () => ({ push: () => '', flush: () => 'Hidden' }) }
    const content = [{ type: 'text', text: 'a secret', providerMetadata }]
    const { model } = setUp(hide, { content, providerMetadata, structuredOutputText: 'a secret' })
    const result = await model.doGenerate({ prompt: question })
    expect(JSON.stringify(result)).not.toContain('secret')
    expect(result.providerMetadata.acme).toEqual({ id: 'r1' })
  })

  it.each(['电话[PHONE_1]', '电话13912345678'])(
    'puts no number into metadata that quotes %s, since it goes back',
    async (quote) => {
      const providerMetadata = { acme: { id: 'r1', citations: [{ quote }] } }
      const content = [
        { type: 'text', text: 'Yes.', providerMetadata },
        { type: 'custom', kind: 'acme.note', providerMetadata },
        { type: 'tool-call', toolCallId: 'c', toolName: 'look', input: '{}', providerMetadata },
      ]
      const prompt = [{ role: 'user', content: [{ type: 'text', text: `电话${PHONE}` }] }]
      const result = await setUp(pii(), { content }).model.doGenerate({ prompt })
      expect(result.content.map((part) => part.providerMetadata.acme)).toEqual(Array(3).fill({ id: 'r1' }))
    },
  )

  it('misses the cache when only an image in a tool result differs', async () => {
    const { inner, model } = setUp(cache(), { content: [{ type: 'text', text: 'A chart.' }] })
    for (const data of ['AQ==', 'AQ==', 'Ag==']) {
      const output = {
        type: 'content',
        value: [{ type: 'file', mediaType: 'image/png', data: { type: 'data', data } }],
      }
      const result = { type: 'tool-result', toolCallId: 'c', toolName: 'look', output }
      await model.doGenerate({ prompt: [...question, { role: 'tool', content: [result] }] })
    }
    expect(inner.doGenerateCalls).toHaveLength(2)
  })

  it('keeps an answer with sources out of the cache, which would lose them', async () => {
    const { inner, model } = setUp(cache(), { content: contentWith('news') })
    await model.doGenerate({ prompt: question })
    await model.doGenerate({ prompt: question })
    expect(inner.doGenerateCalls).toHaveLength(2)
  })

  it('streams the same text however the provider cuts it into blocks, and no half character', async () => {
    const pieces = fc.array(fc.constantFrom('电话', '13800', '138000', '📈', '，', ' '), {
      minLength: 1,
      maxLength: 4,
    })
    const property = fc.asyncProperty(fc.array(pieces, { minLength: 1, maxLength: 4 }), async (blocks) => {
      const parts = blocks.flatMap((deltas) => [
        { type: 'text-start', id: '0' },
        ...deltas.map((delta) => ({ type: 'text-delta', id: '0', delta })),
        { type: 'text-end', id: '0' },
      ])
      const { inner, model } = setUp(pii(), { content: [{ type: 'text', text: blocks.flat().join('') }] })
      inner.doStream = async () => ({
        stream: ReadableStream.from([...parts, { type: 'finish', ...ending }]),
      })
      const open = new Set()
      let text = ''
      for await (const { type, id, delta } of (await model.doStream({ prompt: question })).stream) {
        if (type === 'text-start') open.add(id)
        if (type === 'text-end') expect(open.delete(id)).toBe(true)
        if (type !== 'text-delta') continue
        expect(open.has(id) && delta.isWellFormed()).toBe(true)
        text += delta
      }
      expect(open.size).toBe(0)
      expect(text).toBe((await model.doGenerate({ prompt: question })).content[0].text)
    })
    await fc.assert(property, { seed: 1, numRuns: 100 })
  })
})

it('hides what is in a text file that a tool returns as bytes, and leaves a harmless one as it is', async () => {
  const file = (text) => ({ type: 'file', mediaType: 'text/csv', data: { type: 'data', data: btoa(text) } })
  const sent = async (item) => {
    const { model, inner } = setUp([pii()])
    const ids = { toolCallId: 'a', toolName: 'export' }
    const prompt = [
      ...question,
      { role: 'assistant', content: [{ type: 'tool-call', ...ids, input: {} }] },
      {
        role: 'tool',
        content: [{ type: 'tool-result', ...ids, output: { type: 'content', value: [item] } }],
      },
    ]
    await model.doGenerate({ prompt })
    return inner.doGenerateCalls[0].prompt[2].content[0].output.value
  }
  expect(await sent(file(`id,phone\n1,${PHONE}`))).toEqual([{ type: 'text', text: 'id,phone\n1,[PHONE_1]' }])
  expect(await sent(file('id,price\n1,12'))).toEqual([file('id,price\n1,12')])
})
