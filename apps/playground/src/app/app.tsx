import './app.css'
import { useLanguage, useWords } from '@stockpilot/devtools/ui'
import { lazy, Suspense, useId, useLayoutEffect } from 'react'
import { BuildScreen } from '../build/build-screen'
import { Toasts } from '../shared/ui/toast'
import { ErrorBoundary } from './error-boundary'
import { Header } from './header'
import { useFileDrop } from './incoming'
import { usePreferences } from './preferences'
import { useScreen } from './screen'
import { words } from './words'

const ReviewTab = lazy(() => import('../review/review-tab'))

export function App() {
  const t = useWords(words)
  const panel = useId()
  const { screen } = useScreen()
  const language = useLanguage()
  const theme = usePreferences((preferences) => preferences.theme)
  const isDropping = useFileDrop({ enabled: screen === 'build' })
  useLayoutEffect(() => {
    document.documentElement.lang = language === 'zh' ? 'zh-Hans' : 'en'
    document.documentElement.dataset.theme = theme ?? 'system'
  }, [language, theme])
  return (
    <div className="app">
      <Header panel={panel} />
      <main>
        <div id={panel} role="tabpanel" aria-label={t.tabs[screen]} className="screen">
          <ErrorBoundary key={screen}>
            <Suspense>{screen === 'build' ? <BuildScreen /> : <ReviewTab />}</Suspense>
          </ErrorBoundary>
        </div>
        {isDropping && <p className="drop-zone">{t.drop}</p>}
        <Toasts />
      </main>
    </div>
  )
}
