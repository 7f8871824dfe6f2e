import { fieldsOf } from '@stockpilot/devtools/recording'
import { useWords } from '@stockpilot/devtools/ui'
import { termFor, terms } from '@stockpilot/devtools/viewer'
import type { ReactNode } from 'react'
import { Field } from '../../shared/ui/field'
import { words } from './words'

interface ChoiceFieldProps {
  label: ReactNode
  choices: readonly string[]
  value: unknown
  error?: string
  onChoose(value: unknown): void
}

export function ChoiceField({ label, choices, value, error, onChoose }: ChoiceFieldProps) {
  const t = useWords(words)
  return (
    <Field label={label} error={error}>
      {(control) => (
        <select {...control} value={String(value)} onChange={(event) => onChoose(event.target.value)}>
          {choices.map((choice) => (
            <option key={choice} value={choice}>
              {termFor(t.choices, choice)}
            </option>
          ))}
        </select>
      )}
    </Field>
  )
}

const BY_FLAG = 'byFlag'

/** One action for all of `flags`, or one for each. A flag that a map does not name is only raised. */
export function ActionsField({ flags, ...field }: ChoiceFieldProps & { flags: readonly string[] }) {
  const flagNames = useWords(terms).flags
  const { choices, value, onChoose } = field
  const byFlag = typeof value === 'object' ? fieldsOf(value) : undefined
  return (
    <div className="option-group">
      <ChoiceField
        {...field}
        choices={[...choices, BY_FLAG]}
        value={byFlag ? BY_FLAG : value}
        onChoose={(chosen) => onChoose(chosen === BY_FLAG ? {} : chosen)}
      />
      {byFlag &&
        [...new Set([...flags, ...Object.keys(byFlag)])].map((flag) => (
          <ChoiceField
            key={flag}
            label={termFor(flagNames, flag)}
            choices={choices}
            value={byFlag[flag] ?? 'flag'}
            onChoose={(chosen) => onChoose({ ...byFlag, [flag]: chosen })}
          />
        ))}
    </div>
  )
}
