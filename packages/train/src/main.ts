import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { readCorpus } from './corpus.js'
import { correct } from './correct.js'
import { corpusMeasures, outsideMeasures, testMeasures } from './measures.js'
import { isOneIn, readDocuments } from './outside.js'
import { packModel } from './packing.js'
import { evaluate, table } from './report.js'
import { type Model, shippedModel } from './sdk.js'
import { train } from './train.js'

const OUTPUT = new URL('../../hooks/src/classify/trained.ts', import.meta.url)

const sourceOf = (
  model: Model,
) => `// Made by \`pnpm train\`: see docs/training.md, which credits the text that it learned from.
import type { PackedModel } from './packing.js'

// biome-ignore format: generated
export const PACKED: PackedModel = ${JSON.stringify(packModel(model))}
`

/** Trains on four fifths of the training part and shows the mistakes in the rest. This is what to tune on. */
function validate(folder: string): void {
  const corpus = readCorpus('train')
  const documents = readDocuments(folder, 'train')
  const isHeld = ({ text }: { text: string }) => isOneIn(5, text)
  const isUsed = (row: { text: string }) => !isHeld(row)
  const model = train(corpus.filter(isUsed), documents.filter(isUsed))
  const results = evaluate(model, [
    ...outsideMeasures(documents.filter(isHeld)),
    ...corpusMeasures(corpus.filter(isHeld)),
  ])
  for (const { name, wrong } of results) {
    for (const text of wrong) console.log(`${name}: ${JSON.stringify(text.slice(0, 200))}`)
  }
  console.log(table(results))
}

/** Writes the shipped weights: from nothing if there is outside text, or else by correcting the present ones. */
function ship(folder: string | undefined): void {
  const start = folder ? train(readCorpus('train'), readDocuments(folder, 'train')) : shippedModel()
  const { model, stillWrong } = correct(start, readCorpus('fixes'))
  writeFileSync(OUTPUT, sourceOf(model))
  for (const text of stillWrong) console.warn(`Not learned; is it labelled both ways? ${text}`)
  console.log(table(evaluate(model, testMeasures(folder))))
}

try {
  const { values, positionals } = parseArgs({
    options: { validate: { type: 'boolean' } },
    allowPositionals: true,
  })
  const [folder] = positionals
  if (!values.validate) ship(folder)
  else if (folder) validate(folder)
  else throw new Error('--validate needs the folder of outside text.')
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
}
