import { type MarkedText, segmentsOf } from '@stockpilot/review'
import { Fragment } from 'react'

/** How much of a long stretch is kept on each side of its gap, in characters. */
const KEPT = 80
const SHOWN_SEGMENTS = 21

function shortened(text: string): string {
  if (text.length <= 2.5 * KEPT) return text
  // Neither end may be cut inside a character.
  return `${text.slice(0, KEPT)} … ${text.slice(-KEPT)}`.replace(/\p{Cs}/gu, '')
}

/** A text with its spans highlighted. `brief` shortens what lies between them, so that they stay in view. */
export function Marked({ text, brief }: { text: MarkedText; brief?: boolean }) {
  const segments = segmentsOf(text)
  const shown = brief ? segments.slice(0, SHOWN_SEGMENTS) : segments
  return (
    <>
      {shown.map(({ text, kind, start }) => {
        const words = brief ? shortened(text.replace(/\s*\n\s*/g, ' ')) : text
        return <Fragment key={start}>{kind ? <mark data-kind={kind}>{words}</mark> : words}</Fragment>
      })}
      {shown.length < segments.length && ' …'}
    </>
  )
}
