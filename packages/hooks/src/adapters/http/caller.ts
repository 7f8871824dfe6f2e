import { optionError } from '../../core/errors.js'
import type { Caller } from './options.js'
import { RequestError } from './server-errors.js'

const ANONYMOUS_FIELDS = ['role', 'metadata']

/** An empty list of rows, a `Response` or `{ id }` is truthy too, and would be let in as `anonymous`. */
const isCaller = (found: object): found is Caller =>
  'userId' in found ||
  // By name, since under Jest there is more than one `Object`.
  (found.constructor?.name === 'Object' && Object.keys(found).every((key) => ANONYMOUS_FIELDS.includes(key)))

/** Checks what `identify` gave. */
export function admitCaller(found: unknown): Caller {
  if (!found) throw new RequestError('unauthorized', 'The server does not know the caller.')
  if (typeof found === 'object' && isCaller(found)) return found
  throw optionError('createHandler', 'identify must return { userId, role, metadata }, or nothing for a 401.')
}
