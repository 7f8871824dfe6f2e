import type { Recording } from '@stockpilot/devtools/recording'
import { createReplay, openRecording } from '@stockpilot/devtools/viewer'
import type { ApprovalDecision, Message, ToolCall, Trace } from '@stockpilot/hooks'
import { create } from 'zustand'
import type { SourceProblem } from '../../shared/runner/protocol'
import type { Settings } from '../../shared/stack/settings'
import type { Workbench } from '../../shared/stack/store'

/** A run made in this tab also has the stack that it ran through. */
export interface Run extends Partial<Workbench> {
  recording: Recording
  /** Absent for an imported trace. */
  settings?: Settings
  /** The run with its personal data masked. Only this is ever stored or exported. */
  redacted?: Trace
  logLines?: string[]
  /** The turns of the conversation before this one. */
  earlier?: Run[]
  /** The conversation to go on with. */
  messages?: Message[]
}

/** Why the latest run could not start, or could not end by itself. */
type RunProblem =
  | { type: 'unusable'; layer: string; problem: SourceProblem }
  | { type: 'frozen'; layer?: string }
  | { type: 'unavailable' }

export const PANEL_NAMES = ['chat', 'stream', 'events', 'log', 'history'] as const

export type Panel = (typeof PANEL_NAMES)[number]

interface Session {
  /** The open tab under the timeline. */
  panel: Panel
  /** What is in the query box. It is never stored: it may hold personal data. */
  draft: string
  /** The newest turn of the conversation. */
  latest?: Run
  /** The run on the timeline. */
  shown?: Run
  pinned?: Run
  comparing?: boolean
  /** Set while a run, or a series of them, is under way. */
  task?: { controller: AbortController; done: Promise<unknown> }
  problem?: RunProblem
  approval?: { call: ToolCall; decide(decision: ApprovalDecision): void }[]
}

export const useSession = create<Session>(() => ({ draft: '', panel: 'chat' }))

/** The Build screen's replay. */
export const buildReplay = createReplay()

export const runIdOf = (run: Run | undefined) => run?.recording.trace.runId

export function showRun(run: Run | undefined, reveal = false): void {
  useSession.setState({ shown: run })
  openRecording(buildReplay, run?.recording, reveal)
}

export function startConversation(): void {
  useSession.setState({ latest: undefined, problem: undefined })
  showRun(undefined)
}
