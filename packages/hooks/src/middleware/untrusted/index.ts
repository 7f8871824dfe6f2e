export type { UntrustedOptions } from './options.js'
export { untrusted } from './untrusted.js'
