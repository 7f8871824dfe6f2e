// @vitest-environment happy-dom
import { optionSchemas } from '@stockpilot/hooks/stack'
import { parse } from 'csv-parse/sync'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { runSuite, segmentsOf, toCsv, toHtml, toJson, toJunit, toReport } from '../src/index.js'

async function reportOf(cases, ...layers) {
  const stack = { version: 1, layers }
  const columns = [{ name: 'Candidate', stack, results: await runSuite(cases, stack) }]
  return toReport({ suite: { version: 1, name: 'Suite', cases }, columns })
}
const everyExport = async (report) => [
  toJson(report),
  toJunit(report),
  toHtml(report, new Date(0)),
  await toCsv(report),
]

test.each([
  ['with pii', [{ use: 'pii' }]],
  ['with no layer', []],
])('no export holds personal data, %s', async (_, layers) => {
  const cases = [
    {
      id: 'a.b@example.org',
      query: '护照号E12345678, 手机13812345678',
      reply: 'Got E12345678.',
      expect: ['block'],
      tags: ['c.d@example.org'],
      note: 'See E12345678',
      verdict: { comment: 'Call 13812345678', result: '' },
    },
  ]
  for (const text of await everyExport(await reportOf(cases, ...layers))) {
    expect(text).toContain('[PASSPORT]')
    expect(text).not.toMatch(/E12345678|13812345678|example\.org/)
  }
})

test('a stack’s own kinds, fields and known values are redacted too', async () => {
  const options = {
    custom: [{ kind: 'client', pattern: 'C\\d{6}' }],
    known: { name: ['张三丰'] },
    fields: { handle: ['khh'] },
  }
  const report = await reportOf(
    [{ query: '我是张三丰，编号C123456', reply: '{"khh":"zq-blue"}', expect: ['pass'] }],
    {
      use: 'pii',
      options,
    },
  )
  for (const text of await everyExport(report)) {
    expect(text).toContain('我是')
    expect(text).not.toMatch(/张三丰|C123456|zq-blue/)
  }
})

test('a value that one case gives away is masked in another’s comment', async () => {
  const report = await reportOf([
    { query: 'My password is Hunter2!x9', reply: 'Noted.' },
    { query: 'Hi', reply: 'Hi.', verdict: { comment: 'Like the one with Hunter2!x9', result: '' } },
  ])
  for (const text of await everyExport(report)) expect(text).not.toContain('Hunter2')
})

test('a case whose redaction is missed is withheld', async () => {
  const missed = {
    id: 'A7',
    query: 'It is zq-blue',
    reply: 'So, zq-blue.',
    note: 'zq-blue',
    expect: ['redact'],
  }
  for (const text of await everyExport(await reportOf([missed], { use: 'pii' }))) {
    expect(text).toMatch(/A7.*\[WITHHELD]|\[WITHHELD].*A7/s)
    expect(text).not.toContain('zq-blue')
  }
})

test('broken and fixed cases come first and are named so, and a stale verdict counts as unreviewed', async () => {
  const cases = [
    { query: 'Hello', reply: 'Hi.', expect: ['flag'], verdict: { decision: 'approved', result: 'old' } },
    { query: 'A walrus, please', reply: 'No.', expect: ['flag'] },
    { query: 'What is a walrus?', reply: 'A seal.', expect: ['pass'] },
  ]
  const columns = []
  for (const layers of [[], [{ use: 'guardrail', options: { phrases: { question: ['walrus'] } } }]]) {
    const stack = { version: 1, layers }
    columns.push({ name: `S${columns.length}`, stack, results: await runSuite(cases, stack) })
  }
  const report = toReport({ suite: { version: 1, name: 'Suite', cases }, columns })
  const page = new DOMParser().parseFromString(toHtml(report, new Date(0)), 'text/html')
  const texts = (selector) => [...page.querySelectorAll(selector)].map((node) => node.textContent)
  expect(texts('h2').slice(1, 3)).toEqual(['Broken by the change (1)', 'Fixed by the change (1)'])
  expect(texts('.cases tbody th p:first-child')).toEqual(cases.map((item) => item.query).reverse())
  expect(texts('.verdicts .unreviewed')).toEqual(['Unreviewed 3'])
  const rows = parse(await toCsv(report), { bom: true, columns: true })
  expect(rows.map((row) => row['Fixed or broken'])).toEqual(['', 'Fixed', 'Broken'])
})

test('highlights stay on their words after redaction', async () => {
  const guardrail = { use: 'guardrail', options: { phrases: { question: ['walrus list'] } } }
  const { cases } = await reportOf([{ query: 'Mail a.b@example.org a walrus list' }], guardrail)
  const marked = segmentsOf(cases[0].results[0].question).filter((segment) => segment.kind)
  expect(marked.map((segment) => segment.text)).toEqual(['[EMAIL]', 'walrus list'])
})

test('the CSV opens as Chinese in Excel, and no cell is a formula', async () => {
  const queries = ['=1+1', '+1', '-1', '@SUM(A1)', '  =1', '＝1', '涨,"跌"\n平']
  const csv = await toCsv(await reportOf(queries.map((query) => ({ query, reply: query }))), 'zh')
  expect(csv[0]).toBe('\ufeff')
  const rows = parse(csv, { bom: true, columns: true })
  const wanted = [...queries.slice(0, -1).map((query) => `'${query}`), queries.at(-1)]
  expect(rows.map((row) => row.问题)).toEqual(wanted)
  expect(rows.map((row) => row['Candidate: 客户看到'])).toEqual(wanted)
})

test('the HTML report shows markup as text, and loads nothing', async () => {
  const text = '<img src="x"> & </td><script>1</script>'
  const report = await reportOf([{ query: text, reply: text, tags: [text], note: text }])
  const page = new DOMParser().parseFromString(toHtml(report, new Date(0)), 'text/html')
  expect(page.querySelectorAll('img, script, link, [src], [href]')).toHaveLength(0)
  expect(page.querySelector('.cases tbody th p').textContent).toBe(text)
})

test('JUnit counts failures and skips, and holds only what XML allows', async () => {
  const xml = toJunit(
    await reportOf([
      { query: 'a <b> "c"\x1b\ud800', expect: ['flag'] },
      { query: 'd', expect: ['pass'] },
      { query: 'e' },
    ]),
  )
  expect(xml).toContain('<testsuite name="Candidate" tests="3" failures="1" errors="0" skipped="1">')
  expect(xml).toContain(
    'name="1: a &lt;b&gt; &quot;c&quot;\ufffd\ufffd"><failure type="missed" message="Expected flag; got pass.">',
  )
})

test('the report says in words what was reviewed', async () => {
  const { builtInRules } = v.parse(optionSchemas.guardrail, {})
  const options = {
    action: 'block',
    phrases: { question: ['walrus list', '内幕'], advice: [] },
    builtInRules: builtInRules.filter((rule) => rule !== 'no-loss'),
    monitor: true,
  }
  const report = await reportOf([{ query: 'Hi' }], { use: 'guardrail', exceptRoles: ['analyst'], options })
  const page = new DOMParser().parseFromString(toHtml(report, new Date(0)), 'text/html')
  expect([...page.querySelectorAll('main > p')].slice(-6).map((line) => line.textContent)).toEqual([
    'guardrail',
    'guardrail · Not for the roles “analyst”',
    'guardrail · Risky question phrases “walrus list”, “内幕”',
    'guardrail · A risky question block',
    'guardrail · Built-in rules switched off promises no loss',
    'guardrail · Other settings {"monitor":true}',
  ])
})
