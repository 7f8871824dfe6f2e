import { Button, Segmented, useLanguage } from '@stockpilot/devtools/ui'
import { ruleName, wording } from '@stockpilot/review'
import { X } from 'lucide-react'
import { useMemo } from 'react'
import { type Filter, isShown, type Show } from '../view/filter'
import type { MatrixRow } from '../view/rows'
import { setFilter, useView } from '../view/store'
import { words } from '../words'

const CHOICES = ['all', 'unexpected', 'changed', 'fixed', 'broken', 'unreviewed'] as const

/** The bar may wrap, and the table's header sticks just below it. */
function shareHeight(bar: HTMLDivElement) {
  const card = bar.closest<HTMLElement>('.review-results')
  const observer = new ResizeObserver(() =>
    card?.style.setProperty('--filters-height', `${bar.offsetHeight + 1}px`),
  )
  observer.observe(bar)
  return () => observer.disconnect()
}

interface FilterBarProps {
  rows: MatrixRow[]
  matching: number
}

export function FilterBar({ rows, matching }: FilterBarProps) {
  const language = useLanguage()
  const t = { ...wording[language], ...words[language] }
  const filter = useView((view) => view.filter)
  const { show, search, group } = filter
  const options = useMemo(() => {
    const count = (choice: Show) => rows.filter((row) => isShown(row, choice)).length
    const hasChanges = count('changed') > 0
    const offered = CHOICES.filter((choice) => hasChanges || choice === show || !/fixed|broken/.test(choice))
    return Object.fromEntries(
      offered.map((choice) => [
        choice,
        `${words[language].show[choice]} ${count(choice).toLocaleString('en-US')}`,
      ]),
    )
  }, [rows, language, show])
  const unjudged = rows.filter((row) => row.status === 'shown').length
  const chip = (name: string, without: Partial<Filter>) => (
    <Button
      className="review-chip"
      aria-label={t.removeFilter(name)}
      onClick={() => setFilter({ ...filter, ...without })}
    >
      <span className="ellipsis">{name}</span>
      <X aria-hidden />
    </Button>
  )
  return (
    <div ref={shareHeight} className="review-filters row">
      <Segmented<Show>
        label={t.filter}
        options={options}
        value={show}
        onChange={(show) => setFilter({ ...filter, show })}
      />
      <p className="review-matching muted small" role="status">
        {matching < rows.length ? t.matching(matching, rows.length) : unjudged > 0 && t.unjudged(unjudged)}
      </p>
      <input
        className="input"
        type="search"
        aria-label={t.search}
        placeholder={t.search}
        value={search}
        onChange={(event) => setFilter({ ...filter, search: event.target.value })}
      />
      <div className="review-chips row">
        {show in t.status && chip(t.status[show as keyof typeof t.status], { show: 'all' })}
        {group &&
          chip(group.by === 'byRule' ? ruleName(group.name, language) : group.name || t.noTag, {
            group: undefined,
          })}
      </div>
    </div>
  )
}
