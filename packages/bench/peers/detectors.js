import { RegexFilterProcessor } from '@mastra/core/processors'
import { detectCreditCard, detectEmail, detectIP } from 'langchain'

const mastra = new RegexFilterProcessor({ presets: ['pii', 'secrets'], strategy: 'redact' })

/** Each peer's own detectors, as functions from a text to the spans that it would hide. */
export const detectors = {
  // The methods behind `processInput`, which gives the redacted text but not its spans.
  Mastra: (text) => mastra.buildRedactionRegions(mastra.collectMatches(text)),
  LangChain: (text) => [detectEmail, detectCreditCard, detectIP].flatMap((detect) => detect(text)),
}
