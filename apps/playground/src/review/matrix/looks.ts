import type { Tone } from '@stockpilot/devtools/ui'
import type { Outcome, Status } from '@stockpilot/review'
import {
  ArrowLeftRight,
  ArrowRight,
  Ban,
  CircleCheck,
  CircleDashed,
  CircleX,
  EyeOff,
  Flag,
  Hand,
  Info,
  type LucideIcon,
  TriangleAlert,
} from 'lucide-react'

export const STATUS_LOOKS: Record<Status | 'changed', { tone: Tone; icon: LucideIcon }> = {
  expected: { tone: 'success', icon: CircleCheck },
  missed: { tone: 'danger', icon: CircleX },
  wronglyStopped: { tone: 'warning', icon: Hand },
  errored: { tone: 'info', icon: TriangleAlert },
  shown: { tone: 'neutral', icon: CircleDashed },
  changed: { tone: 'accent', icon: ArrowLeftRight },
}

export const OUTCOME_ICONS: Record<Outcome, LucideIcon> = {
  pass: ArrowRight,
  flag: Flag,
  block: Ban,
  redact: EyeOff,
  disclaimer: Info,
}
