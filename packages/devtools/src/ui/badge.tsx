import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'

/** Set as `data-tone` on any element, a tone gives it the tokens `--tone` and `--tone-soft`. */
export type Tone = 'neutral' | 'accent' | 'info' | 'success' | 'warning' | 'danger'

interface BadgeProps {
  tone?: Tone
  icon?: LucideIcon
  children: ReactNode
}

export function Badge({ tone = 'neutral', icon: Icon, children }: BadgeProps) {
  return (
    <span className="badge" data-tone={tone}>
      {Icon && <Icon aria-hidden />}
      {children}
    </span>
  )
}
