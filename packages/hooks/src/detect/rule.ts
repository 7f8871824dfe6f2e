export type { Span } from './base/kind.js'
