import type { JsonSchema } from '../core/json-schema.js'
import type { Language } from '../core/language.js'

interface Answer {
  /** What the mock would have said in prose. */
  text: string
  language: Language
  /** What its tools returned. */
  outputs: unknown[]
}

const WITHOUT_SCHEMA: JsonSchema = { type: 'object', properties: { answer: { type: 'string' } } }

/** A value of a shape: `known` if that fits, or else the plainest one that does. */
function valueFor(shape: JsonSchema, known: unknown, answer: Answer): unknown {
  if ('const' in shape) return shape.const
  if (shape.enum) return shape.enum.includes(known) ? known : shape.enum[0]
  if (shape.anyOf?.[0]) return valueFor(shape.anyOf[0], known, answer)
  const { text, language, outputs } = answer
  switch ([shape.type].flat()[0]) {
    case 'object': {
      const fields = known ?? Object.assign({}, ...outputs.toReversed())
      return Object.fromEntries(
        Object.entries(shape.properties ?? {}).map(([name, field]) => [
          name,
          valueFor(field, Object(fields)[name], answer),
        ]),
      )
    }
    case 'array':
      return (Array.isArray(known) ? known : outputs).map((item) => valueFor(shape.items ?? {}, item, answer))
    case 'number':
      return typeof known === 'number' ? known : (shape.minimum ?? 0)
    case 'integer':
      return typeof known === 'number' ? Math.round(known) : Math.max(shape.minimum ?? 0, 0)
    case 'boolean':
      return known === true
    case 'null':
      return null
    default:
      // Names and headlines come in both languages.
      return typeof known === 'string' ? known : (Object(known)[language] ?? text)
  }
}

/** An answer as JSON of a simple schema. A field takes the tool's value of the same name, if there is one. */
export const asJson = (schema: JsonSchema | undefined, answer: Answer) =>
  JSON.stringify(valueFor(schema ?? WITHOUT_SCHEMA, undefined, answer))
