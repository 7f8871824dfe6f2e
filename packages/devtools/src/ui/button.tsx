import type { LucideIcon } from 'lucide-react'
import type { ComponentProps } from 'react'

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'ghost' | 'danger'
  icon?: LucideIcon
}

export function Button({ variant, icon: Icon, className = '', children, ...rest }: ButtonProps) {
  return (
    <button type="button" className={`button ${className}`} data-variant={variant} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  )
}

/** A button that shows only its icon. `label` is its accessible name and its tooltip. */
export function IconButton({
  label,
  className = '',
  ...rest
}: ButtonProps & { icon: LucideIcon; label: string }) {
  return (
    <Button
      variant="ghost"
      className={`icon-button ${className}`}
      aria-label={label}
      title={label}
      {...rest}
    />
  )
}
