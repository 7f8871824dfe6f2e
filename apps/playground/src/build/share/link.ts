import { MAX_ZOOM } from '@stockpilot/devtools/viewer'
import { parseStack } from '@stockpilot/hooks/stack'
import * as v from 'valibot'
import { settingsSchema } from '../../shared/stack/settings'
import { parseJson } from '../../shared/ui/parse-json'
import { PANEL_NAMES } from '../session/store'

const VERSION = 1
export const MAX_LINK_CHARS = 100_000

const place = v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)))

const schema = v.object({
  stack: v.pipe(v.unknown(), v.transform(parseStack)),
  query: v.string(),
  settings: settingsSchema,
  view: v.object({
    axis: v.picklist(['steps', 'time']),
    zoom: v.pipe(v.number(), v.minValue(1), v.maxValue(MAX_ZOOM)),
    /** `chat` stands for none of the tabs under the timeline. */
    panel: v.picklist(['chat', ...PANEL_NAMES]),
    /** Absent at the end of the run. */
    cursor: place,
    /** The selected span, as the step at which it is first seen. */
    selected: place,
  }),
})

/** All that a link carries. It has no field for a key, an endpoint or code. */
export type Shared = v.InferOutput<typeof schema>

export class LinkError extends Error {
  constructor(readonly problem: 'brokenLink' | 'newerLink' | 'hugeLink') {
    super(problem)
  }
}

/** A URL fragment: `#share=`, the format's version, a dot, and the JSON in URL-safe base64. */
export function toFragment(shared: Shared): string {
  const bytes = Array.from(new TextEncoder().encode(JSON.stringify(shared)), (byte) =>
    String.fromCharCode(byte),
  )
  return `#share=${VERSION}.${btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`
}

function decode(base64: string): string {
  try {
    const binary = atob(base64.replaceAll('-', '+').replaceAll('_', '/'))
    return new TextDecoder('utf-8', { fatal: true }).decode(
      Uint8Array.from(binary, (byte) => byte.charCodeAt(0)),
    )
  } catch {
    throw new LinkError('brokenLink')
  }
}

/** Reads a fragment. Throws a `LinkError`, or the SDK's error about the stack in it. */
export function fromFragment(fragment: string): Shared {
  if (fragment.length > MAX_LINK_CHARS) throw new LinkError('hugeLink')
  // What follows the data is punctuation that a chat app took for part of the link.
  const [, version, data = ''] = /^#share=(\d+)\.([\w-]*)/.exec(fragment) ?? []
  if (Number(version) > VERSION) throw new LinkError('newerLink')
  const result = v.safeParse(schema, parseJson(decode(data)))
  if (!result.success) throw new LinkError('brokenLink')
  return result.output
}
