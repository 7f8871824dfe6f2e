export { type GuardTransportOptions, guardTransport } from './guard-transport.js'
export type { GuardedMetadata } from './metadata.js'
