import { createAgent, type Middleware, type Model } from '@stockpilot/hooks'
import { defaultStack, loadStack } from '@stockpilot/hooks/stack'
import { instantModel, silentLogger } from '../fixtures.js'
import { chunked } from '../text.js'

const stack = (): Middleware[] =>
  loadStack(defaultStack, { options: { logging: { logger: silentLogger }, trace: { onTrace() {} } } })

/** After each character of each answer, how many the default stack has not yet let out. In rising order. */
export async function heldBack(answers: string[]): Promise<number[]> {
  const held: number[] = []
  for (const answer of answers) {
    let shown = 0
    const model: Model = {
      id: 'one-by-one',
      async *stream() {
        let sent = 0
        for (const text of answer) {
          yield { type: 'text', text }
          sent += text.length
          held.push(Math.max(0, sent - shown))
        }
      },
    }
    const agent = createAgent({ model, middleware: stack() })
    agent.on((event) => {
      if (event.type === 'answer-chunk') shown += event.after.length
    })
    await agent.run('Hello')
  }
  return held.sort((one, other) => one - other)
}

/** Units that make a careless pattern backtrack, or keep a scanner's candidate open. */
export const UNITS = [
  ...[
    'a',
    '1',
    'a.',
    '1 ',
    '111 ',
    '1.',
    '1-',
    '1,',
    'a@',
    'a@a.',
    '1:',
    '+1',
    '(',
    '[',
    '[A_',
    ' ',
    '\n',
    '\u200b',
  ],
  ...['１', '涨', 'sk-', 'GB82 ', 'password ', '密码', '13812345678,', '电话', 'buy ', '保证', '建议'],
  // The guardrail's close calls.
  ...['亏了算我的。', '短期存在一定上涨压力。'],
  ...[
    '我叫',
    '王',
    '我的王明李华',
    '王李张刘',
    '周雅婷、',
    'Xy, ',
    '市1号',
    'Ann ',
    'Xy Zw 1 ',
    'my name is ',
    'address: 1 ',
    'name,',
    'name?',
    '%40',
    '<tr>',
  ],
]

/** The CPU time, in milliseconds, for a question and a streamed answer that are both the unit repeated. */
export async function timeRepeated(unit: string, length: number, guard: Middleware): Promise<number> {
  const text = unit.repeat(Math.ceil(length / unit.length))
  const cpuMs = async (question: string, chunks: string[]) => {
    const agent = createAgent({ model: instantModel(chunks), middleware: [guard] })
    const start = process.cpuUsage()
    await agent.run(question)
    const { user, system } = process.cpuUsage(start)
    return (user + system) / 1000
  }
  return Math.max(await cpuMs(text, ['OK']), await cpuMs('Hello', chunked(text, 16)))
}
