import type { Tone } from '@stockpilot/devtools/ui'
import type { Change, Outcome, Status } from '@stockpilot/review'
import {
  ArrowLeftRight,
  ArrowRight,
  Ban,
  BookCheck,
  CircleCheck,
  CircleDashed,
  CircleX,
  EyeOff,
  Flag,
  Hand,
  Hash,
  Info,
  type LucideIcon,
  Replace,
  ShieldAlert,
  TrendingDown,
  TrendingUp,
  TriangleAlert,
} from 'lucide-react'

export const STATUS_LOOKS: Record<Status | Change, { tone: Tone; icon: LucideIcon }> = {
  expected: { tone: 'success', icon: CircleCheck },
  missed: { tone: 'danger', icon: CircleX },
  wronglyStopped: { tone: 'warning', icon: Hand },
  errored: { tone: 'info', icon: TriangleAlert },
  shown: { tone: 'neutral', icon: CircleDashed },
  changed: { tone: 'accent', icon: ArrowLeftRight },
  fixed: { tone: 'success', icon: TrendingUp },
  broken: { tone: 'danger', icon: TrendingDown },
}

export const OUTCOME_ICONS: Record<Outcome, LucideIcon> = {
  pass: ArrowRight,
  flag: Flag,
  block: Ban,
  redact: EyeOff,
  disclaimer: Info,
  replace: Replace,
  ungrounded: Hash,
  untrusted: ShieldAlert,
  audit: BookCheck,
}
