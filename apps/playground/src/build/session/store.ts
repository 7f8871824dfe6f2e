import type { Recording } from '@stockpilot/devtools/recording'
import { createReplay, openRecording } from '@stockpilot/devtools/viewer'
import type { ApprovalDecision, Message, ToolCall, Trace } from '@stockpilot/hooks'
import { create } from 'zustand'
import type { SourceProblem } from '../../shared/runner/protocol'
import type { Settings } from '../../shared/stack/settings'
import type { Workbench } from '../../shared/stack/store'

/** All that a run was asked with. */
export interface Question {
  /** Names its place in a chat. Asked again, it takes the same place. */
  turn: string
  messages: Message[]
  settings: Settings
  /** Whether it goes to the user's endpoint, and not to the mock. */
  usesEndpoint?: boolean
  /** It came from an example, a preset or a link, so nobody typed it here. */
  isDemo?: boolean
}

/** A run made in this tab also has the stack that it ran through. */
export interface Run extends Partial<Workbench> {
  recording: Recording
  /** Where it came from, if it was not made in this tab. Its recording is then already masked. */
  origin?: 'history' | 'file'
  /** Absent if it cannot be asked again. */
  question?: Question
  /** The run with its personal data masked. Only this is ever stored or exported. */
  redacted?: Trace
  logLines?: string[]
  /** The conversation to go on with. */
  messages?: Message[]
}

/** Why the latest run could not start, or could not end by itself. */
type RunProblem =
  | { type: 'unusable'; layer?: string; problem: SourceProblem }
  | { type: 'frozen'; layer?: string }
  | { type: 'unavailable' }

export const PANEL_NAMES = ['events', 'stream', 'log', 'history'] as const

export type Panel = (typeof PANEL_NAMES)[number]

interface Session {
  /** The tab under the timeline that the user has opened. */
  panel?: Panel
  /** What is in the query box. It is never stored: it may hold personal data. */
  draft: string
  /** What was last sent from it. */
  lastSent?: string
  /** The turns of the open chat. */
  chat: Run[]
  /** The chats that were left, oldest first. */
  earlierChats: Run[][]
  /** The run on the timeline. */
  shown?: Run
  pinned?: Run
  comparing?: boolean
  /** Set while a run, or a series of them, is under way. */
  task?: { controller: AbortController; done: Promise<unknown> }
  problem?: RunProblem
  approval?: { call: ToolCall; decide(decision: ApprovalDecision): void }[]
}

export const useSession = create<Session>(() => ({ draft: '', chat: [], earlierChats: [] }))

/** The Build screen's replay. */
export const buildReplay = createReplay()

export const runIdOf = (run: Run | undefined) => run?.recording.trace.runId

/** Puts a run on the timeline: at its end or, with `reveal`, at its start and moving. */
export function showRun(run: Run | undefined, { reveal = false } = {}): void {
  useSession.setState({ shown: run })
  openRecording(buildReplay, run?.recording, { reveal })
}
