import type { BuiltInName, LayerJson } from '@stockpilot/hooks/stack'
import {
  Activity,
  Anchor,
  CalendarClock,
  ClipboardList,
  Code,
  Database,
  EyeOff,
  Gauge,
  type LucideIcon,
  MailWarning,
  RotateCw,
  ScrollText,
  ShieldCheck,
  Split,
  Timer,
  UserCheck,
  Wallet,
} from 'lucide-react'
import { BACKUP_MODEL } from './assistant'

export const GROUPS = ['guards', 'limits', 'resilience', 'records'] as const

interface Entry {
  icon: LucideIcon
  group: (typeof GROUPS)[number]
  /** It has a `beforeAgent` hook, which matters to the order of a stack. */
  atEntry?: boolean
  /** The options that the layer starts with, where it needs some or its defaults would never show at work. */
  options?: LayerJson['options']
}

export const CATALOG: Record<BuiltInName, Entry> = {
  guardrail: { icon: ShieldCheck, group: 'guards', atEntry: true },
  pii: { icon: EyeOff, group: 'guards', atEntry: true },
  grounding: { icon: Anchor, group: 'guards' },
  untrusted: {
    icon: MailWarning,
    group: 'guards',
    options: { from: ['getNews', 'readArticle'], allow: ['getQuote'] },
  },
  approval: { icon: UserCheck, group: 'guards', options: { tools: ['placeOrder'] } },
  rateLimit: { icon: Gauge, group: 'limits', atEntry: true },
  budget: { icon: Wallet, group: 'limits' },
  quota: { icon: CalendarClock, group: 'limits', options: { maxModelCalls: 40, periodSeconds: 60 } },
  retry: { icon: RotateCw, group: 'resilience' },
  fallback: { icon: Split, group: 'resilience', options: { models: [BACKUP_MODEL] } },
  timeout: { icon: Timer, group: 'resilience', options: { startSeconds: 3 } },
  cache: { icon: Database, group: 'resilience' },
  logging: { icon: ScrollText, group: 'records', atEntry: true },
  trace: { icon: Activity, group: 'records' },
  audit: { icon: ClipboardList, group: 'records', atEntry: true },
}

export const isBuiltIn = (use: string): use is BuiltInName => Object.hasOwn(CATALOG, use)

export const iconOf = (use: string): LucideIcon => (isBuiltIn(use) ? CATALOG[use].icon : Code)

export function startingLayer(use: string): LayerJson {
  const options = isBuiltIn(use) && CATALOG[use].options
  return options ? { use, options } : { use }
}
