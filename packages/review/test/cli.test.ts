import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { review } from '../src/cli/review.js'
import { startEndpoint } from './endpoint.js'
import { jsonLines, recordsOf } from './traffic.js'

const folder = mkdtempSync(join(tmpdir(), 'review-cli-'))
afterAll(() => rmSync(folder, { recursive: true }))

const stack = (...layers) => JSON.stringify({ version: 1, layers })
const files = {
  'good.csv': 'query,expect,owner\nHow do dividends work?,pass,Li\n手机13812345678,redact,\n',
  'tips.csv': 'query,reply,expect\n"A walrus list\nto a.b@example.org\x1b[2J",No.,flag\n',
  'bad.csv': 'query,expect\na,pass\nb,flagg\n',
  'unheaded.csv': 'Question,Guard does\nq,stop it\n',
  'many.csv': `query\n${'hello\n'.repeat(5000)}`,
  'plain.json': stack({ use: 'guardrail' }),
  'strict.json': Buffer.from(
    `\ufeff${stack({ use: 'guardrail', options: { phrases: { question: ['walrus list'] } } })}`,
    'utf16le',
  ),
  'typo.json': stack({ use: 'guardrail', options: { acton: 'block' } }),
}
for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content)

async function command(line, { isTTY = false, ...terminal } = {}) {
  const printed = { stdout: '', stderr: '' }
  const output = (name) => ({ isTTY, write: (text) => (printed[name] += text) })
  const code = await review(line.split(' ').filter(Boolean), {
    folder,
    ...terminal,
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
  expect(stdout).toContain('Missed, case 1: A walrus list to [EMAIL]\ufffd[2J\n    Expected flag; got pass.')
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

test('a suite that was saved with its rules is run on them, and only the candidate must pass', async () => {
  const stacks = { baseline: JSON.parse(stack()), candidate: JSON.parse(stack({ use: 'pii' })) }
  const cases = [{ query: 'a.b@example.org', reply: 'Hi.', expect: ['redact'] }]
  writeFileSync(join(folder, 'whole.json'), JSON.stringify({ version: 1, stacks, cases }))
  expect(await command('whole.json')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('1 fixed, 0 broken'),
  })
})

test('audit records are compared with what happened at the time', async () => {
  writeFileSync(
    join(folder, 'day.jsonl'),
    jsonLines(
      await recordsOf([
        ['Hello', 'Hi.'],
        ['A walrus?', 'No.'],
      ]),
    ),
  )
  writeFileSync(
    join(folder, 'walrus.json'),
    stack({ use: 'guardrail', options: { phrases: { question: ['walrus'] } } }),
  )
  expect((await command('day.jsonl --stack walrus.json')).stdout).toMatch(
    /as recorded: .*\nwalrus.json: .* 1 changed/,
  )
})

test('--fill asks first, keeps what it has when the endpoint fails, and goes on from there', async () => {
  let isDown = true
  const endpoint = await startEndpoint((question) => (isDown && question.includes('手机') ? 400 : 'A reply.'))
  onTestFinished(endpoint.close)
  const fill = `--fill filled.json --base-url ${endpoint.url} --model m`
  const env = { STOCKPILOT_API_KEY: 'key-1' }
  const replies = () =>
    JSON.parse(readFileSync(join(folder, 'filled.json'), 'utf8')).cases.map((item) => item.reply)

  expect((await command(`good.csv ${fill}`)).stderr).toMatch(/Send 2 questions.*Add --yes/)
  expect((await command(`good.csv ${fill}`, { confirm: async () => false })).code).toBe(2)
  expect(endpoint.asked).toEqual([])

  expect(await command(`good.csv ${fill} --yes`, { env })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Filled 1 of 2'),
  })
  expect(replies()).toEqual(['A reply.', undefined])

  expect(await command(`good.csv ${fill} --yes`, { env })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/filled.json: The file exists/),
  })
  expect(replies()).toEqual(['A reply.', undefined])

  isDown = false
  expect((await command(`filled.json ${fill} --yes`, { env })).code).toBe(0)
  expect(replies()).toEqual(['A reply.', 'A reply.'])
  expect(endpoint.asked.slice(2)).toEqual([{ question: '手机[PHONE_1]', authorization: 'Bearer key-1' }])
})

test('progress shows on a terminal only', async () => {
  expect((await command('many.csv', { isTTY: true })).stderr).toMatch(/Running \d+ of 5000/)
  expect((await command('many.csv')).stderr).toBe('')
})

test.each([
  ['', /Name a suite/],
  ['absent.csv', /absent.csv: There is no such file/],
  ['.', /It is a folder/],
  ['bad.csv --json', /bad.csv: Row 3: "flagg" is not an expectation/],
  ['unheaded.csv', /nothing would be checked/],
  ['good.csv --encoding latin9', /--encoding is one of/],
  ['good.csv --fill a.json', /go together/],
  ['plain.json', /plain.json: A suite in JSON looks like/],
  ['good.csv --stack typo.json', /typo.json: .*layer 1 \(guardrail\).*"acton"/],
  ['good.csv --stak plain.json', /Unknown option '--stak'/],
  ['good.csv --stack plain.json strict.json', /Each stack needs its own --stack/],
  ['good.csv --csv ./good.csv', /already uses this file/],
])('2 for "%s"', async (line, message) => {
  expect(await command(line)).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) })
})
