import * as v from 'valibot'
import { MiddlewareError } from '../../core/errors.js'
import type { Context } from '../../core/middleware.js'
import { redactorFor } from '../pii/privacy.js'
import type { Side } from './judge.js'
import type { Settings } from './options.js'
import { report, unjudged } from './verdicts.js'

/** Asks the app's classifier about a text, and acts on its flags as on a rule's. */
export async function askClassifier(ctx: Context, settings: Settings, side: Side, text: string) {
  let flags: string[] = []
  try {
    const verdict = await settings.classify?.(redactorFor(ctx)(text), { side, signal: ctx.signal })
    if (!v.is(v.array(v.string()), verdict)) throw new TypeError('Expected a list of flags.')
    flags = verdict
  } catch (cause) {
    // Wrapped, because the classifier's own message may quote the text.
    const facts = { code: 'classifier_failed', httpStatus: 503, cause }
    unjudged(ctx, settings, new MiddlewareError('classify threw, or returned no list of flags.', facts))
  }
  const findings = flags.map((flag) => ({ rule: 'classify', flag, side, start: 0, end: text.length }))
  const refusal = report(ctx, settings, findings)
  if (refusal) throw refusal
}
