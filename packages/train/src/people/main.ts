import { writeFileSync } from 'node:fs'
import { examples } from '../../../hooks/src/detect/kinds/name/name.js'
import { pick, seeded } from '../random.js'
import { fit, packWeights } from './fit.js'
import { expand, nameSwapper, readCases, readOutside, readPatterns } from './messages.js'
import { samplesOf } from './samples.js'

const OUTPUT = new URL('../../../hooks/src/detect/kinds/name/weights.generated.ts', import.meta.url)

/** Real text with next to no private names. */
const OUTSIDE = [
  'clean-en',
  'clean-zh',
  'questions-en',
  'questions-zh',
  'answers-finance',
  'answers-everyday',
]

/** How much a mistake counts in each kind of text. To hide what a customer asks about is the worst. */
const WEIGHT = { outside: 1.6, outsideWithNames: 0.3, example: 8, case: 1, caseWithNoName: 5, generated: 0.1 }

const SWAPS_PER_CASE = 16

const [folder] = process.argv.slice(2)
if (!folder)
  throw new Error('Usage: pnpm train:people <folder of outside text>. docs/accuracy.md lists the files.')

const random = seeded(1)
const cases = readCases()
const swapNames = nameSwapper(cases, random)
const outside = OUTSIDE.flatMap((file) => readOutside(folder, file))

const isChinese = (text: string) => /[一-鿿]/.test(text)
const prose = outside.filter((text) => /^[^«⟦]+[.。]$/.test(text))
const chineseProse = prose.filter(isChinese)
const englishProse = prose.filter((text) => !isChinese(text))

/** Half of the messages stand in other text, so that the judge does not take all names to be near a text's edge. */
function sometimesInProse(message: string): string {
  if (random() < 0.5) return message
  const [texts, space] = isChinese(message) ? [chineseProse, ''] : [englishProse, ' ']
  const gap = random() < 0.5 ? '\n' : space
  const ending = gap === '\n' || /[.。?？!！]$/.test(message) ? gap : `${space ? '.' : '。'}${gap}`
  const after = random() < 0.5 ? `${ending}⟦${pick(texts, random).slice(0, 50)}⟧` : ''
  return `⟦${pick(texts, random).slice(-80)}⟧${gap}${message}${after}`
}

const generated = (count: number, make: () => string) =>
  Array.from({ length: count }, () => samplesOf(sometimesInProse(swapNames(make())), WEIGHT.generated)).flat()

/** A pattern with many choices stands for more messages. */
const countFor = (pattern: string) => Math.min(240, 32 + 12 * pattern.split('|').length)

const samples = [
  ...outside.flatMap((text) => samplesOf(text, WEIGHT.outside)),
  ...readOutside(folder, 'pii-zh').flatMap((text) => samplesOf(text, WEIGHT.outsideWithNames)),
  ...[...examples.found, ...examples.kept].flatMap((example) => samplesOf(example, WEIGHT.example)),
  ...cases.flatMap((message) =>
    message.includes('«')
      ? [...samplesOf(message, WEIGHT.case), ...generated(SWAPS_PER_CASE, () => message)]
      : samplesOf(message, WEIGHT.caseWithNoName),
  ),
  ...readPatterns().flatMap((pattern) => generated(countFor(pattern), () => expand(pattern, random))),
]

writeFileSync(
  OUTPUT,
  `// Made by \`pnpm train:people\`. docs/accuracy.md credits the text that it learned from.
export const WEIGHTS =
  '${packWeights(fit(samples, random)).replaceAll('\\', '\\\\')}'
`,
)
console.log(`Learned from ${samples.length} places.`)
