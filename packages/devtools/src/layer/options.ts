import { MiddlewareError } from '@stockpilot/hooks'
import { DEFAULT_PORT } from '../protocol/protocol.js'

export interface DevtoolsOptions {
  /** In a page, opens the panel at once. Default: false. */
  open?: boolean
  /** The port of `stockpilot-devtools` on 127.0.0.1. Default: 4747. */
  port?: number
}

const optionError = (problem: string) =>
  new MiddlewareError(`devtools: ${problem}`, { code: 'invalid_option', layer: 'devtools' })

export function checkOptions({ open = false, port = DEFAULT_PORT, ...rest }: DevtoolsOptions = {}) {
  const [stray] = Object.keys(rest)
  if (stray) throw optionError(`there is no option "${stray}".`)
  if (!Number.isInteger(port) || port < 1 || port > 65_535) throw optionError('port must be from 1 to 65535.')
  return { open, port }
}
