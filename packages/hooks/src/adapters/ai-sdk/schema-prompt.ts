import type { LanguageModelV4CallOptions } from '@ai-sdk/provider'

/**
 * Tells the model of the answer's schema where its provider would drop it, as `@ai-sdk/openai-compatible` does by
 * default. It joins the first system message, since some servers take only one.
 */
export function withSchemaInPrompt(model: object, call: LanguageModelV4CallOptions) {
  const { responseFormat, prompt } = call
  const dropsSchema = 'supportsStructuredOutputs' in model && model.supportsStructuredOutputs === false
  if (!dropsSchema || responseFormat?.type !== 'json' || !responseFormat.schema) return call
  const content = `Give your final answer as JSON that fits this schema: ${JSON.stringify(responseFormat.schema)}`
  const [first, ...rest] = prompt
  const told: typeof prompt =
    first?.role === 'system'
      ? [{ ...first, content: `${first.content}\n\n${content}` }, ...rest]
      : [{ role: 'system', content }, ...prompt]
  return { ...call, prompt: told }
}
