import { budget, cache, createAgent, pii } from '@stockpilot/hooks'
import { toAiSdkMiddleware } from '@stockpilot/hooks/ai-sdk'
import { mockModel } from '@stockpilot/hooks/mock'
import { isStepCount, jsonSchema, wrapLanguageModel } from 'ai'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hosts, provide } from '../../../test/ai-sdk.js'
import { connect } from '../../../test/http.js'
import * as clients from '../../../test/provider-clients.js'
import { tool } from '../../../test/support.js'

// Each number is written after its owner's tag, as in `p3 13800130003`, and the model repeats the pairs that it
// reads. So wherever a pair arrives, it shows whether the placeholder between was resolved rightly.
const phoneOf = (person) => String(13800130000 + Number(person))
const pair = (person) => `p${person} ${phoneOf(person)}`
const PAIR = /p(\d+) (\d{11}|\[PHONE(?:_\d+)?\])/g

const SERVER_TOOLS = ['lookUp', 'readNote', 'saveNote', 'notify']
const BROWSER_TOOLS = ['contacts', 'bookmark', 'dial']

const turns = fc.array(
  fc.record({
    people: fc.array(fc.nat(5), { maxLength: 2 }),
    steps: fc.array(fc.tuple(fc.constantFrom(...SERVER_TOOLS, ...BROWSER_TOOLS), fc.nat(20)), {
      maxLength: 4,
    }),
    /** How many earlier turns the app sends. */
    kept: fc.nat(3),
  }),
  { minLength: 1, maxLength: 5 },
)

/** Drops the oldest turns of a request, as a context limit does. */
const trimming = (keptTurns) => ({
  name: 'trimming',
  beforeModel: (request) => ({ ...request, messages: lastTurns(request.messages, keptTurns) }),
})

function lastTurns(messages, count) {
  const starts = messages.flatMap(({ role }, index) => (role === 'user' ? index : []))
  return count ? messages.slice(starts.at(-count) ?? 0) : []
}

const guard = () => pii({ revealTo: ['notify', 'dial'] })

const mapValues = (object, map) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value)]))

const modelOf = (reply) => mockModel({ chunkSize: 3, script: ({ messages }) => reply(messages) })

const asking = (agent) => (messages) => agent.run(messages, { userId: 'mei' })

function overHttp(serverStack) {
  return ({ stack, reply, serverTools, browserTools, sent }) => {
    const server = { model: modelOf(reply), tools: serverTools, browserTools, middleware: serverStack() }
    const { agent, wire } = connect(server, { middleware: stack, tools: browserTools })
    sent.push(wire.sent)
    return asking(agent)
  }
}

/** Each gives a function from a conversation to its answer and the conversation after it. */
const APPS = {
  'an agent': ({ stack, reply, tools }) =>
    asking(createAgent({ model: modelOf(reply), middleware: stack, tools })),
  'a browser and its server': overHttp(() => [guard()]),
  'a browser alone': overHttp(() => []),
  async 'the AI SDK'({ stack, reply, tools }) {
    const provider = await provide((body) => reply(body.messages))
    const model = wrapLanguageModel({ model: provider.model, middleware: toAiSdkMiddleware(stack) })
    const described = mapValues(tools, ({ execute }) => ({ inputSchema: jsonSchema({}), execute }))
    return async (messages) => {
      const options = { model, messages, tools: described, stopWhen: isStepCount(9) }
      const { text, responseMessages } = await hosts.streamText(options)
      return { text, messages: [...messages, ...responseMessages] }
    }
  },
  async 'the openai client'({ stack, reply, tools }) {
    const connected = await clients.connect((body) => reply(body.messages), stack)
    const functions = mapValues(
      tools,
      ({ execute }) =>
        (input) =>
          JSON.stringify(execute(input)),
    )
    return async (messages) => {
      const options = { tools: functions, history: messages.slice(0, -1) }
      const { text, history } = await clients.converse(
        clients.apis.chat,
        connected,
        messages.at(-1).content,
        options,
      )
      return { text, messages: history }
    }
  },
}

async function converse(app, conversation, { trimmer, trimsFirst, hasCache }) {
  const [received, sent, answers] = [[], [], []]
  const receiving = tool((input) => received.push(input) && 'ok')
  const finding = (first) => tool(({ pick }) => ({ found: pair(first + (pick % 3)) }))
  const stored = tool(({ pick }) => `p99 [PHONE_${(pick % 3) + 1}]`)
  const serverTools = { lookUp: finding(10), readNote: stored, saveNote: receiving, notify: receiving }
  const browserTools = { contacts: finding(20), bookmark: receiving, dial: receiving }
  const tools = { ...serverTools, ...browserTools }
  let steps = []

  function reply(messages) {
    const pairs = JSON.stringify(messages).match(PAIR) ?? []
    const [name, pick] = steps.shift() ?? []
    sent.push(pairs)
    if (!name) return { text: `${pairs.slice(-6).join('; ')}.` }
    const input = tools[name] === receiving ? { text: pairs[pick % pairs.length] ?? '' } : { pick }
    return { toolCalls: [{ name, input }] }
  }

  const trimmers = { none: [], turns: [trimming(2)], budget: [budget({ maxContextChars: 900 })] }[trimmer]
  const stack = trimsFirst ? [...trimmers, guard()] : [guard(), ...trimmers]
  if (hasCache) stack.push(cache())
  const ask = await APPS[app]({ stack, reply, tools, serverTools, browserTools, sent })
  let messages = []
  for (const turn of conversation) {
    steps = [...turn.steps]
    const question = { role: 'user', content: `About ${turn.people.map(pair).join(' and ')}?` }
    const result = await ask([...lastTurns(messages, turn.kept), question])
    messages = result.messages
    answers.push(result.text)
  }
  return mapValues({ received, sent, answers }, JSON.stringify)
}

const stacks = fc.record({
  trimmer: fc.constantFrom('none', 'turns', 'budget'),
  trimsFirst: fc.boolean(),
  hasCache: fc.boolean(),
})

test.each(Object.keys(APPS))(
  'in %s, a placeholder never resolves to another value or reaches a tool',
  async (app) => {
    // A server without pii shows the model what its own tools find, and takes the mask in its own note for text.
    const isServerBare = app === 'a browser alone'
    const seen = { restored: 0, revealed: 0 }
    await fc.assert(
      fc.asyncProperty(turns, stacks, async (conversation, stack) => {
        const { received, sent, answers } = await converse(app, conversation, stack)
        for (const [, person, value] of (received + answers).matchAll(PAIR)) {
          if (!value.startsWith('[')) expect(value).toBe(phoneOf(person))
        }
        expect(received).not.toMatch(isServerBare ? /(?<!p99 )\[PHONE|PHONE_/ : /\[PHONE/)
        expect(sent).not.toMatch(isServerBare ? /138001300[02]\d/ : /138001300\d\d/)
        seen.restored += Number(/\d{11}/.test(answers))
        seen.revealed += Number(/\d{11}/.test(received))
      }),
      { seed: 11, numRuns: 40 },
    )
    expect(Math.min(seen.restored, seen.revealed)).toBeGreaterThan(4)
  },
)
