import type { AssistantMessage, Message, ToolCall } from '../../core/messages.js'
import { APPROVAL_TOOL } from '../../middleware/approval/server-request.js'
import { withoutNumbers } from '../../middleware/pii/unnumber.js'
import type { Claim, Ledger, Review } from './approvals.js'
import { inline } from './attachments.js'
import type { Config } from './config.js'
import { type Receipt, type Receipts, type Result, UNKNOWN } from './receipts.js'
import type { WireMessage } from './request.js'
import { RequestError } from './server-errors.js'

/** A tool call and its result, as far as the server believes them. */
interface Exchange {
  receipt: Receipt
  claim: Claim
}

/** One response of the model's, which the browser may hold as several messages. */
interface Turn extends Pick<AssistantMessage, 'content' | 'isUntrusted'> {
  step: string | undefined
  /** By the call's place in the response. A paused call comes again once it has run, and the later one counts. */
  exchanges: Map<number, Exchange>
}

export interface History {
  messages: Message[]
  /** The paused calls of the last response, each with the distance of its result from the conversation's end. */
  paused: (Review & { fromEnd: number })[]
}

interface Sources {
  receipts: Receipts
  ledger: Ledger
  config: Config
  /** The kinds that the browser's placeholders may have. */
  kinds: readonly string[]
}

const invalid = (message: string) => new RequestError('invalid_request', message)

/** The client speaks for the browser's tools. Of the server's tools, only a receipt does. */
function believe(
  claim: Claim,
  index: number,
  opened: Receipt | undefined,
  { browserTools }: Config,
): Receipt {
  const { id, name, input = {} } = claim.call
  if (opened?.result === 'browser')
    return { ...opened, call: { ...opened.call, input }, result: claim.result }
  if (opened) return opened
  if (Object.hasOwn(browserTools, name))
    return { step: '', index, call: { id, name, input }, result: claim.result }
  const lapsed = {
    content: 'This request for approval has lapsed, so an answer to it runs nothing now.',
    isError: true,
  }
  return { step: '', index, call: { id, name, input: {} }, result: name === APPROVAL_TOOL ? lapsed : UNKNOWN }
}

/**
 * A browser's `pii` numbers its placeholders afresh for each question, so in a receipt from an earlier one,
 * `[PHONE_2]` may now be another person's.
 */
const unnumbered = ({ call, response, result, ...receipt }: Receipt, kinds: Sources['kinds']): Receipt => ({
  ...receipt,
  call: { ...call, input: withoutNumbers(call.input, kinds) },
  response: response?.reasoning
    ? { ...response, reasoning: withoutNumbers(response.reasoning, kinds) }
    : response,
  result: withoutNumbers(result, kinds),
})

/** Pairs a response's calls with the results that follow it. */
function claimsOf(calls: readonly ToolCall[], results: WireMessage[]): Claim[] {
  return calls.map((call) => {
    const place = results.findIndex((result) => result.role === 'tool' && result.toolCallId === call.id)
    if (place < 0) throw invalid('Each tool call must be followed by its result.')
    const { content, isError } = results.splice(place, 1)[0] as Result
    return { call, result: { content, isError } }
  })
}

async function toTurns(queue: WireMessage[], { receipts, config, kinds }: Sources) {
  const questionAt = queue.findLastIndex((message) => message.role === 'user' && !message.isContext) + 1
  const turns: (Message | Turn)[] = []
  for (let at = 0; at < queue.length; ) {
    const message = queue[at++] as WireMessage
    if (message.role === 'tool') throw invalid('A tool result must follow its call.')
    if (message.role === 'user') {
      const { content } = message
      const inlined = Array.isArray(content)
        ? content.map((part) => inline(part, config.mediaTypes))
        : content
      turns.push({ ...message, content: inlined })
    }
    if (message.role !== 'assistant') continue
    const calls = message.toolCalls as ToolCall[]
    const exchanges: Exchange[] = []
    for (const [index, claim] of claimsOf(calls, queue.slice(at, at + calls.length)).entries()) {
      const opened = await receipts.open(claim.call.providerData)
      const receipt = opened && at < questionAt ? unnumbered(opened, kinds) : opened
      exchanges.push({ receipt: believe(claim, index, receipt, config), claim })
    }
    at += calls.length
    const step = exchanges[0]?.receipt.step
    const last = turns.at(-1)
    const goesOn = step && last && 'step' in last && last.step === step
    const turn: Turn = goesOn ? last : { step, content: '', exchanges: new Map() }
    if (!goesOn) turns.push(turn)
    turn.content += message.content
    if (message.isUntrusted) turn.isUntrusted = true
    for (const exchange of exchanges) turn.exchanges.set(exchange.receipt.index, exchange)
  }
  return turns
}

function toMessages({ content, isUntrusted }: Turn, receipts: Receipt[]): Message[] {
  const response: AssistantMessage = { role: 'assistant', content, ...receipts[0]?.response }
  if (isUntrusted) response.isUntrusted = true
  if (receipts.length) response.toolCalls = receipts.map(({ call }) => call)
  const results = receipts.map(({ call, result, pending }): Message => {
    // If a paused call is not resumed by this request, another request is resuming it.
    const known = typeof result === 'object' && !pending ? result : UNKNOWN
    return { role: 'tool', toolCallId: call.id, name: call.name, ...known }
  })
  return [response, ...results]
}

/**
 * The conversation that the model gets, from the one that a client claims. System messages are dropped, and so
 * is provider data that the server did not seal: providers merge it into the message, role and all.
 */
export async function restoreHistory(claimed: WireMessage[], sources: Sources): Promise<History> {
  const queue = claimed.filter((message) => message.role !== 'system')
  const said = queue.filter((message) => message.role !== 'user' || !message.isContext)
  if (!said.some(({ role }) => role === 'user') || said.at(-1)?.role === 'assistant')
    throw invalid('The conversation must hold a question, and end in one or in a tool result.')
  const turns = await toTurns(queue, sources)
  const history: History = { messages: [], paused: [] }
  for (const turn of turns) {
    if (!('exchanges' in turn)) {
      history.messages.push(turn)
      continue
    }
    const isLast = turn === turns.at(-1)
    const exchanges = [...turn.exchanges.values()].sort((a, b) => a.receipt.index - b.receipt.index)
    const believed: Receipt[] = []
    for (const [place, { receipt, claim }] of exchanges.entries()) {
      const review = receipt.pending && (await sources.ledger.review(receipt, claim, { isLast }))
      if (review && isLast) history.paused.push({ ...review, fromEnd: exchanges.length - place })
      believed.push(
        review && !isLast ? unnumbered(review.receipt, sources.kinds) : (review?.receipt ?? receipt),
      )
    }
    history.messages.push(...toMessages(turn, believed))
  }
  return history
}
