import { guardFetch } from '@stockpilot/hooks/fetch'
import { realStack } from '../fixtures.js'
import { client as alone } from './openai-alone.js'
import type { Work } from './work.js'

export const client = (work: Work) => alone(work, (fetch) => guardFetch(realStack(), { fetch }))
