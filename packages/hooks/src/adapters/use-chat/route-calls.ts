import type { UIMessageChunk } from 'ai'
import { MiddlewareError } from '../../core/errors.js'
import type { ToolCall } from '../../core/messages.js'
import type { ModelPart, ModelRequest } from '../../core/model.js'
import type { Run } from '../../core/pipeline.js'
import { MAY_HAVE_RUN } from '../../core/transcript.js'
import { mayMislead, vouchAfterTool } from '../../middleware/pii/hidden-request.js'
import { holdsGivenPlaceholder, kindsOf } from '../../middleware/pii/layers.js'
import { withoutNumbers } from '../../middleware/pii/unnumber.js'
import type { Reply } from './reply.js'

export type CallChunk = Extract<UIMessageChunk, { type: 'tool-input-available' }>

export const toCall = ({ toolCallId, toolName, input }: CallChunk): ToolCall => ({
  id: toolCallId,
  name: toolName,
  input,
})

const MISLED = 'placeholder_in_route_tool'

const NOT_APPROVED =
  'Not run: the call holds a placeholder whose value is not available to this tool. Tell the user that it was not done.'

const misledError = (tool: string) =>
  new MiddlewareError('A tool of the route ran on a placeholder.', {
    code: MISLED,
    httpStatus: 502,
    refusal: true,
    userMessage: {
      zh: '您的个人信息只保存在本设备上，有一步操作没有得到这些信息，结果可能有误，请核对。',
      en: 'Your personal details stay on this device, and one step ran without them. Please check its result.',
    },
    // `useChat` apps show `message`, so that becomes the words for the user.
    cause: new Error(
      `The route ran "${tool}" on a placeholder. Add pii to the route's model, which withholds such a call, or list the tool in maskFor.`,
    ),
  })

/** A call that the route runs itself. */
interface OwnCall {
  /** As it is shown. */
  call: ToolCall
  holdsPlaceholder: boolean
  /** Its tool cannot do without the placeholder's value. */
  needsValue: boolean
}

/** The tool calls in one response of a route. A call is the route's own once the route says more about it. */
export class RouteCalls {
  /** Calls that the route has not answered. Those that are left at the end are the page's to run. */
  readonly open = new Map<string, CallChunk>()
  readonly #own = new Map<string, OwnCall>()
  /** A tool that has run on a placeholder, and needed the value. */
  #misled: string | undefined

  constructor(
    readonly reply: Reply,
    readonly request: ModelRequest,
    readonly run: Run,
  ) {}

  *add(chunk: CallChunk): Generator<ModelPart> {
    this.open.set(chunk.toolCallId, chunk)
    if (chunk.providerExecuted) yield* this.#settle(chunk.toolCallId)
  }

  /** Takes any other chunk about a call. */
  *read(chunk: UIMessageChunk & { toolCallId: string }): Generator<ModelPart> {
    const { toolCallId } = chunk
    yield* this.#settle(toolCallId)
    const own = this.#own.get(toolCallId)
    // The route waits for a yes, so this call can still be stopped.
    const isStopped = own?.needsValue && chunk.type === 'tool-approval-request' && !chunk.isAutomatic
    const shown: UIMessageChunk = isStopped
      ? { type: 'tool-output-error', toolCallId, errorText: NOT_APPROVED }
      : this.unnumbered(chunk)
    this.reply.add(shown)
    if (!own || (shown.type !== 'tool-output-error' && shown.type !== 'tool-output-available')) return
    const { call } = own
    if (own.holdsPlaceholder) yield { type: 'flag', flag: isStopped ? 'pii_withheld' : MISLED }
    if (shown.type === 'tool-output-error')
      return yield { type: 'tool-run', call, result: { output: shown.errorText, isError: true } }
    if (own.needsValue) this.#misled = call.name
    yield { type: 'tool-run', call, result: { output: shown.output } }
  }

  /** The model does not know that a tool got no value, and would go on to tell the reader that all is done. */
  throwIfMisled(): void {
    if (this.#misled) throw misledError(this.#misled)
  }

  /** After a failure, no one can tell whether the route ran the calls that it had not answered. */
  abandon(): void {
    const errorText = `Interrupted. ${MAY_HAVE_RUN}`
    for (const chunk of this.open.values())
      this.reply.add({ ...chunk, type: 'tool-input-error', input: this.unnumbered(chunk.input), errorText })
  }

  /** Lets a call through once it is known to be the route's own, which no layer here can stop. */
  *#settle(id: string): Generator<ModelPart> {
    const chunk = this.open.get(id)
    if (!chunk) return
    this.open.delete(id)
    const shown = { ...chunk, input: this.unnumbered(chunk.input) }
    const call = toCall(shown)
    const holdsPlaceholder = shown.input !== chunk.input || holdsGivenPlaceholder(chunk.input, this.run)
    // A provider's search or code stays in its sandbox. The tools of an MCP server are dynamic.
    const isSandboxed = chunk.providerExecuted && !chunk.dynamic
    const needsValue = holdsPlaceholder && !isSandboxed && mayMislead(this.request, call.name)
    this.#own.set(id, { call, holdsPlaceholder, needsValue })
    vouchAfterTool(this.request, call.name)
    this.reply.add(shown)
    yield { type: 'tool-run', call }
  }

  /** A route's data is kept with the conversation, where a placeholder would later stand for another value. */
  unnumbered<T>(data: T): T {
    return withoutNumbers(data, kindsOf(this.run))
  }
}
