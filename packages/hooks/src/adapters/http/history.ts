import type { AssistantMessage, Message, ToolCall, ToolMessage } from '../../core/messages.js'
import { inline } from './attachments.js'
import { Numbering, withoutNumbers } from './numbering.js'
import type { Config } from './options.js'
import type { Receipt, Receipts } from './receipts.js'
import type { WireRequest } from './request.js'
import { RequestError } from './server-errors.js'

type Result = Pick<ToolMessage, 'content' | 'isError'>

/** A tool call and its result, as far as the server believes them. */
type Exchange = Omit<Receipt, 'result'> & { result: Result }

/** One response of the model's, which the browser may hold as several messages. */
interface Turn {
  content: string
  exchanges: Exchange[]
}

const UNKNOWN: Result = {
  content: 'This call may have taken effect, but its result is not available.',
  isError: true,
}

const invalid = (message: string) => new RequestError('invalid_request', message)

/** The client speaks for the browser's tools. Of the server's tools, only a receipt does. */
function believe(call: ToolCall, claimed: Result, receipt: Receipt | undefined, inBrowser: boolean) {
  const { id, name, input = {} } = call
  if (!receipt)
    return { call: { id, name, input: inBrowser ? input : {} }, result: inBrowser ? claimed : UNKNOWN }
  if (receipt.result === 'browser') return { ...receipt, call: { ...receipt.call, input }, result: claimed }
  return { ...receipt, result: receipt.result ?? UNKNOWN }
}

function toMessages({ content, exchanges }: Turn): Message[] {
  exchanges.sort((a, b) => a.index - b.index)
  const response: AssistantMessage = { role: 'assistant', content, ...exchanges[0]?.response }
  if (exchanges.length) response.toolCalls = exchanges.map(({ call }) => call)
  const results = exchanges.map(
    ({ call, result }): Message => ({ role: 'tool', toolCallId: call.id, name: call.name, ...result }),
  )
  return [response, ...results]
}

/**
 * The conversation that the model gets, from the one that a client claims. System messages are dropped, and so
 * is provider data that the server did not seal: providers merge it into the message, role and all.
 */
export async function restoreHistory(
  claimed: WireRequest['messages'],
  receipts: Receipts,
  { browserTools, mediaTypes }: Config,
): Promise<{ messages: Message[]; numbering: string }> {
  const queue = claimed.filter((message) => message.role !== 'system')
  if (!queue.some(({ role }) => role === 'user') || queue.at(-1)?.role === 'assistant') {
    throw invalid('The conversation must hold a question, and end in one or in a tool result.')
  }
  const turns: (Message | Turn)[] = []
  const numbering = new Numbering()
  for (let at = 0; at < queue.length; ) {
    const message = queue[at++] as (typeof queue)[number]
    if (message.role === 'tool') throw invalid('A tool result must follow its call.')
    if (message.role === 'user') {
      const { role, content } = message
      numbering.add(message)
      turns.push({
        role,
        content: Array.isArray(content) ? content.map((part) => inline(part, mediaTypes)) : content,
      })
      continue
    }
    const results = queue.slice(at, at + message.toolCalls.length)
    at += results.length
    const exchanges: Exchange[] = []
    for (const [index, call] of message.toolCalls.entries()) {
      const place = results.findIndex((result) => result.role === 'tool' && result.toolCallId === call.id)
      if (place < 0) throw invalid('Each tool call must be followed by its result.')
      const { content, isError } = results.splice(place, 1)[0] as Result
      const opened = await receipts.open(call.providerData)
      const receipt = opened && opened.numbering !== numbering.id ? withoutNumbers(opened) : opened
      const inBrowser = Object.hasOwn(browserTools, call.name)
      exchanges.push({
        step: '',
        index,
        ...believe(call as ToolCall, { content, isError }, receipt, inBrowser),
      })
    }
    const last = turns.at(-1)
    const step = exchanges[0]?.step
    if (step && last && 'exchanges' in last && last.exchanges[0]?.step === step) {
      last.content += message.content
      last.exchanges.push(...exchanges)
    } else turns.push({ content: message.content, exchanges })
  }
  const messages = turns.flatMap((turn) => ('exchanges' in turn ? toMessages(turn) : turn))
  return { messages, numbering: numbering.id }
}
