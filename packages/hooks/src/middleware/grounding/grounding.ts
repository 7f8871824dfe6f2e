import type { Message } from '../../core/messages.js'
import type { Context, Middleware, Next } from '../../core/middleware.js'
import type { ModelRequest, ModelResponse } from '../../core/model.js'
import { GuardrailError } from '../../core/refusals.js'
import { parseOptions } from '../../internal/options.js'
import { Structure } from '../../text/structure.js'
import { type Reading, sourcesOf } from './conversation.js'
import { type GroundingOptions, groundingOptions } from './options.js'
import { traceFigures } from './trace-figures.js'
import type { FigureTrace } from './trace-format.js'

const FLAG = 'ungrounded_figure'

/** A closing line names no more figures than this. */
const MAX_NAMED = 10

interface State extends Reading {
  /** The request now holds a correction, whose figures are no source. */
  isRetrying: boolean
  /** Untraced figures from text before a tool call, which the closing line has yet to name. */
  unnamed: string[]
}

function check(text: string, ctx: Context<State>): { figures: FigureTrace[]; untraced: string[] } {
  const written = ctx.progress?.text
  const wordsOf = ({ start, end }: FigureTrace) => text.slice(start, end)
  const figures = traceFigures(text, ctx.question, () => sourcesOf(ctx))
    // What an inner layer added, such as the hotline in a disclaimer, is the app's word and not the model's.
    .filter((figure) => figure.status !== 'untraced' || !written || written.includes(wordsOf(figure)))
  const untraced = figures.filter(({ status }) => status === 'untraced').map(wordsOf)
  return { figures, untraced }
}

function listOf(figures: string[], separator: string): string {
  const names = [...new Set(figures.map((figure) => figure.replace(/\\text\{|[*\\{}()]/g, '').trim()))]
  return names.slice(0, MAX_NAMED).join(separator) + (names.length > MAX_NAMED ? '…' : '')
}

function withClosingLine(text: string, figures: string[], { language }: Context): string {
  const line =
    language === 'zh'
      ? `以下数字未能在资料中找到出处，请核实：${listOf(figures, '、')}。`
      : `These figures could not be traced to the sources, so please check them: ${listOf(figures, '; ')}.`
  const { fence } = new Structure().push(`${text}\n`)
  return `${text}${fence ? `\n${fence}` : ''}\n\n${line}`
}

async function askAgainIfUntraced(
  request: ModelRequest,
  next: Next<ModelRequest, ModelResponse>,
  ctx: Context<State>,
) {
  const response = await next(request)
  // A call that has run a tool cannot be made again.
  if (response.toolCalls.length || ctx.progress?.released) return response
  const { untraced } = check(response.text, ctx)
  if (!untraced.length) return response
  ctx.note('Asked again, for figures with no source.', {
    code: 'grounding.retried',
    untraced: untraced.length,
  })
  const correction =
    ctx.language === 'zh'
      ? `回答中的这些数字在资料里找不到，也算不出来：${listOf(untraced, '、')}。请重新完整作答，只用资料中的数字，并写出计算过程。不要提及这条消息。`
      : `These figures in your answer are not in the sources and do not follow from them: ${listOf(untraced, '; ')}. Give the whole answer again, using only figures from the sources and showing any working. Do not mention this message.`
  ctx.state.isRetrying = true
  const asked: Message[] = [
    { role: 'assistant', content: response.text },
    { role: 'user', content: correction },
  ]
  return next({ ...request, messages: [...request.messages, ...asked] })
}

/**
 * Checks that each figure of the answer appears in the tool results, `context`, or system and user messages, or
 * follows from them by arithmetic. One that does not raises `ungrounded_figure`. Labels are not checked.
 *
 * @example
 * grounding({ action: 'retry' })
 */
export function grounding(options?: GroundingOptions): Middleware {
  const { action } = parseOptions('grounding', groundingOptions, options)

  const layer: Middleware<State> = {
    name: 'grounding',
    appendOnly: action === 'warn' || action === 'flag',
    state: () => ({ prompt: [], isRetrying: false, unnamed: [] }),
    // A cached answer never reaches the guard below.
    beforeModel({ messages }, { state }) {
      state.prompt = messages
      state.isRetrying = false
    },
    ...(action === 'retry' && { wrapModelCall: askAgainIfUntraced }),
    guardModelCall({ messages }, { state }) {
      if (!state.isRetrying) state.prompt = messages
    },
    afterModel(response, ctx) {
      const { figures, untraced } = check(response.text, ctx)
      const detail = { code: 'grounding.checked', figures, untraced: untraced.length }
      if (untraced.length) {
        ctx.flag(FLAG)
        const reason = `${untraced.length} of ${figures.length} figures have no source.`
        ctx.note(reason, { ...detail, flag: FLAG })
        if (action === 'block') {
          const userMessage = {
            zh: '回答中有数字无法核实，因此未予显示。',
            en: 'The answer was withheld, because some of its figures could not be verified.',
          }
          throw new GuardrailError(reason, { rule: FLAG, userMessage })
        }
      } else ctx.note(`Traced ${figures.length} figures.`, detail)

      const { unnamed } = ctx.state
      unnamed.push(...untraced)
      const isLast = !response.toolCalls.length || ctx.progress?.mayBeLast
      if (action === 'flag' || !isLast || !unnamed.length) return
      return { ...response, text: withClosingLine(response.text, unnamed.splice(0), ctx) }
    },
  }
  return layer as Middleware
}
