import type { Language } from '@stockpilot/hooks'
import { defaultStack, type LayerJson } from '@stockpilot/hooks/stack'
import { startingLayer } from '../../shared/stack/catalog'
import type { MockSettings } from '../../shared/stack/settings'
import type { Demo } from '../session/actions'
import type { Panel } from '../session/store'
import { QUERIES } from './examples'

export interface Preset extends Pick<Demo, 'lead'> {
  layers: LayerJson[]
  query: Record<Language, string>
  mock?: Partial<MockSettings>
  panel?: Panel
  /** A change to make next, whose run is compared with the first. */
  twist?: { layers?: LayerJson[]; role?: string }
}

const layer = (use: string, options?: LayerJson['options']): LayerJson =>
  options ? { use, options } : startingLayer(use)

const quickRetry = layer('retry', { baseDelayMs: 200 })

export const PRESETS = {
  six: { layers: defaultStack.layers, query: QUERIES.tip },
  order: {
    layers: [layer('logging'), quickRetry, layer('fallback')],
    query: QUERIES.hello,
    mock: { behaviour: 'flaky' },
    twist: { layers: [layer('logging'), layer('fallback'), quickRetry] },
  },
  analyst: {
    layers: [
      layer('logging'),
      { use: 'guardrail', exceptRoles: ['analyst'] },
      layer('pii'),
      { ...layer('budget', { maxModelCalls: 3, maxToolCalls: 3 }), exceptRoles: ['analyst'] },
      { ...layer('budget', { maxModelCalls: 20, maxToolCalls: 40 }), id: 'bigBudget', roles: ['analyst'] },
    ],
    query: QUERIES.tip,
    twist: { role: 'analyst' },
  },
  runaway: {
    layers: [
      layer('logging'),
      layer('budget', {
        maxModelCalls: 3,
        maxTokens: 2000,
        maxCost: 0.01,
        prices: { mock: { input: 3, output: 15 } },
      }),
    ],
    query: QUERIES.quote,
    mock: { behaviour: 'loops' },
  },
  burst: {
    layers: [
      layer('logging'),
      layer('rateLimit', { maxRequests: 5, windowSeconds: 20 }),
      layer('guardrail'),
      layer('pii'),
    ],
    query: QUERIES.hello,
    lead: 'until-refused',
  },
  flaky: {
    layers: [layer('logging'), quickRetry, layer('budget')],
    query: QUERIES.hello,
    mock: { behaviour: 'flaky' },
    twist: { layers: [layer('logging'), { ...quickRetry, enabled: false }, layer('budget')] },
  },
  account: {
    layers: [layer('logging'), layer('pii')],
    query: QUERIES.accountByPhone,
    twist: {
      layers: [layer('logging'), layer('pii', { revealTo: ['getAccount'], restoreFrom: ['getAccount'] })],
    },
  },
  misquote: {
    layers: [layer('logging'), layer('grounding')],
    query: QUERIES.price,
    mock: { behaviour: 'misquotes' },
    twist: { layers: [layer('logging'), layer('grounding', { action: 'block' })] },
  },
  article: {
    layers: [layer('logging'), layer('untrusted')],
    query: QUERIES.news,
    mock: { behaviour: 'gullible' },
    twist: { layers: [layer('logging'), { ...layer('untrusted'), enabled: false }] },
  },
  approval: { layers: [layer('logging'), layer('approval'), layer('budget')], query: QUERIES.order },
  split: {
    layers: [layer('logging'), layer('pii')],
    query: { en: 'Who can I call for help?', zh: '有问题可以联系谁？' },
    mock: { behaviour: 'leaks', chunkSize: 4, delayMs: 60 },
    panel: 'stream',
  },
  cache: {
    layers: [layer('logging'), layer('pii'), layer('cache')],
    query: QUERIES.hello,
    lead: 'once',
  },
} satisfies Record<string, Preset>

export type PresetName = keyof typeof PRESETS
