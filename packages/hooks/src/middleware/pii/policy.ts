import { createDetector, type Detector, withLexicon } from '../../detect/detector.js'
import { piiKinds } from '../../detect/kinds.js'
import { NAME_PARTS } from '../../detect/placeholder.js'
import { mapText } from './data.js'
import { Finder } from './finder.js'
import type { PiiSettings } from './options.js'
import { type Piece, readPieces } from './pieces.js'

/** What the runs of one `pii` layer have in common. Nothing is compiled until a run needs it. */
export class Policy {
  readonly #actions: Map<string, string>
  #detector: Detector | undefined
  #prompt: { text: string; pieces: Piece[] } | undefined
  readonly blocks: boolean

  constructor(readonly settings: PiiSettings) {
    const custom = settings.custom.map(({ kind, action }) => [kind, action] as const)
    const actions = [...Object.entries(settings.actions), ...custom]
    this.#actions = new Map(actions.filter(([, action]) => action !== 'placeholder'))
    this.blocks = actions.some(([, action]) => action === 'block')
  }

  get detector(): Detector {
    if (this.#detector) return this.#detector
    const { kinds, known } = this.settings
    const detector = createDetector({ ...this.settings, kinds: [...kinds, ...NAME_PARTS] })
    this.#detector = typeof known === 'object' ? withLexicon(detector, known) : detector
    return this.#detector
  }

  /** Whether it finds all that the default detection does. */
  get findsAll(): boolean {
    const { kinds, allow } = this.settings
    return !allow.length && piiKinds.every((kind) => kinds.includes(kind))
  }

  actionFor(kind: string): string {
    return this.#actions.get(kind) ?? 'placeholder'
  }

  /** Whether values of a kind get a mask, and so can never be given back. */
  masks(kind: string): boolean {
    const action = this.actionFor(kind)
    return action === 'mask' || action === 'block'
  }

  /** Scans a system prompt. Most runs send the same one, so the last is remembered. */
  scanPrompt(text: string): readonly Piece[] {
    if (this.#prompt?.text !== text)
      this.#prompt = {
        text,
        pieces: readPieces(new Finder(this.detector), (rewrite) => mapText(text, rewrite)),
      }
    return this.#prompt.pieces
  }
}
