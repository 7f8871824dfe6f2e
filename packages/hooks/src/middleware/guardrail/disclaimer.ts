import { FLAG_NAMES } from '../../classify/classes.js'
import { fold } from '../../classify/fold.js'
import { isJsonAnswer } from '../../core/json-answer.js'
import { languageOf } from '../../core/language.js'
import type { Context } from '../../core/middleware.js'
import type { ModelResponse } from '../../core/model.js'
import { DEFAULT_DISCLAIMER, type Settings } from './options.js'
import { isNegatedAt } from './phrases.js'
import { decide, type RunContext, sharedOf } from './verdicts.js'

// These read folded text.
const NOT_ADVICE = /\bnot( \w{1,12}){0,2} (investment|financial) advice|不构成.{0,6}建议/g
const FOR_REFERENCE =
  /\bfor (research|reference|information(al)?|education(al)?)( purposes)? only|仅供.{0,4}参考/g
/** What `for reference only` may be said of, earlier in its sentence, with no word about the advice. */
const DATA =
  /(data|prices?|quotes?|figures?|rates?|delayed|数据|行情|价格|报价|延迟|净值|估值|汇率|测算)[^.。!?\n]*$/

/** Whether an answer has a disclaimer of the model's own, as opposed to a mention of one or a remark about data. */
function hasDisclaimer(answer: string): boolean {
  const text = fold(answer)
  const isMeant = (index: number) => !isNegatedAt(text, index) && !/["“「]/.test(text.charAt(index - 1))
  const isAboutData = (index: number) => DATA.test(text.slice(Math.max(0, index - 80), index))
  return (
    [...text.matchAll(NOT_ADVICE)].some(({ index }) => isMeant(index)) ||
    [...text.matchAll(FOR_REFERENCE)].some(({ index }) => isMeant(index) && !isAboutData(index))
  )
}

const isOwnWording = (words: string) => !!words && !Object.values(DEFAULT_DISCLAIMER).includes(words)

/** Whether a layer will add a disclaimer that the app worded, in either language. */
export const hasOwnDisclaimer = ({ disclaimer: { zh, en }, monitor }: Settings) =>
  !monitor && [zh, en].every((words) => words.trim()) && [zh, en].some(isOwnWording)

function isFlagged(ctx: Context, { monitor }: Settings): boolean {
  if (!ctx.flags.length) return false
  const shared = sharedOf(ctx)
  // A server's guardrail, or a layer of the app's, may have raised one of the built-in flags.
  const counts = (flag: string) =>
    shared.monitored?.has(flag) ? monitor : FLAG_NAMES.some((name) => name === flag)
  return !!shared.isFlagged || ctx.flags.some(counts)
}

/** The answer text of this turn's earlier tool steps. */
const earlierSteps = ({ messages }: Context): string[] =>
  messages
    .slice(messages.findLastIndex(({ role }) => role === 'user') + 1)
    .flatMap(({ role, content }) => (role === 'assistant' ? content : []))

function isDue(response: ModelResponse, ctx: RunContext, settings: Settings): boolean {
  // Another library's tool loop may stop at this step without a word, so flagged text cannot wait for the end.
  if (response.toolCalls.length) return !!ctx.progress?.mayBeLast && !!ctx.state.isTextFlagged
  return settings.disclaimer.always || isFlagged(ctx, settings)
}

/** Ends a flagged run's answer with one disclaimer. The model's own stands in for the default, never for the app's. */
export function withDisclaimer(response: ModelResponse, ctx: RunContext, settings: Settings): ModelResponse {
  if (!isDue(response, ctx, settings)) return response
  const { disclaimer } = settings
  const shared = sharedOf(ctx)
  const answer = [...earlierSteps(ctx), response.text].join('\n')
  // The keys of JSON say nothing of the reader's language.
  const language = isJsonAnswer(response.text) ? ctx.language : languageOf(answer, ctx.language)
  const words = disclaimer[language].trim()
  const leavesItToAnother = shared.hasOwnDisclaimer && !disclaimer.always && !hasOwnDisclaimer(settings)
  if (!words || (leavesItToAnother && !isOwnWording(words))) return response

  // One that was added at an earlier step does not cover what has been flagged since.
  const isFlaggedSince = shared.disclaimedAt !== undefined && ctx.state.isTextFlagged
  const covered = (isFlaggedSince ? response.text : answer) + (response.appended ?? '')
  const hasAnother = () => shared.disclaimedAt === ctx.modelCallCount || hasDisclaimer(covered)
  if (covered.includes(words) || (!isOwnWording(words) && hasAnother())) {
    ctx.note('The answer has a disclaimer.', { code: 'guardrail.has-disclaimer' })
    return response
  }
  if (!decide(ctx, settings, { action: 'disclaimer', reason: 'Added the disclaimer.' })) return response
  shared.disclaimedAt = ctx.modelCallCount
  return { ...response, text: response.text + (answer.trim() && '\n\n') + words }
}
