import type { NoteDetail } from '@stockpilot/hooks'
import { endBy, type Recording, spansOf } from '../recording/recording'

type MeterName = 'calls' | 'counted' | 'toolCalls' | 'tokens' | 'cost' | 'chars'

export interface Meter {
  name: MeterName
  /** Absent where nothing measured it. */
  used?: number
  limit?: number
}

const LIMITS = {
  calls: 'maxModelCalls',
  toolCalls: 'maxToolCalls',
  tokens: 'maxTokens',
  cost: 'maxCost',
  chars: 'maxContextChars',
}

const numberIn = (note: NoteDetail | undefined, fact: string) =>
  typeof note?.[fact] === 'number' ? note[fact] : undefined

/** The notes of the run's `budget` layers, with the `seq` from which each is known. */
export const budgetNotes = ({ trace }: Recording) =>
  trace.events.flatMap(({ seq, details = [] }) =>
    details.filter(({ code }) => code.startsWith('budget.')).map((note) => ({ seq, note })),
  )

/** Whether a finished run's budget counted another number of model calls than the timeline shows. */
function countsDiffer(recording: Recording, notes: ReturnType<typeof budgetNotes>): boolean {
  const counted = numberIn(notes.findLast(({ note }) => 'calls' in note)?.note, 'calls')
  return !!recording.end && counted !== undefined && counted !== spansOf(recording, 'model').length
}

/** What a run has spent by the event `until`: as its budget counted it or, without one, as the events show. */
export function metersOf(
  recording: Recording,
  notes: ReturnType<typeof budgetNotes>,
  until: number,
): Meter[] {
  const attempts = spansOf(recording, 'model', until)
  const usages = attempts.flatMap((attempt) => endBy(attempt, until)?.usage ?? [])
  const observed: Partial<Record<MeterName, number>> = {
    calls: attempts.length,
    toolCalls: spansOf(recording, 'tool', until).length,
    tokens: usages.reduce(
      (sum, { inputTokens = 0, outputTokens = 0 }) => sum + inputTokens + outputTokens,
      0,
    ),
  }
  return (Object.keys(LIMITS) as (keyof typeof LIMITS)[]).flatMap((name): Meter[] => {
    const latest = notes.findLast(({ seq, note }) => seq <= until && name in note)?.note
    const limit = numberIn(notes.findLast(({ note }) => LIMITS[name] in note)?.note, LIMITS[name])
    const used = numberIn(latest, name) ?? observed[name]
    // A budget above a retry counts several tries as one, and one above a cache counts a hit. Both figures show.
    if (name === 'calls' && countsDiffer(recording, notes))
      return [
        { name, used: attempts.length },
        { name: 'counted', used, limit },
      ]
    // A budget with no prices reports a cost of 0, which is no measurement.
    return [{ name, limit, used: name === 'cost' && !used && limit === undefined ? undefined : used }]
  })
}
