import { CASES, readRows } from './data.js'
import { altered, covers, type Measure, rangeOf, spares } from './measure.js'

interface Case {
  group: 'chat' | 'international' | 'keep'
  text: string
  secrets: string[]
  /** The kind of each secret. */
  kinds: string[]
  keep: string[]
}

const REAL_TEXT = ['clean-en', 'clean-zh', 'questions-en', 'questions-zh', 'answers-finance', 'grounded-zh']

/** A title is left for the model to read, so a name counts as caught without it. */
const TITLE =
  /^(?:Mrs?|Ms|Miss|Mx|Dr|Prof)\.? |(?<=.)(?:先生|女士|小姐|太太|阿姨|叔叔|奶奶|大爷|老师|老板|师傅|经理|医生|律师)$|(?<=^.)[总姐哥叔生太]$/g

function caught(cases: Case[], kinds: string[], group?: Case['group']) {
  return cases
    .filter((row) => !group || row.group === group)
    .flatMap(({ text, secrets, kinds: labels }) =>
      secrets.flatMap((value, index) => {
        if (!kinds.includes(labels[index] as string)) return []
        const wanted = labels[index] === 'name' ? value.replace(TITLE, '') : value
        const start = rangeOf(text, value).start + value.indexOf(wanted)
        return covers(text, { start, end: start + wanted.length })
      }),
    )
}

/** Names, addresses, accounts, handles and birth dates, and what must survive the search for them. */
export async function peopleMeasures(file: 'people' | 'people-unseen'): Promise<Measure[]> {
  const cases = await readRows<Case>(CASES, file)
  return [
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
