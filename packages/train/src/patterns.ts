import { type Labelled, parseCorpus, readFiles } from './corpus.js'
import { pick, seeded } from './random.js'

/** How many texts are drawn from each pattern. */
const DRAWS = 60

const LIST = /^@(\w+) (.*)$/gm

function expand(name: string, source: string): Labelled[] {
  const random = seeded(3)
  const lists = new Map<string, string[]>()
  for (const [, list = '', items = ''] of source.matchAll(LIST)) {
    lists.set(list, [...(lists.get(list) ?? []), ...items.trim().split(' | ')])
  }
  const fill = (pattern: string): string =>
    pattern.replace(/<(\w+)>/g, (_, list: string) => {
      const items = lists.get(list)
      if (!items) throw new Error(`${name}: there is no list @${list}.`)
      return fill(pick(items, random))
    })
  return parseCorpus(name, source.replace(LIST, '')).flatMap((row) =>
    [...new Set(Array.from({ length: DRAWS }, () => fill(row.text)))].map((text) => ({ ...row, text })),
  )
}

/** Texts made by filling patterns from lists. They show the model that the frame decides, and not only the words. */
export const readPatterns = (): Labelled[] =>
  readFiles('patterns').flatMap(([name, source]) => expand(name, source))
