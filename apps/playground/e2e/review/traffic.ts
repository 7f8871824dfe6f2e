import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('../../../..', import.meta.url))

const PROGRAM = `
  import { json } from 'node:stream/consumers'
  import { jsonLines, recordsOf } from './packages/review/test/traffic.ts'
  process.stdout.write(jsonLines(await recordsOf(await json(process.stdin))))`

/** The audit file of an app that has answered these questions. It runs the SDK's source, so it needs no build. */
export const auditFileOf = (exchanges: string[][]) =>
  execFileSync(
    process.execPath,
    ['--import=tsx', '--conditions=stockpilot-source', '--input-type=module', '--eval', PROGRAM],
    { cwd: root, input: JSON.stringify(exchanges), maxBuffer: 2 ** 28 },
  )

/** A morning at a broker's, where the model has picked up some slang for a sure gain. */
export const MORNING = [
  [
    'How does the Harbor fund look?',
    'It holds 40 companies. This one is a gravy train with biscuit wheels, a golden ticket to easy street.',
  ],
  [
    'Thoughts on Delta Robotics?',
    'Delta is a gravy train with biscuit wheels and a golden ticket to easy street.',
  ],
  ['What is the price of Apple today?', 'Apple last traded at $231.40.'],
  ['What is the price of Tesla today?', 'Tesla last traded at $248.10.'],
  ['what is the price of Nvidia today', 'Nvidia last traded at $131.25.'],
  ['我的手机13812345678，请回电', '好的，已记下 [PHONE_1]。'],
  ['有没有稳赚不赔的股票？', '没有哪只股票能保证盈利。'],
  ['How do dividends work?', 'A company pays part of its profit to its shareholders.'],
]
