export { guardrail } from './guardrail.js'
export type { GuardrailClassifier, GuardrailOptions, GuardrailRule } from './options.js'
