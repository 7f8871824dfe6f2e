import { listOf } from '@stockpilot/devtools/recording'
import { useWords } from '@stockpilot/devtools/ui'
import { type ChangeEvent, type ReactNode, useState } from 'react'
import { Field } from '../../shared/ui/field'
import { parseJson } from '../../shared/ui/parse-json'
import type { FieldSpec } from './fields'
import { words } from './words'

/** Applies a value, or says why not. */
export type Apply = (value: unknown) => string | undefined

type Control = 'number' | 'text' | 'lines' | 'json'

const WRITE: Record<Control, (value: unknown) => string> = {
  number: (value) => String(value ?? ''),
  text: (value) => String(value ?? ''),
  lines: (value) => listOf(value).join('\n'),
  json: (value) =>
    value === undefined || (Array.isArray(value) && !value.length) ? '' : JSON.stringify(value),
}

/** An empty field means the default, except that an empty text is a text. */
function read(control: Control, text: string): { value: unknown } | undefined {
  if (control === 'text') return { value: text }
  if (!text.trim()) return { value: undefined }
  if (control === 'lines') return { value: text.split('\n').flatMap((line) => line.trim() || []) }
  const value = control === 'number' ? Number(text) : parseJson(text)
  return value === undefined || Number.isNaN(value) ? undefined : { value }
}

/** Shown in an empty JSON field, by the name of its option. */
const SAMPLES: Record<string, unknown> = {
  rules: [{ id: 'cure', side: 'answer', flag: 'medical_claim', match: ['cures'] }],
  custom: [{ kind: 'client_id', pattern: 'C\\d{8}' }],
  examples: [{ text: 'Double my money by Friday', side: 'question', flag: 'high_risk_investment_request' }],
  fields: { name: ['khxm'] },
  prices: { mock: { input: 3, cachedInput: 0.3, output: 15 } },
  tools: [{ name: 'placeOrder', argument: 'qty', operator: '>', value: 100 }],
}

interface TypedFieldProps {
  spec: Pick<FieldSpec, 'name' | 'fallback'> & { control: Control }
  label: ReactNode
  value: unknown
  apply: Apply
}

/**
 * A field that applies what is typed as soon as it is valid. Text that is not valid brings back the value from
 * before the typing began: on the way to "-1" the field was empty, which nobody meant to apply.
 */
export function TypedField({ spec: { name, control, fallback }, label, value, apply }: TypedFieldProps) {
  const t = useWords(words)
  const [draft, setDraft] = useState<{ text: string; error?: string; before: unknown }>()
  const change = ({ value: text, validity }: HTMLInputElement | HTMLTextAreaElement) => {
    const before = draft ? draft.before : value
    const parsed = validity.badInput ? undefined : read(control, text)
    const problem = parsed && apply(parsed.value)
    const unread = control === 'number' ? t.badNumber : t.badJson
    const error = parsed ? problem && t.refused(problem) : unread
    if (error && value !== before) apply(before)
    setDraft({ text, error, before })
  }
  const input = {
    value: draft?.text ?? WRITE[control](value ?? fallback),
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => change(event.target),
    onBlur: () => !draft?.error && setDraft(undefined),
  }
  return (
    <Field
      label={label}
      hint={control === 'lines' || control === 'json' ? t[control] : undefined}
      error={draft?.error}
    >
      {(props) =>
        control === 'number' ? (
          <input
            {...props}
            {...input}
            type="number"
            step="any"
            placeholder={String(fallback ?? (name.startsWith('reserve') ? '' : t.none))}
          />
        ) : (
          <textarea
            {...props}
            {...input}
            rows={control === 'lines' ? 2 : 3}
            spellCheck={false}
            data-code={control === 'json' || undefined}
            placeholder={control === 'json' ? JSON.stringify(SAMPLES[name]) : undefined}
          />
        )
      }
    </Field>
  )
}
