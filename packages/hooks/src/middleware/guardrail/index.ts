export { sentenceFilter } from '../../text/sentences.js'
export { guardrail } from './guardrail.js'
export type {
  GuardrailAction,
  GuardrailClassifier,
  GuardrailExample,
  GuardrailOptions,
  GuardrailRule,
} from './options.js'
export { guardrailScorer, type ScoredSentence } from './scorer.js'
