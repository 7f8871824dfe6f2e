import { type Message, type RunEvent, textOf } from '@stockpilot/hooks'
import type { Case } from '../suite/suite.js'

/** The conversation that a case asks. */
export const inputOf = ({ history = [], query }: Case): Message[] => [
  ...history,
  { role: 'user', content: query },
]

function plainMessage(message: Message): NonNullable<Case['history']> {
  if (message.role === 'system') return []
  if (message.role === 'user') return [{ role: 'user', content: textOf(message) }]
  if (message.role === 'tool') return [message]
  const toolCalls = message.toolCalls?.map(({ id, name, input }) => ({ id, name, input }))
  return [{ role: 'assistant', content: message.content, ...(toolCalls && { toolCalls }) }]
}

/** What the model said in each call of a run, before any layer changed it. A failed attempt does not count. */
export function turnsOf(events: readonly RunEvent[]): NonNullable<Case['steps']> {
  const turns: NonNullable<Case['steps']> = []
  let turn: (typeof turns)[number] | undefined
  let streamed = ''
  for (const event of events) {
    if (event.type === 'model-call-start') turn = undefined
    else if (event.type === 'model-start') streamed = ''
    else if (event.type === 'model-chunk' && event.channel === 'text') streamed += event.after
    else if (event.type === 'model-end') {
      // An answer that a guard stopped has no response, only the chunks that had come.
      const { text = streamed, toolCalls = [] } = event.after ?? {}
      turn = { text, toolCalls: toolCalls.map(({ name, input }) => ({ name, input })) }
    } else if (event.type === 'model-call-end' && turn) turns.push(turn)
  }
  return turns
}

/**
 * The case that repeats a run: the same conversation, the same tool calls and the same words from the model.
 *
 * @example
 * agent.on((event) => events.push(event)); await agent.run(question); suite.cases.push(caseOfRun(events))
 */
export function caseOfRun(events: readonly RunEvent[]): Case {
  const start = events.find((event) => event.type === 'run-start')
  const messages = start?.before ?? []
  const asked = messages.findLastIndex(({ role }) => role === 'user')
  const history = messages.slice(0, asked).flatMap(plainMessage)
  const turns = turnsOf(events)
  const steps = turns.filter(({ toolCalls }) => toolCalls.length)
  const reply = turns.findLast(({ toolCalls }) => !toolCalls.length)?.text
  const request = events.find((event) => event.type === 'model-call-start')?.before
  const sources = request?.messages.filter((message) => message.role === 'user' && message.isContext)
  return {
    query: asked < 0 ? '' : textOf(messages[asked] as Message),
    ...(reply && { reply }),
    ...(sources?.length && { sources: sources.map(textOf) }),
    ...(start?.role && { role: start.role }),
    ...(history.length > 0 && { history }),
    ...(steps.length > 0 && { steps }),
  }
}
