import { writeFileSync } from 'node:fs'
import { readEntries } from './lists.js'
import { packTable } from './table.js'

const OUTPUT = new URL('../../../hooks/src/detect/base/word-table.generated.ts', import.meta.url)

const entries = readEntries()
writeFileSync(
  OUTPUT,
  `// Made by \`pnpm train:people\` from the ${entries.length} words of packages/train/people.
export const TABLE =
  '${packTable(entries)}'
`,
)
