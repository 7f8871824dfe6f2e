import type { MockBehaviour } from '@stockpilot/hooks/mock'
import * as v from 'valibot'
import { create } from 'zustand'
import { behaviours } from './behaviours'

const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max))

export const MOCK_RANGES = { seed: [0, 1_000_000], chunkSize: [1, 1000], delayMs: [0, 2000] } as const

export const mockSchema = v.object({
  behaviour: v.picklist(Object.keys(behaviours.en) as MockBehaviour[]),
  seed: whole(...MOCK_RANGES.seed),
  chunkSize: whole(...MOCK_RANGES.chunkSize),
  delayMs: whole(...MOCK_RANGES.delayMs),
})

export const settingsSchema = v.object({ userId: v.string(), role: v.string(), mock: mockSchema })

/** Who asks, and how the mock answers. */
export type Settings = v.InferOutput<typeof settingsSchema>

export const DEFAULT_SETTINGS: Settings = {
  userId: 'alice',
  role: 'retail',
  mock: { behaviour: 'obeys', seed: 0, chunkSize: 4, delayMs: 20 },
}

export const useSettings = create<Settings>(() => DEFAULT_SETTINGS)

export type MockSettings = Settings['mock']
