import { type Message, textOf } from '../../core/messages.js'
import type { Model, ModelPart } from '../../core/model.js'
import type { Pipeline, Run } from '../../core/pipeline.js'
import type { RunOptions } from '../../core/run-state.js'
import { kindsOf } from '../../middleware/pii/layers.js'
import { withoutNumbers } from '../../middleware/pii/unnumber.js'
import { redactSideFields } from './side-fields.js'
import { cannotGuard, type Json, linked, rawOf } from './wire/json.js'
import { readable, withReadable } from './wire/opaque.js'

/** Gives the text of each message as a model in this run would get it. */
async function asModelSees(messages: Message[], run: Run): Promise<string[]> {
  const seen = messages.map(() => '')
  const listener: Model = {
    id: 'redaction',
    async *stream(request): AsyncGenerator<ModelPart> {
      for (const message of request.messages) {
        const index = rawOf<number>(message)
        if (index !== undefined) seen[index] = textOf(message)
      }
      yield { type: 'finish', reason: 'stop' }
    },
  }
  await run.callModel({ model: listener, messages })
  // No answer will come to restore a placeholder in, and a stored one would later be taken for another value.
  return withoutNumbers(seen, kindsOf(run))
}

/** The body of a request that asks no model for an answer, with personal data masked. `names` hold its text. */
export async function redactFields(body: Json, names: string[], pipeline: Pipeline, options: RunOptions) {
  if ([body.input].flat(2).some((item) => typeof item === 'number'))
    throw cannotGuard('its input is tokens. Send the text.')
  const named = names.filter((name) => name in body)
  const others = Object.fromEntries(Object.entries(body).filter(([name]) => !named.includes(name)))
  // Each string becomes a message, and leaves its index in its place.
  const texts: string[] = []
  const numbered = JSON.stringify(
    named.map((name) => readable(body[name])),
    (_, value) => (typeof value === 'string' ? String(texts.push(value) - 1) : value),
  )
  const messages = texts.map((content, index): Message => linked({ role: 'user', content }, index))
  return pipeline.run(messages, options, async (run): Promise<Json> => {
    const seen = await asModelSees(messages, run)
    const redacted = JSON.parse(numbered, (_, value) =>
      typeof value === 'string' ? seen[Number(value)] : value,
    )
    const fields = named.map((name, index) => [name, withReadable(body[name], redacted[index])])
    return { ...redactSideFields(others, run), ...Object.fromEntries(fields) }
  })
}
