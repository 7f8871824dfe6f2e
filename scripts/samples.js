import { readFileSync } from 'node:fs'

/** The TypeScript blocks of a Markdown file, each with the line that it starts on. */
export function samplesIn(file) {
  const text = readFileSync(file, 'utf8')
  return [...text.matchAll(/^```(tsx?)\r?\n(.*?)^```/gms)].map(({ 1: language, 2: code, index }) => ({
    language,
    code,
    line: text.slice(0, index).split('\n').length,
  }))
}
