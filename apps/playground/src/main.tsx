import '@stockpilot/devtools/styles.css'
import './shared/ui/ui.css'
import { QueryClientProvider } from '@tanstack/react-query'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App } from './app/app'
import { followLinks } from './app/incoming'
import { restoreWork } from './app/restore-work'
import { showBuild } from './app/screen'
import { queryClient } from './shared/storage/query-client'

restoreWork()
followLinks(showBuild)

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
)
