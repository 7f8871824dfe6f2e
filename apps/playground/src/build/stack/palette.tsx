import { Button, IconButton, useWords } from '@stockpilot/devtools/ui'
import { Code, Plus } from 'lucide-react'
import { bestPlace, newLayer, placeLayer } from '../../shared/stack/arrange'
import { CATALOG, GROUPS, iconOf, isBuiltIn } from '../../shared/stack/catalog'
import { useStack } from '../../shared/stack/store'
import { summaries } from '../../shared/stack/summaries'
import { editSource } from '../custom/editing'
import { useDraggableLayer } from './drag-and-drop'
import { words } from './words'

function add(use: string): void {
  const { layers } = useStack.getState()
  const layer = newLayer(use, layers)
  placeLayer(layer, bestPlace(layers, layer))
}

/** The first entry of a group carries the group's `heading`. */
function Entry({ use, heading }: { use: string; heading?: string }) {
  const t = useWords(words)
  const summary = useWords(summaries)
  const { ref, grip } = useDraggableLayer({ use })
  const Icon = iconOf(use)
  return (
    <li
      ref={ref}
      className="palette-entry"
      data-heading={heading}
      title={isBuiltIn(use) ? summary[use] : undefined}
    >
      <button type="button" aria-label={t.drag(use)} {...grip}>
        <Icon aria-hidden />
      </button>
      <span className="grow ellipsis">{use}</span>
      <IconButton icon={Plus} label={t.add(use)} data-no-drag onClick={() => add(use)} />
    </li>
  )
}

export function Palette() {
  const t = useWords(words)
  const sources = useStack((state) => state.sources)
  const groups = [
    ...GROUPS.map((group) => ({
      title: t.groups[group],
      uses: Object.entries(CATALOG).flatMap(([use, entry]) => (entry.group === group ? use : [])),
    })),
    { title: t.groups.own, uses: Object.keys(sources) },
  ]
  return (
    <div className="palette">
      <div className="row">
        <h2>{t.palette}</h2>
        <Button variant="ghost" icon={Code} className="palette-write" onClick={() => editSource()}>
          {t.write}
        </Button>
      </div>
      <ul aria-label={t.palette}>
        {groups.flatMap(({ title, uses }) =>
          uses.map((use, index) => <Entry key={use} use={use} heading={index ? undefined : title} />),
        )}
      </ul>
    </div>
  )
}
