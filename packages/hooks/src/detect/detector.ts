import { lazy } from '../internal/lazy.js'
import type { Kind } from './base/kind.js'
import { answerRules } from './context/answers.js'
import { Cues } from './context/cues.js'
import { fieldKind, fieldRule } from './context/fields.js'
import { numberRule } from './context/numbers.js'
import { type CustomKind, compileCustom } from './custom.js'
import { identityOf } from './fold.js'
import { placeholderRule } from './kinds/placeholder.js'
import { builtInKinds, piiKinds } from './kinds.js'
import { Lexicon } from './lexicon.js'
import { TriggerTables } from './scan/trigger-tables.js'

/** Values by kind, such as `{ name: ['张三', 'San Zhang'] }`. A missing value is skipped. */
export type KnownValues = Record<string, string | readonly (string | null | undefined)[] | null | undefined>

export interface DetectorOptions {
  kinds?: readonly string[]
  allow?: readonly string[]
  custom?: readonly CustomKind[]
  /** The app's own keys, columns and labels, by the kind of value that stands under them. */
  fields?: Readonly<Record<string, readonly string[]>>
}

/** All that is derived from a list of kinds. Each part is made when it is first needed, and never changes. */
interface Catalogue {
  kinds: readonly Kind[]
  triggers(): TriggerTables
  cues(): Cues
}

function catalogueOf(kinds: readonly Kind[]): Catalogue {
  const cues = lazy(() => new Cues(kinds))
  const triggers = lazy(
    () =>
      new TriggerTables([
        placeholderRule,
        numberRule(kinds),
        ...answerRules(cues),
        ...kinds.filter((kind) => kind.cues && (kind.read || kind.fits)).map(fieldRule),
        ...kinds.flatMap((kind) => kind.rules ?? []),
      ]),
  )
  return { kinds, triggers, cues }
}

/** What to look for. */
export interface Detector {
  kinds: ReadonlySet<string>
  allowed?: ReadonlySet<string>
  catalogue: Catalogue
  custom: ReturnType<typeof compileCustom>[]
  lexicon?: Lexicon
}

export const defaultDetector: Detector = {
  kinds: new Set(piiKinds),
  catalogue: catalogueOf(builtInKinds),
  custom: [],
}

export function createDetector(options: DetectorOptions): Detector {
  const { kinds = piiKinds, allow = [], custom = [], fields = {} } = options
  const fieldKinds = Object.entries(fields).flatMap(([kind, names]) =>
    names.length ? fieldKind(kind, names) : [],
  )
  return {
    kinds: new Set([...kinds, ...custom.map(({ kind }) => kind), ...Object.keys(fields)]),
    allowed: allow.length ? new Set(allow.map(identityOf)) : undefined,
    catalogue: fieldKinds.length ? catalogueOf([...fieldKinds, ...builtInKinds]) : defaultDetector.catalogue,
    custom: custom.map(compileCustom),
  }
}

/** A copy of a detector with a lexicon of its own, which has the given values and those of the detector's. */
export function withLexicon(detector: Detector, known?: KnownValues): Detector & { lexicon: Lexicon } {
  const lexicon = new Lexicon(detector.lexicon)
  for (const kind in known) for (const value of [known[kind]].flat()) lexicon.add(value ?? '', kind)
  const kinds = known ? new Set([...detector.kinds, ...Object.keys(known)]) : detector.kinds
  const { catalogue, custom, allowed } = detector
  return { kinds, catalogue, custom, allowed, lexicon }
}
