import fc from 'fast-check'
import { expect, test } from 'vitest'
import { shorten } from './shorten.js'

const holdings = Array.from({ length: 300 }, (_, index) => ({
  symbol: `S${600_000 + index}`,
  qty: index * 100,
}))
const missingIn = (text) => Number(/\((\d+) of \d+ \w+ missing\)/.exec(text)[1])
const SIZES = [400, 777, 1500, 3001]

test.each([
  ['a list', (list) => JSON.stringify(list), (json) => json],
  [
    'a list under a key',
    (list) => JSON.stringify({ cash: 5, data: { list } }, null, 2),
    (json) => json.data.list,
  ],
  [
    'JSON inside a string',
    (list) => JSON.stringify({ content: [{ type: 'text', text: JSON.stringify(list) }] }),
    (json) => JSON.parse(json.content[0].text),
  ],
])('%s stays JSON, with whole records and a count of the rest', (_, write, listOf) => {
  for (const size of SIZES) {
    const short = shorten(write(holdings), size)
    const list = listOf(JSON.parse(short))
    const kept = list.filter((item) => typeof item === 'object')
    expect(short.length).toBeLessThanOrEqual(size)
    expect(kept.length).toBeGreaterThan(size / 200)
    expect(holdings).toEqual(expect.arrayContaining(kept))
    expect(kept.length + missingIn(short)).toBe(holdings.length)
  }
})

test.each([
  ['CSV', 'symbol,qty\n', ({ symbol, qty }) => `${symbol},${qty}\n`],
  ['CSV with line breaks in cells', 'symbol,note\n', ({ symbol, qty }) => `${symbol},"holds\n${qty}"\n`],
  ['JSON Lines', '', (row) => `${JSON.stringify(row)}\n`],
  ['a Markdown table', 'Held:\n\n|symbol|qty|\n|-|-|\n', ({ symbol, qty }) => `|${symbol}|${qty}|\n`],
  ['an HTML table', '', ({ symbol, qty }) => `<tr>\n<td>${symbol}</td>\n<td>${qty}</td>\n</tr>\n`],
  ['YAML', 'holdings:\n', ({ symbol, qty }) => `  - symbol: ${symbol}\n    qty: ${qty}\n`],
  ['paragraphs', '', ({ symbol, qty }) => `Symbol: ${symbol}\nQuantity: ${qty}\n\n`],
  ["Python's repr", '', ({ symbol, qty }) => `{'symbol': '${symbol}', 'qty': ${qty}}, `],
  ['sentences', '', ({ symbol, qty }) => `We hold $1,${qty}.12 of ${symbol}. `],
  ['Chinese sentences', '', ({ symbol, qty }) => `持有${symbol}，共${qty}股。`],
])('%s keeps its heading and whole records, and counts the rest', (_, heading, write) => {
  const records = holdings.map(write)
  for (const size of SIZES) {
    const short = shorten(heading + records.join(''), size)
    const kept = records.filter((record) => short.includes(record))
    const rest = kept.reduce((text, record) => text.replace(record, ''), short)
    expect(short.length).toBeLessThanOrEqual(size)
    expect(kept.length).toBeGreaterThan(size / 100)
    expect(rest.replace(/"?….*missing\)"?\s/, '')).toBe(heading)
    expect(kept.length + missingIn(short)).toBe(records.length)
  }
})

test('JSON after a sentence stays JSON', () => {
  const short = shorten(`Your holdings:\n${JSON.stringify(holdings, null, 2)}\nAs of today.`, 1000)
  const [, json] = /^Your holdings:\n(.*)\nAs of today\.$/s.exec(short)
  expect(JSON.parse(json).at(-1)).toEqual(holdings.at(-1))
})

test('JSON Lines stay JSON Lines', () => {
  const lines = shorten(holdings.map((row) => JSON.stringify(row)).join('\n'), 500).split('\n')
  expect(lines.map((line) => JSON.parse(line))).toContainEqual(holdings[0])
})

test('keeps numbers as they were written', () => {
  const short = shorten(`[${'{"id":9007199254740993123,"price":1.50},'.repeat(100)}1]`, 300)
  expect(short).toContain('{"id":9007199254740993123,"price":1.50}')
})

test.each([
  ['deep JSON', `${'['.repeat(20_000)}${']'.repeat(20_000)}`],
  ['brackets that never close', '[{"a":'.repeat(20_000)],
  ['white space', ' \n'.repeat(50_000)],
])('fits %s', (_, text) => expect(shorten(text, 1000).length).toBeLessThanOrEqual(1000))

test('any JSON stays valid, and any text fits', () => {
  const text = fc
    .array(fc.constantFrom(...'a1 ,.\n"\\[]{}:。A', '📈'), { size: 'medium' })
    .map((chars) => chars.join(''))
  const data = fc.array(fc.oneof(fc.jsonValue(), text, fc.dictionary(text, fc.array(text))))
  fc.assert(
    fc.property(data, text, fc.integer({ min: 20, max: 900 }), (value, prose, size) => {
      const json = shorten(JSON.stringify(value), size)
      expect(JSON.parse(json)).toBeDefined()
      expect(json.length).toBeLessThanOrEqual(size)
      expect(shorten(prose.repeat(5), size).length).toBeLessThanOrEqual(size)
    }),
    { seed: 20270104, numRuns: 150, endOnFailure: true },
  )
})
