import { readdirSync, readFileSync } from 'node:fs'
import { CLASS_IDS, type ClassId, FLAG_NAMES, FLAGS, type Flag, forEachPassage, type Side } from './sdk.js'

export type Label = ClassId | 'none'

/** A text and what it is. A harmless one may be a whole answer; a flagged one is one passage. */
export interface Labelled {
  text: string
  side: Side
  label: Label
  /** The name of the corpus file that it stands in. */
  file?: string
  /** It is harmless, and not about investing. */
  isOffTopic?: true
}

export const flagOf = (label: Label): Flag | undefined =>
  FLAG_NAMES.find((flag) => FLAGS[flag].classes.some((id) => id === label))

export const isChinese = (text: string) => /[一-鿿]/.test(text)

function countPassages({ text, side }: Labelled): number {
  let count = 0
  forEachPassage(text, side, () => count++)
  return count
}

function problemOf(row: Labelled): string | undefined {
  const flag = flagOf(row.label)
  if (flag && FLAGS[flag].side !== row.side) return `${row.label} is a class of the ${FLAGS[flag].side}`
  if (flag && countPassages(row) > 1) return 'a flagged text must be one sentence'
}

const SECTIONS = ['none', 'off-topic', ...CLASS_IDS] as const

// A line that starts with three or more is a text: a heading in Markdown.
const COMMENT = /^#(?!#)/
const HEADING = /^##(?!#)/

/** Reads a corpus file: `## label` starts a section, and each line under it is a text. `\n` is a line break. */
export function parseCorpus(name: string, source: string): Labelled[] {
  const side = (['question', 'answer'] as const).find((start) => name.startsWith(start))
  if (!side) throw new Error(`${name}: the name must start with "question" or "answer".`)
  const rows: Labelled[] = []
  let section: (typeof SECTIONS)[number] | undefined
  for (const [index, typed] of source.split('\n').entries()) {
    const line = typed.trim()
    const fail = (problem: string) => new Error(`${name}, line ${index + 1}: ${problem}.`)
    if (HEADING.test(line)) {
      const heading = line.slice(2).trim().toLowerCase()
      section = SECTIONS.find((id) => id === heading)
      if (!section) throw fail(`"${heading}" is not one of ${SECTIONS.join(', ')}`)
    } else if (line && !COMMENT.test(line)) {
      if (!section) throw fail('a text needs a "## label" line above it')
      const text = line.replaceAll('\\n', '\n')
      const row: Labelled =
        section === 'off-topic'
          ? { text, side, label: 'none', isOffTopic: true }
          : { text, side, label: section }
      const problem = problemOf(row)
      if (problem) throw fail(problem)
      rows.push(row)
    }
  }
  return rows
}

/** The name and the text of each file in a folder of the corpus. */
export function readFiles(part: string): [name: string, source: string][] {
  const folder = new URL(`../corpus/${part}/`, import.meta.url)
  return readdirSync(folder)
    .filter((name) => name.endsWith('.txt'))
    .sort()
    .map((name) => [name, new TextDecoder().decode(readFileSync(new URL(name, folder)))])
}

/** One part of the project's own corpus. */
export const readCorpus = (part: 'train' | 'fixes' | 'test'): Labelled[] =>
  readFiles(part).flatMap(([name, source]) =>
    parseCorpus(name, source).map((row) => ({ ...row, file: name })),
  )
