import { type ReactNode, useId } from 'react'

interface ControlProps {
  id: string
  className: string
  'aria-describedby': string
  'aria-invalid': boolean
}

interface FieldProps {
  label: ReactNode
  hint?: ReactNode
  error?: string
  /** Draws the control: spread the argument on an `input`, `select` or `textarea`. */
  children(control: ControlProps): ReactNode
}

export function Field({ label, hint, error, children }: FieldProps) {
  const id = useId()
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, className: 'input', 'aria-describedby': `${id}-note`, 'aria-invalid': !!error })}
      <p
        id={`${id}-note`}
        className={error ? 'field-error' : 'muted small'}
        role={error ? 'alert' : undefined}
      >
        {error ?? hint}
      </p>
    </div>
  )
}
