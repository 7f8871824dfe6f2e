import { Button, Segmented, useLanguage } from '@stockpilot/devtools/ui'
import { ruleName, wording } from '@stockpilot/review'
import { X } from 'lucide-react'
import { useMemo } from 'react'
import { words } from '../words'
import { type Filter, isShown, type MatrixRow, type Show } from './rows'

const CHOICES = ['all', 'unexpected', 'changed', 'unreviewed'] as const

interface FilterBarProps {
  rows: MatrixRow[]
  matching: number
  filter: Filter
  onChange(filter: Filter): void
}

export function FilterBar({ rows, matching, filter, onChange }: FilterBarProps) {
  const language = useLanguage()
  const t = { ...wording[language], ...words[language] }
  const { show, search, group } = filter
  const options = useMemo(() => {
    const count = (choice: Show) => rows.filter((row) => isShown(row, choice)).length.toLocaleString('en-US')
    return Object.fromEntries(
      CHOICES.map((choice) => [choice, `${words[language].show[choice]} ${count(choice)}`]),
    )
  }, [rows, language])
  const unjudged = rows.filter((row) => row.status === 'shown').length
  const chip = (name: string, without: Partial<Filter>) => (
    <Button
      className="review-chip"
      aria-label={t.removeFilter(name)}
      onClick={() => onChange({ ...filter, ...without })}
    >
      <span className="ellipsis">{name}</span>
      <X aria-hidden />
    </Button>
  )
  return (
    <div className="review-filters row">
      <Segmented<Show>
        label={t.filter}
        options={options}
        value={show}
        onChange={(show) => onChange({ ...filter, show })}
      />
      {show in t.status && chip(t.status[show as keyof typeof t.status], { show: 'all' })}
      {group &&
        chip(group.by === 'byRule' ? ruleName(group.name, language) : group.name || t.noTag, {
          group: undefined,
        })}
      <p className="review-matching muted small grow" role="status">
        {matching < rows.length ? t.matching(matching, rows.length) : unjudged > 0 && t.unjudged(unjudged)}
      </p>
      <input
        className="input"
        type="search"
        aria-label={t.search}
        placeholder={t.search}
        value={search}
        onChange={(event) => onChange({ ...filter, search: event.target.value })}
      />
    </div>
  )
}
