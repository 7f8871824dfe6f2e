import { readFileSync } from 'node:fs'

/** The code blocks of a Markdown file, each with its language and the line that it starts on. */
function blocksIn(file) {
  const text = readFileSync(file, 'utf8')
  return [...text.matchAll(/^```(\w+)\r?\n(.*?)^```/gms)].map(({ 1: language, 2: code, index }) => ({
    language,
    code,
    line: text.slice(0, index).split('\n').length,
  }))
}

/** The TypeScript blocks of a Markdown file. */
export const samplesIn = (file) => blocksIn(file).filter(({ language }) => /^tsx?$/.test(language))

/** The code of the recipe whose first line is a comment that names this file, so that tests run what readers copy. */
export function recipe(name) {
  const blocks = blocksIn(new URL('../docs/your-app.md', import.meta.url))
  const found = blocks.find(({ code }) => code.split('\n', 1)[0].split(' ')[1] === name)
  if (!found) throw new Error(`docs/your-app.md has no recipe for ${name}.`)
  return found.code
}
