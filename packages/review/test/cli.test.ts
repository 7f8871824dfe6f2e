import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { review } from '../src/cli/review.js'

const folder = mkdtempSync(join(tmpdir(), 'review-cli-'))
afterAll(() => rmSync(folder, { recursive: true }))

const stack = (...layers) => JSON.stringify({ version: 1, layers })
const files = {
  'good.csv': 'query,expect,owner\nHow do dividends work?,pass,Li\n手机13812345678,redact,\n',
  'tips.csv': 'query,reply,expect\n"An inside tip\nto a.b@example.org\x1b[2J",No.,flag\n',
  'bad.csv': 'query,expect\na,pass\nb,flagg\n',
  'many.csv': `query\n${'hello\n'.repeat(5000)}`,
  'plain.json': stack({ use: 'guardrail' }),
  'strict.json': Buffer.from(
    `\ufeff${stack({ use: 'guardrail', options: { phrases: { question: ['inside tip'] } } })}`,
    'utf16le',
  ),
  'typo.json': stack({ use: 'guardrail', options: { acton: 'block' } }),
}
for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content)

async function command(line, isTTY = false) {
  const printed = { stdout: '', stderr: '' }
  const output = (name) => ({ isTTY, write: (text) => (printed[name] += text) })
  const code = await review(line.split(' ').filter(Boolean), {
    folder,
    stdout: output('stdout'),
    stderr: output('stderr'),
  })
  return { code, ...printed }
}

test('0 when all is as expected, with what was not read on stderr', async () => {
  expect(await command('good.csv')).toEqual({
    code: 0,
    stdout:
      'good: 2 cases, mock model\ndefault stack: 2 as expected, 0 missed, 0 wrongly stopped, 0 errored\n',
    stderr: 'good.csv: Not read, because the name is not known: owner.\n',
  })
})

test('1 when not, with each unexpected query redacted and on one line', async () => {
  const { code, stdout } = await command('tips.csv --stack plain.json --stack strict.json')
  expect(code).toBe(1)
  expect(stdout).toContain('Missed, case 1: An inside tip to [EMAIL]\ufffd[2J\n    Expected flag; got pass.')
  expect(stdout).toContain(
    'strict.json: 1 as expected, 0 missed, 0 wrongly stopped, 0 errored, 1 changed (1 fixed, 0 broken)',
  )
})

test('--json prints only JSON, beside the files that it writes', async () => {
  const { stdout } = await command(
    'good.csv --json --junit out/a.xml --html out/a.html --csv out/a.csv --language zh',
  )
  expect(JSON.parse(stdout)).toMatchObject({
    version: 1,
    ok: true,
    stacks: [{ totals: { expected: 2 } }],
    cases: [{}, { query: '手机[PHONE]' }],
  })
  const written = (name) => readFileSync(join(folder, 'out', name), 'utf8')
  expect(written('a.xml')).toContain('tests="2" failures="0"')
  expect(written('a.html')).toContain('防护评审报告')
  expect(written('a.csv')).toContain('符合预期')
})

test('progress shows on a terminal only', async () => {
  expect((await command('many.csv', true)).stderr).toMatch(/Running \d+ of 5000/)
  expect((await command('many.csv')).stderr).toBe('')
})

test.each([
  ['', /Name a suite/],
  ['absent.csv', /absent.csv: There is no such file/],
  ['.', /It is a folder/],
  ['bad.csv --json', /bad.csv: Row 3: "flagg" is not an expectation/],
  ['plain.json', /plain.json: A suite in JSON looks like/],
  ['good.csv --stack typo.json', /typo.json: .*layer 1 \(guardrail\).*"acton"/],
  ['good.csv --stak plain.json', /Unknown option '--stak'/],
  ['good.csv --stack plain.json strict.json', /Each stack needs its own --stack/],
  ['good.csv --csv ./good.csv', /already uses this file/],
])('2 for "%s"', async (line, message) => {
  expect(await command(line)).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) })
})
