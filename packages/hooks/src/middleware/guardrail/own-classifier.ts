import * as v from 'valibot'
import type { Side } from '../../classify/classes.js'
import { MiddlewareError } from '../../core/errors.js'
import { redactorFor, redactorReady } from '../pii/privacy.js'
import type { Settings } from './options.js'
import { actionFor, type RunContext, report, unjudged } from './verdicts.js'

/** Asks the app's classifier about a text, and acts on its flags as on a rule's. Returns whether it is replaced. */
export async function askClassifier(ctx: RunContext, settings: Settings, side: Side, text: string) {
  let flags: string[] = []
  try {
    if (!(await redactorReady(ctx))) throw new Error('The text could not be redacted.')
    const verdict = await settings.classify?.(redactorFor(ctx)(text), { side, signal: ctx.signal })
    if (!v.is(v.array(v.string()), verdict)) throw new TypeError('Expected a list of flags.')
    flags = verdict
  } catch (cause) {
    // Wrapped, because the classifier's own message may quote the text.
    const facts = { code: 'classifier_failed', httpStatus: 503, cause }
    unjudged(ctx, settings, new MiddlewareError('classify threw, or returned no list of flags.', facts))
  }
  const whole = { rule: 'classify', side, start: 0, end: text.length, score: 1, words: [] }
  const findings = flags.map((flag) => ({ ...whole, flag }))
  report(ctx, settings, findings)
  return !settings.monitor && findings.some((finding) => actionFor(settings, finding) === 'replace')
}
