import { CASES, readRows } from './data.js'
import { altered, covers, type Measure, rangeOf, spares } from './measure.js'

interface Case {
  group: 'chat' | 'international' | 'keep'
  text: string
  secrets: string[]
  /** The kind of each secret. */
  kinds: string[]
  keep: string[]
  /** Other text around the message. */
  before?: string
  after?: string
}

const REAL_TEXT = ['clean-en', 'clean-zh', 'questions-en', 'questions-zh', 'answers-finance', 'grounded-zh']

/** A title is left for the model to read, so a name counts as caught without it. */
const TITLE =
  /^(?:Mrs?|Ms|Miss|Mx|Dr|Prof)\.? |(?<=.)(?:先生|女士|小姐|太太|阿姨|叔叔|奶奶|大爷|老师|老板|师傅|经理|医生|律师)$|(?<=^.)[总姐哥叔生太]$/g

function caught(cases: Case[], kinds: string[], group?: Case['group']) {
  return cases
    .filter((row) => !group || row.group === group)
    .flatMap(({ text, secrets, kinds: labels, before = '', after = '' }) =>
      secrets.flatMap((value, index) => {
        if (!kinds.includes(labels[index] as string)) return []
        const wanted = labels[index] === 'name' ? value.replace(TITLE, '') : value
        const start = before.length + rangeOf(text, value).start + value.indexOf(wanted)
        return covers(before + text + after, { start, end: start + wanted.length })
      }),
    )
}

const recallMeasures = (cases: Case[]): Measure[] => [
  { name: 'Private names caught whole, chat', target: 0.92, cases: caught(cases, ['name'], 'chat') },
  {
    name: 'Private names caught whole, international',
    target: 0.9,
    cases: caught(cases, ['name'], 'international'),
  },
  { name: 'Addresses caught whole, chat', target: 0.9, cases: caught(cases, ['address'], 'chat') },
  {
    name: 'Addresses caught whole, international',
    target: 0.7,
    cases: caught(cases, ['address'], 'international'),
  },
  {
    name: 'Accounts, handles, birth dates',
    target: 0.88,
    cases: caught(cases, ['account', 'handle', 'birth_date']),
  },
]

/** How much real prose stands before a message that is deep in a text. */
const DEPTH = 450

/** Puts each message between real paragraphs in its language. Every other one has no line of its own. */
async function placedDeep(cases: Case[], folder: string): Promise<Case[]> {
  const readProse = async (name: string) =>
    (await readRows<{ text: string; source: string }>(folder, name))
      .filter(({ text, source }) => /text|fin-eva|disc/.test(source) && /[.。]$/.test(text))
      .map(({ text }) => text)
  const [chinese, english] = await Promise.all([readProse('clean-zh'), readProse('clean-en')])
  return cases.map((row, index) => {
    const [prose, space] = /[一-鿿]/.test(row.text) ? [chinese, ''] : [english, ' ']
    const paragraph = (step: number) => prose[(index + step) % prose.length] as string
    let lead = paragraph(1)
    for (let step = 2; lead.length < DEPTH; step++) lead += space + paragraph(step)
    const before = lead + (index % 2 ? space : '\n')
    return { ...row, before, after: `\n${paragraph(0)}` }
  })
}

/** Names, addresses, accounts, handles and birth dates, and what must survive the search for them. */
export async function peopleMeasures(file: 'people' | 'people-unseen', folder: string): Promise<Measure[]> {
  const cases = await readRows<Case>(CASES, file)
  const deep = await placedDeep(cases, folder)
  return [
    ...recallMeasures(cases),
    ...recallMeasures(deep).map((measure) => ({ ...measure, name: `${measure.name}, deep in a text` })),
    {
      name: 'Public names and look-alikes kept',
      target: 0.97,
      cases: cases.flatMap(({ text, keep }) => keep.map((value) => spares(text, rangeOf(text, value)))),
    },
  ]
}

export async function realTextMeasure(folder: string): Promise<Measure> {
  const files = await Promise.all(REAL_TEXT.map((name) => readRows<{ text: string }>(folder, name)))
  const cases = altered(files.flat().map(({ text }) => text))
  return { name: 'Real finance news, questions and answers altered', target: 0.01, most: true, cases }
}
