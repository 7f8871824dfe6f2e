import * as v from 'valibot'
import { type Problem, SuiteError } from '../suite/problems.js'
import { type Action, limits } from '../suite/suite.js'
import { groupNearDuplicates } from './near-duplicates.js'
import { addRow, type Draft, type Reading, startReading } from './reading.js'

const text = v.nullish(v.string())
const kinds = v.nullish(v.array(v.string()), [])

/** The part of an `AuditRecord` that a review uses. A database gives null for what the record left out. */
const recordSchema = v.object({
  version: v.literal(1),
  runId: v.string(),
  parentRunId: text,
  time: v.fallback(text, undefined),
  status: v.picklist(['success', 'refused', 'failed', 'cancelled', 'running']),
  role: text,
  question: v.string(),
  answer: v.string(),
  added: v.nullish(v.number(), 0),
  withheld: text,
  flags: v.array(
    v.object({ flag: v.string(), rule: text, side: v.nullish(v.picklist(['question', 'answer'])) }),
  ),
  actions: kinds,
  hidden: v.nullish(v.object({ question: kinds, tool: kinds, answer: kinds }), {}),
  tools: v.nullish(v.array(v.object({ approval: text })), []),
  error: v.nullish(v.object({ layer: text, rule: text, userMessage: text })),
})

type RunRecord = v.InferOutput<typeof recordSchema>

/** The layers that raise flags without a rule. Other such flags, as `answer_incomplete`, are no guard's doing. */
const FLAG_ACTIONS = new Map<string, Omit<Action, 'rule'>>([
  ['ungrounded_figure', { outcome: 'flag', layer: 'grounding', side: 'answer' }],
  ['untrusted_link', { outcome: 'flag', layer: 'untrusted', side: 'answer' }],
  ['untrusted_action', { outcome: 'block', layer: 'untrusted' }],
])

