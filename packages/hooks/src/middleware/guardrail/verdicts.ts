import type { Side } from '../../classify/classes.js'
import type { Thread } from '../../classify/thread.js'
import { MiddlewareError } from '../../core/errors.js'
import type { Context } from '../../core/middleware.js'
import { GuardrailError } from '../../core/refusals.js'
import type { Finding } from './judge.js'
import type { GuardrailAction, Settings } from './options.js'

/** The longest question or answer, in characters. */
export const MAX_LENGTH = 2_000_000

/** What one guardrail layer keeps of a run. */
export interface RunState {
  /** What the classifier took from the question, and from the answer before it. */
  thread: Thread
  /** The side that the app's own wording stands in for. */
  replaced?: Side
  /** The latest model call asked for JSON. */
  asksForJson?: boolean
  /** The latest model call's own text has raised a flag. */
  isTextFlagged?: boolean
}

export type RunContext = Context<RunState>

/** What the guardrail layers of one run tell each other. */
interface Shared {
  /** Flags that only a monitor has raised: no layer acts on them. */
  monitored?: Set<string>
  /** A layer has flagged the run. */
  isFlagged?: boolean
  /** The count of model calls when a disclaimer was last added. An answer that is asked for again loses it. */
  disclaimedAt?: number
  /** A layer has a disclaimer that the app worded, so the others need not add the default one. */
  hasOwnDisclaimer?: boolean
}

const SHARED = /* @__PURE__ */ Symbol.for('stockpilot.guardrail')

export function sharedOf({ shared }: Pick<Context, 'shared'>): Shared {
  shared[SHARED] ??= {}
  return shared[SHARED] as Shared
}

/** Notes an action, and says whether to take it: a monitor only says that it would. */
export function decide(
  ctx: Context,
  { monitor }: Settings,
  { action, reason, ...facts }: { action: string; reason: string; side?: Side },
): boolean {
  if (monitor)
    ctx.note(`Monitor only, not done: ${reason}`, { code: 'guardrail.monitored', action, ...facts })
  else ctx.note(reason, { code: `guardrail.${action}`, ...facts })
  return !monitor
}

export function actionFor(settings: Settings, { side, flag }: Finding): GuardrailAction {
  const actions = side === 'question' ? settings.action : settings.outputAction
  if (typeof actions !== 'string') return Object.hasOwn(actions, flag) ? (actions[flag] ?? 'flag') : 'flag'
  return side === 'answer' && flag === 'investment_advice' ? 'flag' : actions
}

/** Whether an `action` option has `action` for any flag. */
export const uses = (actions: Settings['action'], action: GuardrailAction) =>
  typeof actions === 'string' ? actions === action : Object.values(actions).includes(action)

const reasonOf = ({ rule, flag, side }: Finding) => `Rule "${rule}" found ${flag} in the ${side}.`

/** Flags and notes findings, and takes the sternest of their actions: it throws, or marks the side as replaced. */
export function report(ctx: RunContext, settings: Settings, findings: Finding[]): void {
  if (!findings.length) return
  const shared = sharedOf(ctx)
  for (const finding of findings) {
    ctx.flag(finding.flag)
    ctx.note(reasonOf(finding), { code: 'guardrail.flagged', ...finding })
    if (settings.monitor) shared.monitored = (shared.monitored ?? new Set()).add(finding.flag)
    else shared.isFlagged = true
  }

  const { side } = findings[0] as Finding
  if (side === 'answer') ctx.state.isTextFlagged = true
  const blocked = findings.find((finding) => actionFor(settings, finding) === 'block')
  if (blocked) {
    if (!decide(ctx, settings, { action: 'blocked', reason: `Refused the ${side}.` })) return
    throw new GuardrailError(reasonOf(blocked), { rule: blocked.rule })
  }
  if (ctx.state.replaced || !findings.some((finding) => actionFor(settings, finding) === 'replace')) return
  const reason = `Gave the app's own wording because of the ${side}.`
  if (decide(ctx, settings, { action: 'replaced', reason, side })) ctx.state.replaced = side
}

/** Fails closed on a text that cannot be judged. A monitor raises a flag instead, so the run does not look clean. */
export function unjudged(ctx: Context, settings: Settings, error: Error): void {
  const reason = 'Ended the run: the text could not be judged.'
  if (decide(ctx, settings, { action: 'unjudged', reason })) throw error
  ctx.flag('guardrail_unjudged')
}

export const tooLong = (side: Side) =>
  new MiddlewareError(`The ${side} is over ${MAX_LENGTH} characters.`, {
    code: 'input_too_large',
    httpStatus: 413,
    refusal: true,
  })
