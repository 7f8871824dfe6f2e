import { newThread } from '../../classify/thread.js'
import { isJson } from '../../core/json-answer.js'
import { type Language, languageOf } from '../../core/language.js'
import type { Middleware } from '../../core/middleware.js'
import type { ModelRequest, ModelResponse } from '../../core/model.js'
import { GuardrailError } from '../../core/refusals.js'
import { answerFilter, PASS, reasoningFilter, stopsAnswers } from './answer-filter.js'
import { hasOwnDisclaimer, withDisclaimer } from './disclaimer.js'
import { Judge } from './judge.js'
import { type GuardrailOptions, type Settings, settingsOf } from './options.js'
import { askClassifier } from './own-classifier.js'
import {
  decide,
  MAX_LENGTH,
  type RunContext,
  type RunState,
  report,
  sharedOf,
  tooLong,
  unjudged,
  uses,
} from './verdicts.js'

function withRule(request: ModelRequest, ctx: RunContext, settings: Settings): ModelRequest | undefined {
  const { messages } = request
  const rule = settings.rule.trim()
  if (!rule || messages.some(({ role, content }) => role === 'system' && content.includes(rule))) return
  if (!decide(ctx, settings, { action: 'rule', reason: 'Added the rule to the system prompt.' })) return
  // Some providers take only one system message, and only at the start.
  const [first, ...rest] = messages
  const hasPrompt = first?.role === 'system'
  const content = hasPrompt ? `${first.content}\n\n${rule}` : rule
  return { ...request, messages: [{ role: 'system', content }, ...(hasPrompt ? rest : messages)] }
}

/** The app's own wording. Where JSON was asked for, prose would break the caller's parser, so it becomes a refusal. */
function wordingOf(ctx: RunContext, { replacement }: Settings, language: Language): string {
  const words = replacement[language]
  if (!ctx.state.asksForJson || isJson(words)) return words
  const reason = `The ${ctx.state.replaced} was flagged, and the replacement is not the JSON that was asked for.`
  throw new GuardrailError(reason, { userMessage: replacement })
}

/** Ends an answer with the app's own wording, after the text that is `kept`. Its tool calls do not run. */
function replaced(response: ModelResponse, kept: string, ctx: RunContext, settings: Settings): ModelResponse {
  const words = wordingOf(ctx, settings, languageOf(kept, ctx.language))
  const gap = kept.trim() && !kept.endsWith('\n\n') ? '\n\n' : ''
  const { usage, modelId, reasoning } = response
  const own: ModelResponse = { text: kept + gap + words, toolCalls: [], finishReason: 'stop' }
  return { ...own, usage, modelId, reasoning }
}

/** Gives an answer its ending: the replacement, the disclaimer, both or neither. */
function ended(response: ModelResponse, kept: string, ctx: RunContext, settings: Settings): ModelResponse {
  if (!ctx.state.replaced) return withDisclaimer(response, ctx, settings)
  const own = ctx.state.replaced === 'answer' ? replaced(response, kept, ctx, settings) : response
  // The app's wording alone needs no disclaimer.
  return kept.trim() || settings.disclaimer.always ? withDisclaimer(own, ctx, settings) : own
}

/**
 * Flags requests for certain gains or for misconduct, advice to trade and promised returns, in Chinese and
 * English. It adds one rule to the system prompt, and one disclaimer to a flagged run's answer.
 *
 * @example
 * guardrail({ action: { misconduct_request: 'replace' }, outputAction: 'block' })
 */
export function guardrail(options?: GuardrailOptions): Middleware {
  const settings = settingsOf(options)
  const { classify } = settings
  const isWorded = hasOwnDisclaimer(settings)
  let judge: Judge | undefined
  function judgeOf(): Judge {
    judge ??= new Judge(settings)
    return judge
  }

  const layer: Middleware<RunState> = {
    name: 'guardrail',
    // A classifier needs the whole answer, so it can only stop one that the engine holds.
    appendOnly: !classify || !stopsAnswers(settings),
    state: () => ({ thread: newThread() }),
    beforeAgent(ctx) {
      const { question } = ctx
      if (isWorded) sharedOf(ctx).hasOwnDisclaimer = true
      if (question.length > MAX_LENGTH) return unjudged(ctx, settings, tooLong('question'))
      judgeOf().recall(ctx.messages, ctx.state.thread)
      report(ctx, settings, judgeOf().question(question, ctx.state.thread))
      if (!classify || !question || ctx.state.replaced) return
      return askClassifier(ctx, settings, 'question', question).then(() => {})
    },
    beforeModel(request, ctx) {
      ctx.state.asksForJson = request.responseFormat?.type === 'json'
      return withRule(request, ctx, settings)
    },
    filterText(ctx, channel) {
      if (ctx.state.replaced === 'question') return PASS
      return (channel === 'text' ? answerFilter : reasoningFilter)(ctx, settings, judgeOf())
    },
    afterModel(response, ctx) {
      const { text } = response
      if (ctx.state.replaced === 'question') return ended(response, '', ctx, settings)
      if (!classify || !text) return ended(response, text, ctx, settings)
      return askClassifier(ctx, settings, 'answer', text).then((isStopped) =>
        ended(response, isStopped ? '' : text, ctx, settings),
      )
    },
  }
  if (uses(settings.action, 'replace')) {
    layer.wrapModelCall = (request, next, ctx) =>
      ctx.state.replaced === 'question'
        ? { text: wordingOf(ctx, settings, ctx.language), toolCalls: [], finishReason: 'stop' }
        : next(request)
  }
  return layer as Middleware
}
