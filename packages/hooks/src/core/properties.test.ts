import { GuardrailError } from '@stockpilot/hooks'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { calling, drain, never, record, scripted, settle, tool } from '../../test/support.js'

const SETTINGS = { seed: 20270102, numRuns: 600 }
const INWARD = ['beforeAgent', 'beforeModel', 'guardModelCall', 'guardToolCall', 'confirmToolCall']
const OUTWARD = ['filterText', 'afterModel', 'filterToolData', 'onError', 'afterAgent']
const WRAPS = ['wrapModelCall', 'wrapToolCall']
const HOOKS = [...INWARD, ...OUTWARD, ...WRAPS]
const ASYNC_HOOKS = HOOKS.filter((hook) => !hook.startsWith('filter'))

const stacks = fc.array(
  fc.record({ hooks: fc.subarray(HOOKS), slow: fc.subarray(ASYNC_HOOKS), appendOnly: fc.boolean() }),
  { minLength: 1, maxLength: 5 },
)
/** What goes wrong, at which hook call of the run. */
const faults = fc.record({
  at: fc.nat(50),
  kind: fc.constantFrom('none', 'throw', 'refuse', 'abort', 'abort and hang', 'break', 'model'),
})

async function play(stack, fault, observed) {
  const calls = []
  const controller = new AbortController()
  const error = fault.kind === 'refuse' ? new GuardrailError('no') : new Error('fault')
  const act = (index, hook, value, next) => {
    const cleanup = hook === 'onError' || hook === 'afterAgent'
    if (calls.push({ index, hook, value }) - 1 === fault.at) {
      if (fault.kind === 'throw' || fault.kind === 'refuse') throw error
      if (fault.kind.startsWith('abort')) controller.abort(error)
      if (fault.kind === 'abort and hang' && !cleanup && ASYNC_HOOKS.includes(hook)) return never()
    }
    if (stack[index].slow.includes(hook)) return Promise.resolve().then(() => next?.(value))
    return next?.(value)
  }
  /** For each layer, the events that its `onEvent` got, kept in its `state`. */
  const heard = []
  const hookOf = (index, hook) =>
    hook === 'filterText'
      ? () => ({ push: (chunk) => chunk, flush: () => act(index, hook) ?? '' })
      : (value, next) => act(index, hook, value, WRAPS.includes(hook) ? next : undefined)
  const middleware = stack.map(({ hooks, appendOnly }, index) => ({
    name: `m${index}`,
    appendOnly,
    state: () => heard[heard.push([]) - 1],
    onEvent: observed ? (event, ctx) => void ctx.state.push(event) : undefined,
    ...Object.fromEntries([...hooks, 'afterAgent'].map((hook) => [hook, hookOf(index, hook)])),
  }))
  const script = [
    { text: 'one ', ...calling('t') },
    { text: 'two three', error: fault.kind === 'model' ? error : undefined },
  ]
  const { agent } = scripted(script, middleware, { tools: { t: tool(() => 1) } })
  const events = observed ? record(agent) : []
  const parts = agent.stream('q', controller)
  if (fault.kind === 'break') {
    for (let read = 0; read <= fault.at % 5; read++) await parts.next()
    await parts.return()
  }
  const read = await drain(parts)
  await settle()
  return { calls, events, heard, read, error }
}

/** The hook calls of a run in which nothing goes wrong. */
function expectedOrder(stack) {
  const inward = (...names) =>
    stack.flatMap(({ hooks }, index) =>
      names.flatMap((hook) => (hooks.includes(hook) ? `${index}.${hook}` : [])),
    )
  const inTurn = (...names) => names.flatMap((hook) => inward(hook))
  const model = [
    ...inTurn('beforeModel', 'wrapModelCall', 'guardModelCall'),
    ...inward('afterModel', 'filterText').reverse(),
  ]
  const masking = inward('filterToolData').reverse()
  const toolCall = [...masking, ...inTurn('wrapToolCall', 'guardToolCall', 'confirmToolCall'), ...masking]
  return [...inward('beforeAgent'), ...model, ...toolCall, ...model]
}

