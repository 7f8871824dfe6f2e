import type { Kind } from './base/kind.js'
import { account } from './kinds/account.js'
import { address } from './kinds/address/address.js'
import { birthDate } from './kinds/birth-date.js'
import { card } from './kinds/card.js'
import { cnId } from './kinds/cn-id.js'
import { email } from './kinds/email.js'
import { handle } from './kinds/handle.js'
import { iban } from './kinds/iban.js'
import { ip } from './kinds/ip.js'
import { name } from './kinds/name/name.js'
import { passport } from './kinds/passport.js'
import { phone } from './kinds/phone.js'
import { secret } from './kinds/secret.js'
import { ssn } from './kinds/ssn.js'

export type { PiiSpan } from './base/kind.js'

/** Where two kinds claim the same text, the earlier one has it. */
export const builtInKinds = [
  email,
  secret,
  cnId,
  card,
  iban,
  ip,
  account,
  handle,
  birthDate,
  phone,
  ssn,
  passport,
  address,
  name,
] as const satisfies readonly Kind[]

export type PiiKind = (typeof builtInKinds)[number]['name']

/** The kinds of personal data that are found by default. */
export const piiKinds: readonly PiiKind[] = builtInKinds.map((kind) => kind.name)
