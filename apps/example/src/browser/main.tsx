import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { Chat } from './chat.js'
import { language } from './words.js'

document.documentElement.lang = language

createRoot(document.getElementById('app') as HTMLElement).render(
  <StrictMode>
    <Chat />
  </StrictMode>,
)
