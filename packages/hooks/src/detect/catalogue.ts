import { answerRules } from './answers.js'
import type { Kind, Rule, Span } from './base/kind.js'
import { lazy } from './base/lazy.js'
import { Cues } from './cues.js'
import { fieldRule } from './fields.js'
import { placeholderRule } from './kinds/placeholder.js'
import { numberRule } from './numbers.js'
import { ROW_MARKS } from './table.js'
import { type FindTriggers, triggerFinder } from './triggers.js'

/** All that is derived from a list of kinds. Each part is made when it is first needed, and never changes. */
export interface Catalogue {
  rules(): Rule[]
  findTriggers(): FindTriggers
  cues(): Cues
  /** Of two spans with the same extent, the one of lower rank gives the kind. */
  rankOf(span: Span): number
}

export function catalogueOf(kinds: readonly Kind[]): Catalogue {
  const cues = lazy(() => new Cues(kinds))
  const rules = lazy(() => [
    ROW_MARKS,
    placeholderRule,
    numberRule(kinds),
    ...answerRules(cues),
    ...kinds.filter((kind) => kind.cues && (kind.read || kind.fits)).map(fieldRule),
    ...kinds.flatMap((kind) => kind.rules ?? []),
  ])
  return {
    rules,
    cues,
    findTriggers: lazy(() => triggerFinder(rules())),
    rankOf({ kind, number, shortFor }) {
      if (number !== undefined) return -3
      // A short form knows whose it is. An app's own kind, which is not in the list, comes next.
      return shortFor ? -2 : kinds.findIndex(({ name }) => name === kind)
    },
  }
}
