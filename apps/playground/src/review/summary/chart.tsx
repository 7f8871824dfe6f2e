import { Segmented, useLanguage } from '@stockpilot/devtools/ui'
import { ruleName, type Totals, wording } from '@stockpilot/review'
import { useState } from 'react'
import { STATUS_LOOKS } from '../matrix/looks'
import type { Filter } from '../matrix/rows'
import { words } from '../words'

export const MEASURES = ['expected', 'missed', 'wronglyStopped', 'errored', 'changed'] as const

/** The groups that need attention come first, so a few are enough at a glance. */
const FIRST_GROUPS = 4
const MORE_GROUPS = 50

interface ChartProps {
  totals: Totals
  picked: Filter['group']
  onPick(group: Filter['group']): void
}

/** A bar for each measure of each tag or rule, all on one scale. It is a table, so it reads aloud as one. */
export function Chart({ totals, picked, onPick }: ChartProps) {
  const language = useLanguage()
  const t = { ...wording[language], ...words[language] }
  const [by, setBy] = useState<'byTag' | 'byRule'>('byTag')
  const [limit, setLimit] = useState(FIRST_GROUPS)
  const groups = totals[by].slice(0, limit)
  const more = totals[by].length - groups.length
  const longest = Math.max(1, ...groups.flatMap((group) => MEASURES.map((measure) => group[measure])))
  return (
    <section className="review-chart card" aria-label={t.chart}>
      <table>
        <thead>
          <tr>
            <td>
              <Segmented<typeof by>
                label={t.groupBy}
                options={{ byTag: t.byTag, byRule: t.byRule }}
                value={by}
                onChange={setBy}
              />
            </td>
            {MEASURES.map((measure) => {
              const { icon: Icon } = STATUS_LOOKS[measure]
              return (
                <th key={measure} scope="col">
                  <Icon aria-hidden />
                  <span>{measure === 'changed' ? t.changed : t.status[measure]}</span>
                </th>
              )
            })}
          </tr>
        </thead>
        <tbody>
          {groups.map((group) => {
            const pressed = picked?.by === by && picked.name === group.name
            const name = by === 'byRule' ? ruleName(group.name, language) : group.name || t.noTag
            return (
              <tr key={group.name}>
                <th scope="row">
                  <button
                    type="button"
                    className="ellipsis"
                    title={name}
                    aria-pressed={pressed}
                    onClick={() => onPick(pressed ? undefined : { by, name: group.name })}
                  >
                    {name}
                  </button>
                </th>
                {MEASURES.map((measure) => (
                  <td key={measure} data-tone={group[measure] ? STATUS_LOOKS[measure].tone : 'neutral'}>
                    <span className="review-bar">
                      {group[measure] > 0 && <i style={{ width: `${(70 * group[measure]) / longest}%` }} />}
                      {group[measure]}
                    </span>
                  </td>
                ))}
              </tr>
            )
          })}
        </tbody>
      </table>
      {totals[by].length > FIRST_GROUPS && (
        <button
          type="button"
          className="review-more small"
          onClick={() => setLimit(more ? limit + MORE_GROUPS : FIRST_GROUPS)}
        >
          {more ? t.moreGroups(more) : t.fewerGroups}
        </button>
      )}
    </section>
  )
}
