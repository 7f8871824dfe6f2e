import { Button, useLanguage } from '@stockpilot/devtools/ui'
import { examplesOf, type Lesson, type Lessons, ruleName } from '@stockpilot/review'
import { GraduationCap } from 'lucide-react'
import { useState } from 'react'
import { flagsBySide } from '../../shared/stack/flags'
import { toast } from '../../shared/ui/toast'
import { attempt } from '../attempt'
import { teach } from '../rules/options'
import { words } from '../words'

const OPTION_CHARACTERS = 90

function TeachButton({ lessons }: { lessons: Lessons }) {
  const t = words[useLanguage()]
  function teachThem() {
    teach(examplesOf(lessons))
    toast(t.taughtToast)
  }
  return (
    <Button variant="primary" icon={GraduationCap} title={t.teachMeans} onClick={attempt(teachThem)}>
      {t.teach}
    </Button>
  )
}

/** A miss is taught by one sentence. The guardrail's best guess comes chosen, and may be changed. */
function TeachMiss({ sentences }: Lessons) {
  const language = useLanguage()
  const t = words[language]
  const [choice, setChoice] = useState<{ place?: number; flag?: string }>({})
  const { place = sentences.findIndex(({ isSuggested }) => isSuggested) } = choice
  const sentence = (sentences[place] ?? sentences[0]) as Lesson
  const { flag = sentence.flag } = choice
  const options = sentences.map(({ text }, value) => ({ value, text: text.slice(0, OPTION_CHARACTERS) }))
  return (
    <div className="review-teach">
      <select
        className="input"
        aria-label={t.sentenceToTeach}
        title={sentence.text}
        value={place}
        onChange={({ target }) => setChoice({ place: Number(target.value) })}
      >
        {options.map(({ value, text }) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
      <select
        className="input grow"
        aria-label={t.teachAs}
        value={flag}
        onChange={({ target }) => setChoice({ place, flag: target.value })}
      >
        {flagsBySide[sentence.side].map((name) => (
          <option key={name} value={name}>
            {t.as(ruleName(name, language))}
          </option>
        ))}
      </select>
      <TeachButton lessons={{ areHarmless: false, sentences: [{ ...sentence, flag, isSuggested: true }] }} />
    </div>
  )
}

/** Offers to teach the guardrail from a row that it got wrong, showing what would be taught. */
export function TeachBox({ lessons }: { lessons: Lessons }) {
  const language = useLanguage()
  if (!lessons.areHarmless) return <TeachMiss {...lessons} />
  const texts = examplesOf(lessons).map(({ text }) => `“${text}”`)
  return (
    <div className="review-teach">
      <p className="review-note small">{texts.join(' ')}</p>
      <span className="grow small">{words[language].as(ruleName('harmless', language))}</span>
      <TeachButton lessons={lessons} />
    </div>
  )
}
