import { endBy, type Recording } from '../recording/recording'
import type { Span } from '../recording/span'

export interface StageProps {
  recording: Recording
  /** The `seq` of the last event to take into account. */
  until: number
  onSelect(span: Span): void
}

export const hasEnded = ({ recording, until }: StageProps) => !!endBy(recording, until)
