import type { RunOutcome } from '../../core/middleware.js'
import type { FinishReason, Usage } from '../../core/model.js'
import type { ErrorFacts } from '../error-facts.js'

/** A flag, and what raised it. A flag that two rules raised is listed twice. */
export interface AuditFlag {
  flag: string
  rule?: string
  side?: 'question' | 'answer'
  /** The highest score that the rule gave, from 0 to 1. */
  score?: number
}

export interface AuditToolCall {
  name: string
  /** The arguments that ran or, if the call did not run, those that the model asked for. */
  input: unknown
  /** `starting` is about to run. `unfinished` was started and gave no result, so it may have taken effect. */
  outcome: 'ok' | 'failed' | 'not-run' | 'starting' | 'unfinished'
  /** If the call needed a yes. `failed`: asking did. `unavailable`: there was nobody to ask. `pending`: the run paused. */
  approval?: 'approved' | 'edited' | 'rejected' | 'failed' | 'unavailable' | 'pending'
  approver?: string
}

/** What was asked, shown and done in one run. It is plain JSON, redacted, and leaves out what is empty. */
export interface AuditRecord {
  version: 1
  runId: string
  /** On a server, the `runId` of the browser's run that called it. */
  parentRunId?: string
  /** When the run started, in ISO 8601. */
  time: string
  durationMs: number
  /** `running` is the record before a tool in `requireBefore`. The run's last record replaces it. */
  status: RunOutcome['status'] | 'running'
  userId?: string
  role?: string
  question: string
  /** What the reader was shown. After a refusal or a failure, the part that had reached them. */
  answer: string
  /** How many characters at the end of `answer` layers added, as a disclaimer. */
  added?: number
  /** What layers added beside a JSON answer. */
  appended?: string
  /** The model's own answer, if a guard refused or replaced it. */
  withheld?: string
  flags: AuditFlag[]
  /** What the guardrail did about its flags. A refusal shows in `status` and `error`. */
  actions?: ('disclaimer' | 'replaced')[]
  /** The kinds of personal data that `pii` hid, by where it found them. `earlier` is earlier turns, `context` and the prompt. */
  hidden?: Partial<Record<'question' | 'earlier' | 'tool' | 'answer', string[]>>
  tools?: AuditToolCall[]
  /** The ids of the models that were called, in order. Empty if a cache answered. */
  models: string[]
  /** Absent while the run is under way, and if no model reported any. */
  usage?: Usage
  /** Present if the answer did not end of itself. */
  finishReason?: FinishReason
  metadata?: Record<string, unknown>
  error?: ErrorFacts & { rule?: string; userMessage?: string }
}
