import './lessons.css'
import { Button, IconButton, useLanguage, useWords } from '@stockpilot/devtools/ui'
import type { Language } from '@stockpilot/hooks'
import { Lightbulb, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { create } from 'zustand'
import { DEFAULT_SETTINGS, useSettings } from '../../shared/stack/settings'
import { replaceStack } from '../../shared/stack/store'
import { demonstrate, rerunAndCompare } from '../session/actions'
import { type Run, startConversation, useSession } from '../session/store'
import { PRESETS, type Preset, type PresetName } from './presets'
import { words } from './words'

/** The open lesson, and its run once that has ended. */
const useLesson = create<{ name?: PresetName; run?: Run }>(() => ({}))

async function open(name: PresetName, language: Language): Promise<void> {
  const { layers, query, mock, lead, panel = 'chat' }: Preset = PRESETS[name]
  const settings = { ...DEFAULT_SETTINGS, mock: { ...DEFAULT_SETTINGS.mock, ...mock } }
  replaceStack({ version: 1, layers })
  useSettings.setState(settings)
  useSession.setState({ panel, pinned: undefined })
  useLesson.setState({ name, run: undefined })
  startConversation()
  const run = await demonstrate({ query: query[language], settings, lead, fresh: true })
  useLesson.setState((lesson) => (lesson.name === name ? { run } : {}))
}

export const closeLesson = () => useLesson.setState({ name: undefined, run: undefined })

/** Opens a preset: a stack, a question and the one thing that they teach. Undo brings the user's stack back. */
export function PresetPicker() {
  const t = useWords(words)
  const language = useLanguage()
  const name = useLesson((lesson) => lesson.name)
  return (
    <select
      className="input preset-picker"
      aria-label={t.preset}
      value={name ?? ''}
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
  const { name, run } = useLesson()
  const isBusy = useSession((state) => !!state.task)
  if (!name) return otherwise
  const { twist }: Preset = PRESETS[name]
  const applyTwist = () => {
    if (!twist || !run) return
    if (twist.layers) replaceStack({ version: 1, layers: twist.layers })
    if (twist.role) useSettings.setState({ role: twist.role })
    closeLesson()
    rerunAndCompare(run, twist.role ? { role: twist.role } : {})
  }
  return (
    <div className="lesson board-notice" data-tone="accent">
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
