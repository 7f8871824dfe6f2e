import type { NoteDetail } from '@stockpilot/hooks'
import { type Recording, spansOf } from '../recording/recording'

type MeterName = 'calls' | 'toolCalls' | 'tokens' | 'cost' | 'chars'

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

/** What a run has spent by the event `until`: as its budget counted it or, without one, as the events show. */
export function metersOf(
  recording: Recording,
  notes: ReturnType<typeof budgetNotes>,
  until: number,
): Meter[] {
  const attempts = spansOf(recording, 'model', until)
  const usages = attempts.flatMap(({ end }) => (end && end.seq <= until && end.usage) || [])
  const observed: Partial<Record<MeterName, number>> = {
    calls: attempts.length,
    toolCalls: spansOf(recording, 'tool', until).length,
    tokens: usages.reduce(
      (sum, { inputTokens = 0, outputTokens = 0 }) => sum + inputTokens + outputTokens,
      0,
    ),
  }
  return (Object.keys(LIMITS) as MeterName[]).map((name) => {
    const counted = notes.findLast(({ seq, note }) => seq <= until && name in note)?.note
    const limit = numberIn(notes.findLast(({ note }) => LIMITS[name] in note)?.note, LIMITS[name])
    const used = numberIn(counted, name) ?? observed[name]
    // A budget with no prices reports a cost of 0, which is no measurement.
    return { name, limit, used: name === 'cost' && !used && limit === undefined ? undefined : used }
  })
}
