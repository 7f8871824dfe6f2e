import type { BuiltInName, LayerJson } from '@stockpilot/hooks/stack'
import {
  Activity,
  CalendarClock,
  Code,
  Database,
  EyeOff,
  Gauge,
  type LucideIcon,
  RotateCw,
  ScrollText,
  ShieldCheck,
  Split,
  Timer,
  UserCheck,
  Wallet,
} from 'lucide-react'
import { BACKUP_MODEL } from './assistant'

interface Entry {
  icon: LucideIcon
  /** It has a `beforeAgent` hook, which matters to the order of a stack. */
  atEntry?: boolean
  /** The options that the layer starts with, where it needs some or its defaults would never show at work. */
  options?: LayerJson['options']
}

export const CATALOG: Record<BuiltInName, Entry> = {
  logging: { icon: ScrollText, atEntry: true },
  rateLimit: { icon: Gauge, atEntry: true },
  guardrail: { icon: ShieldCheck, atEntry: true },
  pii: { icon: EyeOff, atEntry: true },
  budget: { icon: Wallet },
  trace: { icon: Activity },
  cache: { icon: Database },
  retry: { icon: RotateCw },
  fallback: { icon: Split, options: { models: [BACKUP_MODEL] } },
  timeout: { icon: Timer, options: { startSeconds: 3 } },
  quota: { icon: CalendarClock, options: { maxModelCalls: 40, periodSeconds: 60 } },
  approval: { icon: UserCheck, options: { tools: ['placeOrder'] } },
}

export const isBuiltIn = (use: string): use is BuiltInName => Object.hasOwn(CATALOG, use)

export const iconOf = (use: string): LucideIcon => (isBuiltIn(use) ? CATALOG[use].icon : Code)

export function startingLayer(use: string): LayerJson {
  const options = isBuiltIn(use) && CATALOG[use].options
  return options ? { use, options } : { use }
}
