import { createAgent } from '@stockpilot/hooks'
import { remoteModel } from '@stockpilot/hooks/http'
import { indexedDbStore } from '@stockpilot/hooks/indexeddb'
import { sharedStack } from '../stack.js'

export const QUESTIONS_PER_MINUTE = 6

export const agent = createAgent({
  model: remoteModel('/api/chat'),
  middleware: sharedStack({ maxRequests: QUESTIONS_PER_MINUTE, store: indexedDbStore() }),
})
