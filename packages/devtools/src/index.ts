import type { Middleware } from '@stockpilot/hooks'
import { watchRuns } from './layer/layer.js'
import type { DevtoolsOptions } from './layer/options.js'
import { devtools as doNothing } from './production.js'

export type { DevtoolsOptions }

/**
 * Shows every run of this stack on the onion timeline: in a page, behind a button in the corner; on a server, in
 * the panel of `npx stockpilot-devtools`. In a production build it does nothing.
 *
 * @example
 * createAgent({ model, middleware: [devtools(), guardrail(), pii()] })
 */
export function devtools(options?: DevtoolsOptions): Middleware {
  let make = doNothing
  // In this form, a bundler that replaces NODE_ENV drops both lines, and the panel with them.
  try {
    if (process.env.NODE_ENV !== 'production') make = watchRuns
  } catch {
    // A page with no bundler has no `process`.
    make = watchRuns
  }
  return make(options)
}
