import * as v from 'valibot'
import { callback, type OptionsOf } from '../../internal/options.js'
import type { Ask } from '../approval/person.js'

const host = v.pipe(
  v.string(),
  v.regex(
    /^(?:\*\.)?[a-z\d-]+(?:\.[a-z\d-]+)*$/i,
    'Expected a host name such as example.com or *.example.com, with no https:// or path',
  ),
)

export const untrustedOptions = v.strictObject({
  /** Tools whose results strangers may have written, such as news, search or mail. `context` always counts. */
  from: v.optional(v.array(v.string()), []),
  /** Tools that may still run unasked, because they change nothing and send nothing out. */
  allow: v.optional(v.array(v.string()), []),
  /** Hosts that the answer may link to freely: `example.com`, or `*.example.com` for it and its subdomains. */
  hosts: v.optional(v.array(host), []),
  /** Asks a person about any other call, as in `approval`. If there is nobody to ask, the call does not run. */
  ask: v.optional(callback<Ask>()),
})

export type UntrustedOptions = OptionsOf<typeof untrustedOptions>
