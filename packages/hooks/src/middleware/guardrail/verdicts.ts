import { MiddlewareError } from '../../core/errors.js'
import type { Context } from '../../core/middleware.js'
import { GuardrailError } from '../../core/refusals.js'
import { ADVICE } from './advice-rules.js'
import type { Finding, Side } from './judge.js'
import type { Settings } from './options.js'

/** The longest question or answer, in characters. */
export const MAX_LENGTH = 2_000_000

/** What the guardrail layers of one run tell each other. */
interface Shared {
  /** Flags that only a monitor has raised: no layer acts on them. */
  monitored?: Set<string>
  /** A layer has flagged the run. */
  flagged?: boolean
  disclaimed?: boolean
}

const SHARED = Symbol()

export function sharedOf({ shared }: Context): Shared {
  shared[SHARED] ??= {}
  return shared[SHARED] as Shared
}

/** Notes an action, and says whether to take it: a monitor only says that it would. */
export function decide(ctx: Context, { monitor }: Settings, action: string, reason: string): boolean {
  if (monitor) ctx.note(`Monitor only, not done: ${reason}`, { code: 'guardrail.monitored', action })
  else ctx.note(reason, { code: `guardrail.${action}` })
  return !monitor
}

/** Whether a finding ends the run, unless the layer is a monitor. */
export const blocks = ({ action, outputAction }: Settings, { side, flag }: Finding) =>
  side === 'question' ? action === 'block' : outputAction === 'block' && flag !== ADVICE

/** Flags and notes findings. Returns the error that should end the run, if any. */
export function report(ctx: Context, settings: Settings, findings: Finding[]): Error | undefined {
  let refusal: Error | undefined
  for (const finding of findings) {
    const { rule, flag, side } = finding
    const shared = sharedOf(ctx)
    const reason = `Rule "${rule}" found ${flag} in the ${side}.`
    ctx.flag(flag)
    ctx.note(reason, { code: 'guardrail.flagged', ...finding })
    if (settings.monitor) shared.monitored = (shared.monitored ?? new Set()).add(flag)
    else shared.flagged = true
    if (!refusal && blocks(settings, finding) && decide(ctx, settings, 'blocked', `Refused the ${side}.`)) {
      refusal = new GuardrailError(reason, { rule })
    }
  }
  return refusal
}

/** Fails closed on a text that cannot be judged. */
export function unjudged(ctx: Context, settings: Settings, error: Error): void {
  if (decide(ctx, settings, 'unjudged', 'Ended the run: the text could not be judged.')) throw error
}

export const tooLong = (side: Side) =>
  new MiddlewareError(`The ${side} is over ${MAX_LENGTH} characters.`, {
    code: 'input_too_large',
    httpStatus: 413,
    refusal: true,
  })
