import { guardrail, pii, rateLimit, type Store } from '@stockpilot/hooks'

/** The layers that run on both sides: in the browser to keep data there, on the server to enforce. */
export const sharedStack = (limit: { maxRequests: number; store: Store }) => [
  rateLimit({ ...limit, windowSeconds: 60 }),
  guardrail(),
  pii(),
]
