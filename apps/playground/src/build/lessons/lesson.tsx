import './lessons.css'
import { Button, IconButton, useLanguage, useWords } from '@stockpilot/devtools/ui'
import type { Language } from '@stockpilot/hooks'
import { Lightbulb, X } from 'lucide-react'
import type { KeyboardEvent, ReactNode } from 'react'
import { create } from 'zustand'
import { DEFAULT_SETTINGS, useSettings } from '../../shared/stack/settings'
import { replaceStack, type Step, useStack } from '../../shared/stack/store'
import { canRerun, demonstrate, rerunAndCompare } from '../session/actions'
import { type Run, showRun, useSession } from '../session/store'
import { PRESETS, type Preset, type PresetName } from './presets'
import { words } from './words'

/** The open lesson, the step of Undo that opened it, and its run once that has ended. */
const useLesson = create<{ name?: PresetName; step?: Step; run?: Run }>(() => ({}))

async function open(name: PresetName, language: Language): Promise<void> {
  const { layers, query, mock, lead, panel }: Preset = PRESETS[name]
  const settings = { ...DEFAULT_SETTINGS, mock: { ...DEFAULT_SETTINGS.mock, ...mock } }
  replaceStack({ version: 1, layers }, settings)
  useSession.setState({ panel, pinned: undefined })
  useLesson.setState({ name, step: useStack.getState().past.at(-1), run: undefined })
  showRun(undefined)
  const run = await demonstrate({ query: query[language], settings, lead, fresh: true })
  useLesson.setState((lesson) => (lesson.name === name ? { run } : {}))
}

export const closeLesson = () => useLesson.setState({ name: undefined, run: undefined })

/** The name of the open lesson. Undoing its preset closes it. */
function useLessonName(): PresetName | undefined {
  const { name, step } = useLesson()
  return useStack(({ past }) => past.includes(step as Step)) ? name : undefined
}

/** On a closed list these keys would choose, and so replace the stack, at each press. They open the list instead. */
function openOnKey(event: KeyboardEvent<HTMLSelectElement>): void {
  const list = event.currentTarget
  const chooses = /^(Arrow|Page|Home$|End$|\S$)/.test(event.key) && !event.ctrlKey && !event.metaKey
  // Safari has no `showPicker`, and opens the list by itself.
  if (!chooses || !list.showPicker) return
  event.preventDefault()
  list.showPicker()
}

/** Opens a preset: a stack, a question and the one thing that they teach. Undo brings the user's stack back. */
export function PresetPicker() {
  const t = useWords(words)
  const language = useLanguage()
  const name = useLessonName()
  return (
    <select
      className="input preset-picker"
      aria-label={t.preset}
      value={name ?? ''}
      onKeyDown={openOnKey}
      onChange={(event) => open(event.target.value as PresetName, language)}
    >
      <option value="" disabled>
        {t.preset}…
      </option>
      {Object.entries(t.lessons).map(([value, { title }]) => (
        <option key={value} value={value}>
          {title}
        </option>
      ))}
    </select>
  )
}

/** The point of the open preset, or `otherwise` if none is open. */
export function Lesson({ otherwise }: { otherwise: ReactNode }) {
  const t = useWords(words)
  const name = useLessonName()
  const { run } = useLesson()
  const isBusy = useSession((state) => !!state.task)
  if (!name) return otherwise
  const { twist }: Preset = PRESETS[name]
  const applyTwist = () => {
    if (!twist || !canRerun(run)) return
    const changes = twist.role ? { role: twist.role } : {}
    const layers = twist.layers ?? useStack.getState().layers
    replaceStack({ version: 1, layers }, { ...useSettings.getState(), ...changes })
    closeLesson()
    rerunAndCompare(run, changes)
  }
  return (
    <div className="lesson board-notice card" data-tone="accent">
      <Lightbulb aria-hidden />
      <p role="note">{t.lessons[name].point}</p>
      {twist && (
        <Button disabled={!run || isBusy} onClick={applyTwist}>
          {t.lessons[name].twist}
        </Button>
      )}
      <IconButton icon={X} label={t.close} onClick={closeLesson} />
    </div>
  )
}
