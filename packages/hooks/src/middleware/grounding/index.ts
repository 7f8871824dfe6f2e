export { grounding } from './grounding.js'
export type { GroundingOptions } from './options.js'
export type { FigureSource, FigureTrace } from './trace-format.js'
