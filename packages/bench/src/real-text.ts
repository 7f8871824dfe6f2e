import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { seeded } from './text.js'

/** Filings, news, quote rows and models' answers, in both languages. */
const FILES = ['clean-en', 'clean-zh', 'answers-finance', 'answers-everyday']

/** Pages of text from the evaluation data, drawn from each of its files in turn. */
export function realPages(
  folder: string,
  options: { count: number; length: number; seed: number },
): string[] {
  const random = seeded(options.seed)
  const files = FILES.map((name) =>
    readFileSync(join(folder, `${name}.jsonl`), 'utf8')
      .trim()
      .split('\n'),
  )
  return Array.from({ length: options.count }, (_, index) => {
    const rows = files[index % files.length] as string[]
    let page = ''
    while (page.length < options.length)
      page += `${JSON.parse(rows[Math.floor(random() * rows.length)] as string).text}\n`
    return page.slice(0, options.length)
  })
}
