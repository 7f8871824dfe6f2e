import './ui/tokens.css'
import './ui/base.css'
import './ui/controls.css'
import './ui/entries.css'
import { QueryClientProvider } from '@tanstack/react-query'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App } from './app/app'
import { followLinks } from './app/incoming'
import { queryClient } from './app/query-client'
import { restoreWork } from './app/restore-work'
import { showBuild } from './app/screen'

restoreWork()
followLinks(showBuild)

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
)