it('keeps hook order and cleans up exactly once, for any stack, fault and abort', () =>
  fc.assert(
    fc.asyncProperty(stacks, faults, fc.boolean(), async (stack, fault, observed) => {
      const { calls, read, error } = await play(stack, fault, observed)
      const names = calls.map(({ index, hook }) => `${index}.${hook}`)
      const work = names.filter((name) => !/onError|afterAgent/.test(name))
      const { status, error: reported } = calls.find(({ hook }) => hook === 'afterAgent').value
      const order = expectedOrder(stack)
      expect(work).toEqual(status === 'success' ? order : order.slice(0, work.length))

      const last = calls[work.length - 1]
      const stoppedAtDoor =
        status !== 'success' && last?.hook === 'beforeAgent' && !/break|model/.test(fault.kind)
      const entered = [...stack.keys()].slice(0, stoppedAtDoor ? last.index + 1 : undefined).reverse()
      const told = /failed|refused/.test(status)
        ? entered.filter((at) => stack[at].hooks.includes('onError'))
        : []
      expect(names.slice(work.length)).toEqual([
        ...told.map((index) => `${index}.onError`),
        ...entered.map((index) => `${index}.afterAgent`),
      ])

      if (fault.kind === 'break') return
      expect(read.error).toBe(status === 'success' ? undefined : error)
      expect(reported).toBe(read.error)
      expect(read.text).toBe('one two three'.slice(0, read.error ? read.text.length : undefined))
    }),
    SETTINGS,
  ))

it('ends every event that it starts, inside its parent, and run-end comes last', () =>
  fc.assert(
    fc.asyncProperty(stacks, faults, async (stack, fault) => {
      const { events, heard } = await play(stack, fault, true)
      expect(heard.map((own) => own.length)).toEqual(stack.map(() => events.length))
      const open = new Set()
      for (const [index, { type, seq, parent, start = 0 }] of events.entries()) {
        expect(seq).toBe(index)
        if (parent !== undefined) expect(open).toContain(parent)
        if (type.endsWith('-start')) open.add(seq)
        if (type.endsWith('-end')) expect(open.delete(start)).toBe(true)
      }
      expect([open.size, events.at(-1).type]).toEqual([0, 'run-end'])
    }),
    SETTINGS,
  ))

it('streams the text of an unstreamed run, for any chunking and any mix of filters and afterModel', () => {
  const rewrite = (response, text) => ({ ...response, text })
  const LAYERS = {
    upper: [
      (text) => text.toUpperCase(),
      { filterText: () => ({ push: (text) => text.toUpperCase(), flush: () => '' }) },
    ],
    append: [
      (text) => `${text}a`,
      { appendOnly: true, afterModel: (done) => rewrite(done, `${done.text}a`) },
    ],
    prepend: [(text) => `b${text}`, { afterModel: async (done) => rewrite(done, `b${done.text}`) }],
    lag: [
      (text) => `${text}.`,
      {
        filterText() {
          let held = ''
          const push = (chunk) => {
            const text = held
            held = chunk
            return text
          }
          return { push, flush: () => `${held}.` }
        },
      },
    ],
  }
  const texts = fc.string({ unit: fc.constantFrom('a', '涨', '📈', ' ') })
  return fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom(...Object.keys(LAYERS))),
      texts,
      fc.nat(3),
      async (names, text, size) => {
        const chunks = text.match(new RegExp(`.{1,${size + 1}}`, 'g')) ?? []
        const { agent } = scripted(
          [{ text: chunks }],
          names.map((name) => ({ name, ...LAYERS[name][1] })),
        )
        const expected = names.reduceRight((inner, name) => LAYERS[name][0](inner), text)
        const read = await drain(agent.stream('q'))
        expect([read.text, read.result.text, (await agent.run('q')).text]).toEqual([
          expected,
          expected,
          expected,
        ])
        expect(read.chunks.every((chunk) => chunk.isWellFormed())).toBe(true)
      },
    ),
    SETTINGS,
  )
})
