import type {
  ApprovalDecision,
  Message,
  ModelPart,
  ModelRequest,
  ToolCall,
  Trace,
  TraceEvent,
} from '@stockpilot/hooks'
import type { LayerShape } from '../stack/check'
import type { MockSettings } from '../stack/settings'
import type { Workbench } from '../stack/store'

/** All that decides a run. */
export interface Job extends Workbench {
  messages: Message[]
  userId: string
  role: string
  mock: MockSettings
  /** The id of a real model that the page will call. Its address and key never reach the worker. */
  realModel?: string
  /** Every `cache` layer forgets its answers first. */
  emptyCache?: boolean
}

export type ProblemCode =
  'importByName' | 'otherPackage' | 'namedExport' | 'noExport' | 'notMiddleware' | 'unknownHook' | 'noCode'

/** What is wrong with a layer that the user wrote. `line` counts from 1 and `column` from 0. */
export interface SourceProblem {
  message: string
  /** Set where the playground has its own words for it. */
  code?: ProblemCode
  /** The name that the problem is about. */
  subject?: string
  line?: number
  column?: number
}

export interface JobResult {
  /** The run with its personal data masked, fit to store and to export. */
  redacted?: Trace
  /** What was asked, with invented values for its personal data, so that a stored run can be asked again. */
  standIns?: Message[]
  /** The conversation to go on with, after a success. */
  messages?: Message[]
  logLines: string[]
}

export interface ModelFailure {
  message: string
  status?: number
  retryAfter?: string
  /** The provider's own code, by which `retry` tells an empty account from a busy server. */
  code?: string
}

export type ToWorker =
  | { type: 'ping' }
  | { type: 'run'; job: Job }
  | { type: 'stop' }
  | { type: 'probe'; source: string }
  | { type: 'decision'; id: number; decision: ApprovalDecision }
  /** With neither a part nor a failure, the model's stream has ended. */
  | { type: 'model-part'; id: number; part?: ModelPart; failure?: ModelFailure }

export type FromWorker =
  | { type: 'pong' }
  | { type: 'events'; runId: string; events: TraceEvent[] }
  | { type: 'done'; result: JobResult }
  /** The stack could not be made, so nothing ran. */
  | { type: 'unusable'; layer?: string; problem: SourceProblem }
  | { type: 'probed'; shape?: LayerShape; problem?: SourceProblem }
  | { type: 'ask'; id: number; call: ToolCall }
  | { type: 'model-request'; id: number; request: Omit<ModelRequest, 'model'> }
  /** The question or model call with this id is no longer wanted. */
  | { type: 'withdrawn'; id: number }

export type Post = (message: FromWorker) => void
