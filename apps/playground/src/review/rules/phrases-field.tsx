import { useWords } from '@stockpilot/devtools/ui'
import { wording } from '@stockpilot/review'
import { useState } from 'react'
import * as v from 'valibot'
import { Field } from '../../shared/ui/field'
import { type Settings, schema } from './options'
import { phrasesIn } from './phrases'
import { words } from './words'

export type PhraseKind = keyof Settings['phrases']

interface PhrasesFieldProps {
  kind: PhraseKind
  phrases: string[]
  onChange(phrases: string[]): void
}

/** Keeps what is typed, blank lines and all, for as long as it stands for the phrases in the stack. */
export function PhrasesField({ kind, phrases, onChange }: PhrasesFieldProps) {
  const t = useWords(words)
  const labels = useWords(wording).phrases
  const saved = phrases.join('\n')
  const [draft, setDraft] = useState<{ text: string; saved: string; kept: string[]; error?: string }>()
  const current = draft?.saved === saved ? draft : undefined
  const type = (text: string) => {
    const kept = current?.kept ?? phrases
    const typed = phrasesIn(text, kept)
    const issue = v.safeParse(schema, { phrases: { [kind]: typed } }).issues?.[0]
    setDraft(issue ? { text, saved, kept, error: t.badPhrase } : { text, kept, saved: typed.join('\n') })
    if (!issue && typed.join('\n') !== saved) onChange(typed)
  }
  const isReworded =
    phrases.length > 0 &&
    current?.text.split('\n').some((line) => line.trim() && !phrases.includes(line.trim()))
  return (
    <Field label={labels[kind]} error={current?.error} hint={isReworded && t.readAs(phrases)}>
      {(control) => (
        <textarea
          {...control}
          rows={1}
          placeholder={t.placeholders[kind]}
          value={current?.text ?? saved}
          onChange={(event) => type(event.target.value)}
        />
      )}
    </Field>
  )
}