/** Whether the first of these keys in a text is a record's, and not a suite's. */
export const looksLikeRecords = (source: string) =>
  /[{,]\s*"(cases|runId)"\s*:/.exec(source.slice(0, 2 * limits.textCharacters))?.[1] === 'runId'

function actionsOf({ flags, actions, hidden, tools, error }: RunRecord): Action[] {
  const flagged = flags.flatMap(({ flag, rule, side }): Action[] => {
    const known = FLAG_ACTIONS.get(flag)
    if (known) return [{ ...known, rule: flag }]
    return rule ? [{ outcome: 'flag', layer: 'guardrail', rule, side: side ?? undefined }] : []
  })
  const last = flagged.findLast(({ layer }) => layer === 'guardrail')
  const stops: Action[] = []
  if (last && actions.includes('replaced')) stops.push({ ...last, outcome: 'replace' })
  if (error?.rule) {
    const { side = 'question' } = flagged.find(({ rule }) => rule === error.rule) ?? {}
    stops.push({ outcome: 'block', layer: error.layer ?? 'guardrail', rule: error.rule, side })
  }
  if (tools.some(({ approval }) => approval === 'rejected'))
    stops.push({ outcome: 'block', layer: 'approval', rule: 'approval' })
  const redacted = (['question', 'tool', 'answer'] as const).flatMap((side) =>
    hidden[side].map((rule): Action => ({ outcome: 'redact', layer: 'pii', rule, side })),
  )
  return [...flagged, ...redacted, ...stops]
}

/** An answer without what layers added to its end, and that ending. */
const bodyOf = ({ answer, added }: RunRecord) => answer.slice(0, answer.length - added)
const addedIn = ({ answer, added }: RunRecord) => answer.slice(answer.length - added)

function draftOf(record: RunRecord): Draft {
  const { runId, question, withheld, status, error, actions } = record
  const body = bodyOf(record)
  const added = addedIn(record)
  const isModels = status === 'success' && !actions.includes('replaced')
  const reply = withheld ?? (isModels ? body : '')
  const shown = [body, error?.userMessage].filter(Boolean).join('\n\n')
  // A run that failed, or that a limit refused, says nothing of what the guards make of its question.
  const wasJudged = status === 'success' || !!error?.rule
  return {
    // Short enough to say aloud, and enough to find the record by.
    id: /^run_(\w{8})/.exec(runId)?.[1] ?? runId,
    query: question,
    reply: wasJudged ? reply : body,
    role: record.role ?? undefined,
    recorded: wasJudged
      ? {
          time: record.time ?? undefined,
          actions: actionsOf(record),
          ...(shown !== reply && { shown }),
          ...(added && { added }),
          ...(actions.includes('disclaimer') && { hasDisclaimer: true }),
        }
      : undefined,
  }
}

/** One question's records, from a browser and its server or from before and after a tool, as one. */
function merged(earlier: RunRecord, later: RunRecord): RunRecord {
  const rank = ({ status, parentRunId }: RunRecord) => (status === 'running' ? 0 : parentRunId ? 1 : 2)
  const [main, other] = rank(earlier) > rank(later) ? [earlier, later] : [later, earlier]
  if (main.runId === other.runId) return main
  const hiddenIn = (side: keyof RunRecord['hidden']) => [
    ...new Set([...main.hidden[side], ...other.hidden[side]]),
  ]
  return {
    ...main,
    added: main.added + (bodyOf(main).endsWith(addedIn(other)) ? other.added : 0),
    withheld: main.withheld ?? other.withheld,
    flags: [...main.flags, ...other.flags],
    actions: [...main.actions, ...other.actions],
    hidden: { question: hiddenIn('question'), tool: hiddenIn('tool'), answer: hiddenIn('answer') },
    tools: [...main.tools, ...other.tools],
    error: main.error?.rule ? main.error : (other.error ?? main.error),
  }
}

function parseLine(line: string): RunRecord | Problem {
  try {
    // A logger may put its own time or level before the JSON.
    return checkRecord(JSON.parse(line.slice(Math.max(0, line.indexOf('{'))).replace(/,\s*$/, '')))
  } catch {
    return { code: 'bad-record', value: line }
  }
}

function checkRecord(json: unknown): RunRecord | Problem {
  const { issues, output } = v.safeParse(recordSchema, json, { abortEarly: true })
  if (!issues) return output
  const field = v.getDotPath(issues[0]) ?? ''
  return field === 'version' && typeof issues[0].input === 'number'
    ? { code: 'record-version', value: issues[0].received }
    : { code: 'record-field', value: field }
}

/** One entry for each line, or for each item if the text is one JSON list or one record over several lines. */
function entriesOf(source: string): (RunRecord | Problem | undefined)[] {
  try {
    return [JSON.parse(source)].flat().map(checkRecord)
  } catch {
    return source.split(/\r\n|[\r\n]/).map((line) => (line.trim() ? parseLine(line.trim()) : undefined))
  }
}

/** Makes a case of each run in `audit` records, with what the guards did at the time. */
export function readRecords(source: string, name: string): Reading {
  const reading = startReading(name)
  const runs = new Map<string, { line: number; record: RunRecord }>()
  for (const [index, entry] of entriesOf(source).entries()) {
    if (!entry) continue
    if ('code' in entry) addRow(reading, { line: index + 1 }, entry)
    else {
      const id = entry.parentRunId ?? entry.runId
      const { line = index + 1, record } = runs.get(id) ?? {}
      runs.set(id, { line, record: record ? merged(record, entry) : entry })
    }
    if (runs.size > limits.cases) throw new SuiteError({ code: 'too-many-cases' })
  }
  const asked = [...runs.values()].filter(({ record }) => record.question.trim())
  if (asked.length < runs.size)
    reading.notices.push({ code: 'no-question-records', value: String(runs.size - asked.length) })
  const groups = groupNearDuplicates(asked.map(({ record }) => record.question))
  for (const [place, { line, record }] of asked.entries()) {
    const draft = draftOf(record)
    if (draft.recorded) draft.recorded.group = asked[groups[place] as number]?.record.runId
    addRow(reading, { line }, draft)
  }
  return reading
}
