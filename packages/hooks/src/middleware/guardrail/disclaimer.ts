import { languageOf } from '../../core/language.js'
import type { Context } from '../../core/middleware.js'
import type { ModelResponse } from '../../core/model.js'
import { ADVICE } from './advice-rules.js'
import { createJudge } from './judge.js'
import type { Settings } from './options.js'
import { DISCLAIMER, HIGH_RISK, PROMISE } from './rules.js'
import { decide, sharedOf } from './verdicts.js'

/** Makes the `afterModel` hook that ends a flagged run's answer with one disclaimer. */
export function disclaimerHook(settings: Settings) {
  const { disclaimer, monitor } = settings
  const own = Object.values(disclaimer).map((text) => text.trim())
  const findDisclaimer = createJudge([DISCLAIMER])

  return (response: ModelResponse, ctx: Context): ModelResponse | undefined => {
    if (response.toolCalls.length || !ctx.flags.length) return
    const shared = sharedOf(ctx)
    // A server's guardrail, or a layer of the app's, may have raised one of the three flags.
    const counts = (flag: string) =>
      shared.monitored?.has(flag) ? monitor : [HIGH_RISK, ADVICE, PROMISE].includes(flag)
    if (!shared.flagged && !ctx.flags.some(counts)) return

    const { messages } = ctx
    const earlierSteps = messages
      .slice(messages.findLastIndex(({ role }) => role === 'user') + 1)
      .flatMap(({ role, content }) => (role === 'assistant' ? content : []))
    const answer = [...earlierSteps, response.text].join('\n')
    const words = disclaimer[languageOf(answer, ctx.language)].trim()
    if (!words) return
    if (
      shared.disclaimed ||
      own.some((text) => text && answer.includes(text)) ||
      findDisclaimer(answer).length
    ) {
      ctx.note('The answer has a disclaimer.', { code: 'guardrail.has-disclaimer' })
    } else if (decide(ctx, settings, 'disclaimer', 'Added the disclaimer.')) {
      shared.disclaimed = true
      return { ...response, text: response.text + (answer.trim() && '\n\n') + words }
    }
  }
}
