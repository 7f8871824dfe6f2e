import { lazy, Suspense, useState } from 'react'
import { Tabs } from '../ui/segmented'
import { Toasts } from '../ui/toast'

const ReviewTab = lazy(() => import('../review/review-tab'))

export function App() {
  const [tab, setTab] = useState<'build' | 'review'>('build')
  return (
    <>
      <Tabs
        label="Mode"
        panel="screen"
        options={{ build: 'Build', review: 'Review' }}
        value={tab}
        onChange={setTab}
      />
      <main>
        <div id="screen" role="tabpanel">
          <Suspense>{tab === 'review' && <ReviewTab />}</Suspense>
        </div>
      </main>
      <Toasts />
    </>
  )
}
