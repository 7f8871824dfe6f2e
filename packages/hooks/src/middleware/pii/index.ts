export { type PiiKind, type PiiSpan, piiKinds } from '../../detect/kinds.js'
export type { KnownValues, PiiOptions } from './options.js'
export { pii } from './pii.js'
export { findPersonalData, type RedactOptions, redact, redactData } from './redact.js'
