import {
  Ban,
  Check,
  CornerUpLeft,
  Ellipsis,
  Flag,
  type LucideIcon,
  Pencil,
  RotateCw,
  Square,
  TimerOff,
  UserCheck,
  X,
  Zap,
} from 'lucide-react'
import { type Status, statusOf, triesOf } from '../recording/outcome'
import type { Span } from '../recording/span'
import { Badge, type Tone } from '../ui/badge'
import { useWords } from '../ui/language'
import { words } from './words'

export const LOOKS: Record<Status, { icon: LucideIcon; tone: Tone }> = {
  passed: { icon: Check, tone: 'neutral' },
  changed: { icon: Pencil, tone: 'info' },
  flagged: { icon: Flag, tone: 'warning' },
  blocked: { icon: Ban, tone: 'danger' },
  'answered-early': { icon: Zap, tone: 'success' },
  failed: { icon: X, tone: 'danger' },
  'timed-out': { icon: TimerOff, tone: 'danger' },
  cancelled: { icon: Square, tone: 'neutral' },
  approved: { icon: UserCheck, tone: 'success' },
  relayed: { icon: CornerUpLeft, tone: 'neutral' },
  running: { icon: Ellipsis, tone: 'accent' },
}

/** How a span ended, as an icon, a tone and a word. A wrap that tried more than once says so. */
export function useLook(span: Span) {
  const t = useWords(words)
  const status = statusOf(span)
  const tries = span.kind === 'hook' ? triesOf(span) : 1
  return (status === 'passed' || status === 'relayed') && tries > 1
    ? { icon: RotateCw, tone: (status === 'passed' ? 'accent' : 'danger') as Tone, word: t.tries(tries) }
    : { ...LOOKS[status], word: t.statuses[status] }
}

export function StatusBadge({ span }: { span: Span }) {
  const { word, ...look } = useLook(span)
  return <Badge {...look}>{word}</Badge>
}

export function StatusIcon({ span }: { span: Span }) {
  const { icon: Icon, tone, word } = useLook(span)
  return (
    <span className="status-icon" data-tone={tone} title={word}>
      <Icon aria-hidden />
      <span className="visually-hidden">{word}: </span>
    </span>
  )
}

const LEGEND = ['passed', 'changed', 'flagged', 'blocked', 'answered-early', 'failed'] as const

export function Legend() {
  const t = useWords(words)
  return (
    <p className="legend" aria-hidden>
      {LEGEND.map((status) => (
        <Badge key={status} {...LOOKS[status]}>
          {t.statuses[status]}
        </Badge>
      ))}
    </p>
  )
}
