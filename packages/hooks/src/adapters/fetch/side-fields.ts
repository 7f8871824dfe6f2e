import { isPlainObject } from '../../core/edits.js'
import type { Run } from '../../core/pipeline.js'
import { sha256 } from '../../internal/sha256.js'
import { maskerFor } from '../../middleware/pii/layers.js'
import { mapList } from '../../middleware/pii/messages.js'
import type { Json } from './wire/json.js'
import { isBlob, isOpaque } from './wire/opaque.js'

// Beside the conversation, a request has fields that no layer reads: a speaker's name, metadata, a document's
// title, and whatever an app or a gateway adds. Personal data is taken out of those last.

type Redact = (text: string, key?: string) => string

/** Where the conversation is. Layers have read a text under such a key, and a list holds more messages or blocks. */
const CONVERSATION =
  /^(messages|system|instructions|input|output|content|source|summary|text|refusal|thinking|reasoning(_content)?|tool_calls|arguments)$/

/** The app's own definitions, which the model has to be given word for word. */
const DEFINITIONS =
  /^(model|name|function|tools|tool_choice|response_format|output_(config|format)|stop(_sequences)?|mcp_servers)$/

/** Credentials and addresses, which are meant for the provider. */
const ACCESS =
  /^auth(entication|orization)|^encrypted_|(signature|token|key|secret|headers|ur[il]s?|endpoint|api_base)$|^connection/i

/** Providers tell users apart by these. */
const USER_IDS = /^(user|user_id|safety_identifier|prompt_cache_key)$/

/** Tells a person from others, as a mask would not, in the characters that providers accept for a name. */
const pseudonymOf = (text: string) => `user_${sha256(text).slice(0, 12)}`

/** An object with each field mapped, or the object itself if none changes. */
function mapFields(fields: Json, map: (key: string, value: unknown) => unknown): Json {
  let mapped = fields
  for (const key in fields) {
    const value = map(key, fields[key])
    if (value === fields[key]) continue
    if (mapped === fields) mapped = { ...fields }
    mapped[key] = value
  }
  return mapped
}

function redactField(key: string, value: unknown, redact: Redact): unknown {
  if (typeof value === 'string' && USER_IDS.test(key))
    return redact(value) === value ? value : pseudonymOf(value)
  if (ACCESS.test(key)) return value
  if (typeof value === 'string') return isBlob(value) ? value : redact(value, key)
  if (Array.isArray(value)) return mapList(value, (item) => redactField(key, item, redact))
  return isPlainObject(value) ? mapFields(value, (key, field) => redactField(key, field, redact)) : value
}

/** A name has no spaces at OpenAI, so apps write `Wei_Zhang`. */
function redactSpeaker(name: string, redact: Redact): string {
  const spaced = name.replaceAll('_', ' ')
  return redact(name) === name && redact(spaced, 'name') === spaced ? name : pseudonymOf(name)
}

/** Redacts a request's body, or a message or block in it. */
function redactPart(part: Json, redact: Redact): Json {
  return mapFields(part, (key, value) => {
    if (key === 'role' || !value) return value
    if (CONVERSATION.test(key))
      return Array.isArray(value)
        ? mapList(value, (item) => (isPlainObject(item) ? redactPart(item, redact) : item))
        : value
    if (key === 'name' && part.role === 'user' && typeof value === 'string')
      return redactSpeaker(value, redact)
    const passes = !USER_IDS.test(key) && (DEFINITIONS.test(key) || isOpaque(key, value))
    return passes ? value : redactField(key, value, redact)
  })
}

/** A request's body, without whatever the run's `pii` would hide in the fields that no layer has read. */
export function redactSideFields(body: Json, run: Run): Json {
  const redact = maskerFor(run)
  return redact ? redactPart(body, redact) : body
}
