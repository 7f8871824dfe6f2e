import react from '@vitejs/plugin-react'
import { defaultClientConditions, defineConfig } from 'vite'

export default defineConfig({
  // Relative addresses let the built site work from any sub-path.
  base: './',
  plugins: [react()],
  resolve: { conditions: ['stockpilot-source', ...defaultClientConditions] },
  worker: { format: 'es' },
})
