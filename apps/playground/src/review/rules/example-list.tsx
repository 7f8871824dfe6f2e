import { Badge, IconButton, useLanguage } from '@stockpilot/devtools/ui'
import { ruleName } from '@stockpilot/review'
import { X } from 'lucide-react'
import { attempt } from '../attempt'
import type { Settings } from './options'
import { words } from './words'

type Examples = Settings['examples']

/** What the guardrail has been taught, newest first. */
export function ExampleList({
  examples,
  onChange,
}: {
  examples: Examples
  onChange(examples: Examples): void
}) {
  const language = useLanguage()
  const t = words[language]
  if (!examples.length) return <p className="muted small">{t.noExamples}</p>
  return (
    <ul className="review-examples" aria-label={t.examples}>
      {examples.toReversed().map((example) => (
        <li key={`${example.side} ${example.flag} ${example.text}`}>
          <p className="grow small">
            <Badge tone={example.flag ? 'warning' : 'success'}>
              {ruleName(example.flag ?? 'harmless', language)}
            </Badge>{' '}
            {example.text}
          </p>
          <IconButton
            icon={X}
            label={t.removeExample}
            onClick={attempt(() => onChange(examples.filter((other) => other !== example)))}
          />
        </li>
      ))}
    </ul>
  )
}
