import { mix } from './sdk.js'

/** Numbers from 0 up to 1, the same for the same seed. */
export function seeded(seed: number): () => number {
  let count = 0
  return () => mix(mix(seed, ++count), count) / 2 ** 30
}

export const pick = <T>(items: readonly T[], random: () => number) =>
  items[Math.floor(random() * items.length)] as T

export const shuffled = <T>(items: readonly T[], random: () => number): T[] =>
  items
    .map((item) => ({ item, place: random() }))
    .sort((one, other) => one.place - other.place)
    .map(({ item }) => item)
