import { devtools } from '@stockpilot/devtools'
import { createAgent } from '@stockpilot/hooks'
import { remoteModel } from '@stockpilot/hooks/http'
import { indexedDbStore } from '@stockpilot/hooks/indexeddb'
import { sharedStack } from '../stack.js'

export const QUESTIONS_PER_MINUTE = 6

export const agent = createAgent({
  model: remoteModel('/api/chat'),
  // A production build leaves `devtools` out.
  middleware: [devtools(), ...sharedStack({ maxRequests: QUESTIONS_PER_MINUTE, store: indexedDbStore() })],
})
