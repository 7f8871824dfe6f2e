import { type Message, textOf } from '../../core/messages.js'
import type { Model, ModelPart } from '../../core/model.js'
import type { Pipeline } from '../../core/pipeline.js'
import type { RunOptions } from '../../core/run-state.js'
import { PLACEHOLDER } from '../../detect/placeholder.js'
import { SideFields } from './side-fields.js'
import { cannotGuard, type Json, linked, rawOf } from './wire/json.js'
import { readable, withReadable } from './wire/opaque.js'

/** No answer will come to restore a placeholder in, and a stored one would later be taken for another value. */
const withPlainMasks = (text: string) => text.replace(PLACEHOLDER, (found) => found.replace(/_\d+]$/, ']'))

/** Gives each text as a model behind the pipeline would get it. */
async function asModelSees(texts: string[], link: object, pipeline: Pipeline, options: RunOptions) {
  const seen = texts.map(() => '')
  const listener: Model = {
    id: 'redaction',
    async *stream({ messages }): AsyncGenerator<ModelPart> {
      for (const message of messages) {
        const index = rawOf<number>(message)
        if (index !== undefined) seen[index] = withPlainMasks(textOf(message))
      }
      yield { type: 'finish', reason: 'stop' }
    },
  }
  const messages = texts.map((content, index): Message => linked({ role: 'user', content }, index))
  await pipeline.run(messages, options, (run) => run.callModel({ ...link, model: listener, messages }))
  return seen
}

/** The body of a request that asks no model for an answer, with personal data masked in the named fields. */
export async function redactFields(body: Json, names: string[], pipeline: Pipeline, options: RunOptions) {
  if ([body.input].flat(2).some((item) => typeof item === 'number'))
    throw cannotGuard('its input is tokens. Send the text.')
  const values = names.flatMap((name) => (name in body ? [[name, body[name]]] : []))
  const texts: string[] = []
  const numbered = JSON.stringify(
    values.map(([, value]) => readable(value)),
    (_, value) => (typeof value === 'string' ? String(texts.push(value) - 1) : value),
  )
  const sideFields = new SideFields()
  const seen = await asModelSees(texts, sideFields.link, pipeline, options)
  const redacted = JSON.parse(numbered, (_, value) =>
    typeof value === 'string' ? seen[Number(value)] : value,
  )
  const fields = values.map(([name, value], index) => [name, withReadable(value, redacted[index])])
  const others = Object.entries(body).filter(([name]) => !names.includes(name))
  return { ...sideFields.redact(Object.fromEntries(others)), ...Object.fromEntries(fields) }
}
