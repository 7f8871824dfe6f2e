import { createAnthropic } from '@ai-sdk/anthropic'
import { createDeepSeek } from '@ai-sdk/deepseek'
import { createGoogleGenerativeAI } from '@ai-sdk/google'
import { createOpenAI } from '@ai-sdk/openai'
import { createAgent, fallback, retry } from '@stockpilot/hooks'
import { fromAiSdk } from '@stockpilot/hooks/ai-sdk'
import { mockModel } from '@stockpilot/hooks/mock'
import OpenAI from 'openai'
import { expect, test } from 'vitest'
import { provide } from '../../test/ai-sdk.js'
import { notesOf } from '../../test/notes.js'
import { drain } from '../../test/support.js'

const models = {
  openai: (at) => fromAiSdk(createOpenAI(at).chat('gpt-5')),
  anthropic: (at) => fromAiSdk(createAnthropic(at)('claude-sonnet-4-5')),
  gemini: (at) => fromAiSdk(createGoogleGenerativeAI(at)('gemini-3-pro-preview')),
  deepseek: (at) => fromAiSdk(createDeepSeek(at)('deepseek-flash')),
  'the openai client': (at) => ({
    id: 'own',
    async *stream({ messages }) {
      await new OpenAI({ ...at, maxRetries: 0 }).chat.completions.create({ model: 'qwen-plus', messages })
    },
  }),
}

const failing = (status, error, headers?) => ({
  status,
  headers,
  json: { error: { message: 'No.', ...error } },
})
const atAnthropic = (status, type, message, headers?) => ({
  status,
  headers,
  json: { type: 'error', error: { type, message } },
})
const exhausted = (...details) =>
  failing(429, { code: 429, status: 'RESOURCE_EXHAUSTED', message: 'Check your billing details.', details })

async function play(provider, turn, retryOptions?) {
  const { baseURL, requests } = await provide([turn])
  const backup = mockModel({ id: 'backup', script: ['Backup.'] })
  const agent = createAgent({
    model: models[provider]({ baseURL, apiKey: 'none' }),
    middleware: [fallback({ models: [backup] }), retry({ baseDelayMs: 0, ...retryOptions })],
  })
  const notes = notesOf(agent)
  await drain(agent.stream('hi'))
  return { calls: requests.length, fellBack: backup.requests.length > 0, notes }
}

test.each([
  ['openai', failing(429, { code: 'rate_limit_exceeded' })],
  ['anthropic', atAnthropic(529, 'overloaded_error', 'Overloaded')],
  ['gemini', exhausted({ violations: [{ quotaId: 'GenerateRequestsPerMinutePerProjectPerModel' }] })],
  ['deepseek', failing(503, { type: 'invalid_request_error' })],
])('%s is tried again, then replaced, after %j', async (provider, turn) => {
  expect(await play(provider, turn)).toMatchObject({ calls: 3, fellBack: true })
})

test.each([
  ['openai', failing(429, { type: 'insufficient_quota', code: 'insufficient_quota' })],
  ['the openai client', failing(429, { code: 'insufficient_quota' })],
  ['openai', failing(404, { code: 'model_not_found' })],
  ['openai', failing(400, { code: 'Arrearage' })],
  ['the openai client', failing(400, { code: 'Arrearage' })],
  [
    'anthropic',
    atAnthropic(400, 'invalid_request_error', 'Your credit balance is too low to access the API.'),
  ],
  ['anthropic', atAnthropic(404, 'not_found_error', 'model: claude-2.1')],
  ['anthropic', atAnthropic(500, 'api_error', 'Broken', { 'x-should-retry': 'false' })],
  ['gemini', exhausted({ violations: [{ quotaId: 'GenerateRequestsPerDayPerProjectPerModel' }] })],
  ['deepseek', failing(402, { message: 'Insufficient Balance' })],
  ['deepseek', failing(400, { message: 'Model Not Exist', type: 'invalid_request_error' })],
])('%s is replaced at once after %j', async (provider, turn) => {
  expect(await play(provider, turn)).toMatchObject({ calls: 1, fellBack: true })
})

test.each([
  ['openai', { error: { message: 'Inappropriate content.', code: 'data_inspection_failed' } }],
  ['openai', failing(500, { code: 'content_filter' })],
  ['deepseek', { error: { message: 'Content Exists Risk' } }],
  ['anthropic', { events: [atAnthropic(0, 'invalid_request_error', 'Too long').json] }],
  ['openai', failing(400, { code: 'invalid_value' })],
  ['openai', failing(401, { code: 'invalid_api_key' })],
])('no model is asked again after %s says %j', async (provider, turn) => {
  expect(await play(provider, turn)).toMatchObject({ calls: 1, fellBack: false })
})

test('Gemini’s retryDelay is read from the body', async () => {
  const turn = exhausted({ '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: '0.02s' })
  const { notes } = await play('gemini', turn, { maxRetries: 1 })
  expect(notes[0]).toMatchObject({ code: 'retry.waiting', delayMs: 20 })
})
