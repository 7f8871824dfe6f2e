import { fieldsOf, listOf } from '@stockpilot/devtools/recording'
import { useWords } from '@stockpilot/devtools/ui'
import { lookUp, termFor, terms } from '@stockpilot/devtools/viewer'
import { useState } from 'react'
import { ActionsField, ChoiceField } from './choice-field'
import { type FieldSpec, withValue } from './fields'
import { type Apply, TypedField } from './typed-field'
import { words } from './words'

interface OptionFieldProps {
  /** The built-in whose option this is. */
  use: string
  spec: FieldSpec
  value: unknown
  apply: Apply
}

export function OptionField({ use, spec, value, apply }: OptionFieldProps) {
  const t = useWords(words)
  const { kinds } = useWords(terms)
  const [problem, setProblem] = useState<string>()
  const { name, fallback } = spec
  const current = value ?? fallback
  const error = problem && t.refused(problem)
  const choose = (chosen: unknown) => setProblem(apply(chosen))
  const label = (
    <span className="option-label">
      {lookUp(t.labels, `${use}.${name}`) ?? lookUp(t.labels, name) ?? lookUp(kinds, name)}{' '}
      <code className="muted">{name}</code>
    </span>
  )
  switch (spec.control) {
    case 'group':
      return (
        <details className="option-group">
          <summary>{label}</summary>
          {spec.fields.map((field) => (
            <OptionField
              key={field.name}
              use={use}
              spec={field}
              value={fieldsOf(value)[field.name]}
              apply={(inner) => apply(withValue(value, field.name, inner))}
            />
          ))}
        </details>
      )
    case 'boolean':
      return (
        <label className="row">
          <input type="checkbox" checked={!!current} onChange={(event) => choose(event.target.checked)} />
          {label}
        </label>
      )
    case 'select':
      return (
        <ChoiceField label={label} choices={spec.choices} value={current} error={error} onChoose={choose} />
      )
    case 'actions':
      return (
        <ActionsField
          label={label}
          choices={spec.choices}
          flags={spec.flags}
          value={current}
          error={error}
          onChoose={choose}
        />
      )
    case 'checkboxes': {
      const has = (choice: string) => listOf(current).includes(choice)
      return (
        <fieldset className="field">
          <legend>{label}</legend>
          <div className="option-choices">
            {spec.choices.map((choice) => (
              <label key={choice} className="row">
                <input
                  type="checkbox"
                  checked={has(choice)}
                  onChange={() => choose(spec.choices.filter((other) => has(other) !== (other === choice)))}
                />
                {termFor(kinds, choice)}
              </label>
            ))}
          </div>
          {error && (
            <p className="field-error" role="alert">
              {error}
            </p>
          )}
        </fieldset>
      )
    }
    default:
      return (
        <TypedField
          spec={{ name, fallback, control: spec.control }}
          label={label}
          value={value}
          apply={apply}
        />
      )
  }
}
