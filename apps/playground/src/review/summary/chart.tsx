import { useLanguage } from '@stockpilot/devtools/ui'
import { ruleName, type Totals, wording } from '@stockpilot/review'
import { useState } from 'react'
import { STATUS_LOOKS } from '../matrix/looks'
import { setFilter, useView } from '../view/store'
import { words } from '../words'

export const MEASURES = ['expected', 'missed', 'wronglyStopped', 'errored', 'changed'] as const

/** The groups that need attention come first, so a few are enough at a glance. */
const FIRST_GROUPS = 4
const MORE_GROUPS = 50

/** A bar for each measure of each tag or rule, all on one scale. It is a table, so it reads aloud as one. */
export function GroupChart({ totals, by }: { totals: Totals; by: 'byTag' | 'byRule' }) {
  const language = useLanguage()
  const t = { ...wording[language], ...words[language] }
  const filter = useView((view) => view.filter)
  const [limit, setLimit] = useState(FIRST_GROUPS)
  const groups = totals[by].slice(0, limit)
  const more = totals[by].length - groups.length
  const longest = Math.max(1, ...groups.flatMap((group) => MEASURES.map((measure) => group[measure])))
  return (
    <>
      <table>
        <thead>
          <tr>
            <td />
            {MEASURES.map((measure) => {
              const { icon: Icon } = STATUS_LOOKS[measure]
              return (
                <th key={measure} scope="col">
                  <Icon aria-hidden />
                  <span>{measure === 'changed' ? t.change.changed : t.status[measure]}</span>
                </th>
              )
            })}
          </tr>
        </thead>
        <tbody>
          {groups.map((group) => {
            const pressed = filter.group?.by === by && filter.group.name === group.name
            const name = by === 'byRule' ? ruleName(group.name, language) : group.name || t.noTag
            return (
              <tr key={group.name}>
                <th scope="row">
                  <button
                    type="button"
                    title={name}
                    aria-pressed={pressed}
                    onClick={() =>
                      setFilter({ ...filter, group: pressed ? undefined : { by, name: group.name } })
                    }
                  >
                    <span className="ellipsis">{name}</span>{' '}
                    <span className="muted">{group.cases.toLocaleString('en-US')}</span>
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
    </>
  )
}
