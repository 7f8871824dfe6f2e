import { isDocument } from '../../core/documents.js'
import type { Message, ToolCall } from '../../core/messages.js'
import type { Context, Middleware } from '../../core/middleware.js'
import type { Channel } from '../../core/model.js'
import { parseOptions } from '../../internal/options.js'
import { plainName, refuseMisspeltTools } from '../../internal/tool-names.js'
import { askPerson } from '../approval/ask.js'
import { APPROVAL_TOOL, answerServer } from '../approval/server-request.js'
import { addressJudge } from './addresses.js'
import { linkFilter } from './link-filter.js'
import { LOOK_BACK } from './links.js'
import { type UntrustedOptions, untrustedOptions } from './options.js'
import { asData, strangersIn } from './strangers.js'

interface State {
  /** The latest request's messages. An app's own loop, or another layer, may put more in them than the run has. */
  prompt: readonly Message[]
  /** The end of what the run has said so far. */
  said: Record<Channel, string>
}

const NOTICE = { zh: '（链接已移除）', en: '(link removed)' }

const NOT_ALLOWED =
  'This call did not run: the conversation holds text from an untrusted source, and no person approved the call. Do not try it again.'

/** What the model had before it when it asked for a call. A result from the same batch came too late to steer it. */
function messagesBefore({ id }: ToolCall, messages: readonly Message[]): readonly Message[] {
  const at = messages.findLastIndex(
    (message) => message.role === 'assistant' && message.toolCalls?.some((call) => call.id === id),
  )
  return at < 0 ? messages : messages.slice(0, at + 1)
}

/** The messages that an address may be quoted from, in the order that the model met them. */
const linkSources = ({ context, messages, state: { prompt } }: Context<State>): Message[] => [
  ...prompt.filter(({ role }) => role === 'system'),
  ...context.map((content): Message => ({ role: 'user', content })),
  ...messages,
  // A user message that only the request has may be a layer's correction, which quotes the model.
  ...prompt.filter((message) => message.role !== 'user' || isDocument(message)),
]

/**
 * Keeps a stranger's text from causing an action or sending data out, whatever it says. While the conversation
 * holds such text, other tools need a person's yes, and the answer loses links and images that it made up.
 *
 * @example
 * untrusted({ from: ['getNews'], allow: ['getQuote'], hosts: ['*.broker.example'] })
 */
export function untrusted(options?: UntrustedOptions): Middleware {
  const { from, allow, ask, ...settings } = parseOptions('untrusted', untrustedOptions, options)
  const hosts = settings.hosts.map((host) => host.toLowerCase())
  const fromNames = new Set(from.map(plainName))
  const freeNames = new Set([...from, ...allow, APPROVAL_TOOL].map(plainName))
  const isFrom = (tool: string) => fromNames.has(plainName(tool))

  /** Where the strangers' text came from: tools by name, `context`, or an `answer` that was written after it. */
  function sourcesIn(messages: readonly Message[], { context, state }: Context<State>): string[] {
    const all = [...messages, ...state.prompt]
    const sources = new Set(strangersIn(all, isFrom).values())
    if (context.length) sources.add('context')
    if (!sources.size && all.some((message) => message.role === 'assistant' && message.isUntrusted))
      return ['answer']
    return [...sources]
  }

  const layer: Middleware<State> = {
    name: 'untrusted',
    appendOnly: true,
    state: () => ({ prompt: [], said: { text: '', reasoning: '' } }),

    beforeModel({ messages }, { state, tools }) {
      refuseMisspeltTools('untrusted', [...from, ...allow], tools)
      state.prompt = messages
    },

    // At the core, so that the other layers still read JSON as JSON.
    guardModelCall(request, ctx) {
      ctx.state.prompt = request.messages
      const marked = strangersIn(request.messages, isFrom)
      if (!marked.size) return
      ctx.note("Marked strangers' text as data.", { code: 'untrusted.marked', count: marked.size })
      return {
        ...request,
        messages: request.messages.map((message) => (marked.has(message) ? asData(message) : message)),
      }
    },

    filterText(ctx, channel) {
      let count = 0
      let seen = -1
      const { push, flush } = linkFilter({
        rules: {
          judge: addressJudge(hosts, () => linkSources(ctx)),
          notice: NOTICE[ctx.language],
          onRemoved() {
            count++
            ctx.flag('untrusted_link')
          },
        },
        earlier: ctx.state.said[channel],
        isActive() {
          // The answer was no the last time, and only a new message can change it.
          if (seen === ctx.messages.length) return false
          seen = ctx.messages.length
          return sourcesIn(ctx.messages, ctx).length > 0
        },
      })
      return {
        push,
        flush(ending) {
          const rest = flush(ending)
          if (count)
            ctx.note(`Removed ${count} links.`, { code: 'untrusted.link', count, flag: 'untrusted_link' })
          return rest
        },
      }
    },

    afterModel(response, ctx) {
      const { said } = ctx.state
      if (response.toolCalls.length) {
        said.text = (said.text + response.text).slice(-LOOK_BACK)
        said.reasoning = (said.reasoning + (response.reasoning ?? '')).slice(-LOOK_BACK)
      }
      // The answer may repeat the stranger's orders, and it stays in the conversation after their text has gone.
      if (!sourcesIn(ctx.messages, ctx).length) return
      ctx.note("Marked the answer as written after a stranger's text.", { code: 'untrusted.answer' })
      return { ...response, isUntrusted: true }
    },

    ...(ask && { wrapToolCall: answerServer(ask) }),

    async confirmToolCall(call, ctx) {
      if (freeNames.has(plainName(call.name))) return
      const sources = sourcesIn(messagesBefore(call, ctx.messages), ctx)
      if (!sources.length) return
      const { outcome, verdict } = await askPerson(call, ctx, { layer: 'untrusted', ask })
      if (outcome === 'approved' || outcome === 'edited' || outcome === 'pending') return verdict
      ctx.flag('untrusted_action')
      const detail = { code: 'untrusted.stopped', tool: call.name, sources, flag: 'untrusted_action' }
      ctx.note("Stopped a call that a stranger's text may have caused.", detail)
      return outcome === 'unavailable' ? { output: NOT_ALLOWED, isError: true } : verdict
    },
  }
  return layer as Middleware
}
