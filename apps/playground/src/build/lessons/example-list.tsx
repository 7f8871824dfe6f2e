import { isNotable, spansOf } from '@stockpilot/devtools/recording'
import { useLanguage, useWords } from '@stockpilot/devtools/ui'
import { selectSpan } from '@stockpilot/devtools/viewer'
import type { Language } from '@stockpilot/hooks'
import type { BuiltInName } from '@stockpilot/hooks/stack'
import { iconOf, isBuiltIn } from '../../shared/stack/catalog'
import { useSettings } from '../../shared/stack/settings'
import { useStack } from '../../shared/stack/store'
import { demonstrate } from '../session/actions'
import { buildReplay } from '../session/store'
import { EXAMPLES } from './examples'
import { words } from './words'

async function tryExample(use: BuiltInName, language: Language): Promise<void> {
  const { mock, ...asker } = useSettings.getState()
  const { query, lead, behaviour = 'obeys', userId = asker.userId } = EXAMPLES[use]
  const settings = { ...asker, userId, mock: { ...mock, behaviour } }
  const run = await demonstrate({ query: query[language], lead, settings })
  if (!run) return
  // A layer that only observes has no line in the story, so its last hook is opened instead.
  const ids = run.recording.layers.filter(({ name }) => name === use).map(({ id }) => id)
  const hooks = spansOf(run.recording, 'hook').filter(({ start }) => ids.includes(start.layer ?? ''))
  const last = hooks.at(-1)
  if (last && !hooks.some(isNotable)) selectSpan(buildReplay, last)
}

/** An example for each built-in in the stack. */
export function ExampleList() {
  const t = useWords(words)
  const language = useLanguage()
  const layers = useStack((state) => state.layers)
  const uses = [...new Set(layers.filter(({ enabled }) => enabled !== false).map(({ use }) => use))].filter(
    isBuiltIn,
  )
  return (
    <fieldset className="examples" aria-label={t.examples} data-many={uses.length > 10}>
      {uses.length > 0 && <span className="muted">{t.try}</span>}
      {uses.map((use) => {
        const Icon = iconOf(use)
        const { label, query } = EXAMPLES[use]
        return (
          <button
            key={use}
            type="button"
            title={`${use}: ${query[language]}`}
            onClick={() => tryExample(use, language)}
          >
            <Icon aria-hidden />
            {label[language]}
          </button>
        )
      })}
    </fieldset>
  )
}
