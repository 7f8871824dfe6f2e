import type { Middleware } from '@stockpilot/hooks'
import type { DevtoolsOptions } from './layer/options.js'

/** What a production build gets: a layer with no hooks. */
export const devtools = (_options?: DevtoolsOptions): Middleware => ({ name: 'devtools' })
