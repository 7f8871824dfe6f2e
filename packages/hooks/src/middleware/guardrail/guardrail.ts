import type { Middleware } from '../../core/middleware.js'
import { parseOptions } from '../../internal/options.js'
import { answerFilter } from './answer-filter.js'
import { askClassifier } from './classifier.js'
import { disclaimerHook } from './disclaimer.js'
import { createJudge, type Side } from './judge.js'
import { type GuardrailOptions, guardrailOptions } from './options.js'
import { ownRules } from './own-rules.js'
import { BUILT_IN_RULES } from './rules.js'
import { decide, MAX_LENGTH, report, tooLong, unjudged } from './verdicts.js'

/**
 * Flags requests for certain gains, advice to trade and promised returns, in Chinese and English. It adds one
 * rule to the system prompt, and one disclaimer to a flagged run's answer.
 *
 * @example
 * guardrail({ outputAction: 'block', phrases: { promise: ['财富自由'] } })
 */
export function guardrail(options?: GuardrailOptions): Middleware {
  const settings = parseOptions('guardrail', guardrailOptions, options)
  const { classify } = settings
  const rule = settings.rule.trim()
  const rules = [
    ...ownRules(settings),
    ...BUILT_IN_RULES.filter(({ id }) => settings.builtInRules.includes(id)),
  ]
  const judgeOf = (side: Side) => createJudge(rules.filter((rule) => rule.side === side))
  const judgeQuestion = judgeOf('question')
  const judgeAnswer = judgeOf('answer')
  const disclaim = disclaimerHook(settings)

  return {
    name: 'guardrail',
    // A classifier needs the whole answer, so it can only stop one that the engine holds.
    appendOnly: !classify || settings.outputAction === 'flag' || settings.monitor,
    beforeAgent(ctx) {
      const { question } = ctx
      if (question.length > MAX_LENGTH) return unjudged(ctx, settings, tooLong('question'))
      const refusal = report(ctx, settings, judgeQuestion(question))
      if (refusal) throw refusal
      if (classify && question) return askClassifier(ctx, settings, 'question', question)
    },
    beforeModel(request, ctx) {
      const { messages } = request
      if (!rule || messages.some(({ role, content }) => role === 'system' && content.includes(rule))) return
      if (!decide(ctx, settings, 'rule', 'Added the rule to the system prompt.')) return
      // Some providers take only one system message, and only at the start.
      const [first] = messages
      const prompt = first?.role === 'system'
      const content = prompt ? `${first.content}\n\n${rule}` : rule
      return { ...request, messages: [{ role: 'system', content }, ...messages.slice(+prompt)] }
    },
    filterText: (ctx, channel) => answerFilter(ctx, channel, settings, judgeAnswer),
    afterModel: (response, ctx) =>
      classify && response.text
        ? askClassifier(ctx, settings, 'answer', response.text).then(() => disclaim(response, ctx))
        : disclaim(response, ctx),
  }
}
