export const NEGATED = '(?:\\b(?:not|no|never) |[不无非])'
