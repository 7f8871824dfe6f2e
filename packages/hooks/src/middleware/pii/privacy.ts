import type { Context } from '../../core/middleware.js'
import { type Detector, defaultDetector } from '../../detect/detector.js'
import { mapText, type Rewrite } from './data.js'
import { maskWith } from './redact.js'

export { redactData } from './redact.js'

type Run = Pick<Context, 'shared'>

const DETECTORS = Symbol('pii')

const detectorsOf = (run?: Run) => (run?.shared[DETECTORS] ?? []) as Detector[]

/** Tells the other layers of a run what a `pii` layer knows, and goes on to learn. */
export function shareDetector(run: Run, detector: Detector): void {
  run.shared[DETECTORS] = [...detectorsOf(run), detector]
}

/**
 * Masks text that is about to leave memory: with the default detection, and with the custom kinds, known
 * values and values detected so far of the run's `pii` layers, if it has any.
 */
export const redactorFor =
  (run?: Run): Rewrite =>
  (text, key) =>
    [...detectorsOf(run), defaultDetector].reduce((rest, detector) => maskWith(detector, rest, key), text)

/** Whether `redactorFor` would mask anything in a text. A placeholder is not personal data. */
export const hasPersonalData = (run: Run, text: string): boolean => mapText(text, redactorFor(run)) !== text
