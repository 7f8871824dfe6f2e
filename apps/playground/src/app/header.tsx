import { Button, IconButton, Tabs, useLanguage, useWords } from '@stockpilot/devtools/ui'
import { Languages, Moon, Sun } from 'lucide-react'
import { PresetPicker } from '../build/lessons/lesson'
import { useMedia } from '../shared/ui/use-media'
import { usePreferences } from './preferences'
import { useScreen } from './screen'
import { ShareButtons } from './share-buttons'
import { words } from './words'

export function Header({ panel }: { /** The id of the screen's tab panel. */ panel: string }) {
  const t = useWords(words)
  const { screen } = useScreen()
  const otherLanguage = useLanguage() === 'en' ? 'zh' : 'en'
  const systemTheme = useMedia('(prefers-color-scheme: dark)') ? 'dark' : 'light'
  const otherTheme = (usePreferences(({ theme }) => theme) ?? systemTheme) === 'dark' ? 'light' : 'dark'
  return (
    <header className="header">
      <h1 className="row">
        <img src={`${import.meta.env.BASE_URL}icon.svg`} alt="" width={22} height={22} />
        <span>
          StockPilot <span className="muted">Hooks</span>
        </span>
      </h1>
      <Tabs
        label={t.screens}
        panel={panel}
        options={t.tabs}
        value={screen}
        onChange={(screen) => useScreen.setState({ screen })}
      />
      {screen === 'build' && <PresetPicker />}
      <div className="header-tools">
        <Button
          variant="ghost"
          icon={Languages}
          lang={otherLanguage}
          onClick={() => usePreferences.setState({ language: otherLanguage })}
        >
          <span className="header-label">{t.otherLanguage}</span>
        </Button>
        <IconButton
          icon={otherTheme === 'dark' ? Moon : Sun}
          label={t.themes[otherTheme]}
          // Back at the system's theme, the page follows the system again.
          onClick={() =>
            usePreferences.setState({ theme: otherTheme === systemTheme ? undefined : otherTheme })
          }
        />
        {screen === 'build' && <ShareButtons />}
      </div>
    </header>
  )
}
