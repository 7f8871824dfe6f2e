import type { KeyboardEvent } from 'react'

interface ChoiceProps<Value extends string> {
  /** The accessible name of the group. */
  label: string
  /** The words for each value, in order. */
  options: Partial<Record<Value, string>>
  value: Value
  onChange(value: NoInfer<Value>): void
}

const entriesOf = <Value extends string>(options: ChoiceProps<Value>['options']) =>
  Object.entries(options) as [Value, string][]

/** A row of buttons of which one is pressed. */
export function Segmented<Value extends string>({ label, options, value, onChange }: ChoiceProps<Value>) {
  return (
    <fieldset className="segmented" aria-label={label}>
      {entriesOf(options).map(([option, text]) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </button>
      ))}
    </fieldset>
  )
}

/** A tab list, worked with the arrow keys. `panel` is the id of the element with the role `tabpanel`. */
export function Tabs<Value extends string>(props: ChoiceProps<Value> & { panel: string }) {
  const { label, options, value, onChange, panel } = props
  const entries = entriesOf(options)
  const move = (event: KeyboardEvent<HTMLElement>, from: number) => {
    const to = { ArrowLeft: from - 1, ArrowRight: (from + 1) % entries.length, Home: 0, End: -1 }[event.key]
    const target = to === undefined ? undefined : entries.at(to)
    if (!target) return
    event.preventDefault()
    onChange(target[0])
    event.currentTarget.parentElement?.querySelectorAll('button')[entries.indexOf(target)]?.focus()
  }
  return (
    <div className="segmented" role="tablist" aria-label={label}>
      {entries.map(([option, text], index) => (
        <button
          key={option}
          type="button"
          role="tab"
          aria-selected={option === value}
          aria-controls={panel}
          tabIndex={option === value ? 0 : -1}
          onClick={() => onChange(option)}
          onKeyDown={(event) => move(event, index)}
        >
          {text}
        </button>
      ))}
    </div>
  )
}
