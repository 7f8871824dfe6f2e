import { Button, useWords } from '@stockpilot/devtools/ui'
import { Trash2 } from 'lucide-react'
import { useState } from 'react'
import { words } from './words'

/** Deletes on the second press. The second half of a double click does not count as one. */
export function DeleteButton({ label, onDelete }: { label: string; onDelete(): void }) {
  const t = useWords(words)
  const [asked, setAsked] = useState(false)
  return (
    <Button
      variant="danger"
      className="review-delete"
      icon={Trash2}
      onClick={(event) => (asked && event.detail < 2 ? onDelete() : setAsked(true))}
      onBlur={() => setAsked(false)}
    >
      {asked ? t.pressAgain : label}
    </Button>
  )
}
