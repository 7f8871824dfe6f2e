import react from '@vitejs/plugin-react'
import { defaultClientConditions, defineConfig } from 'vite'

export default defineConfig({
  // Relative addresses let the built site work from any sub-path.
  base: './',
  plugins: [react()],
  resolve: { conditions: ['stockpilot-source', ...defaultClientConditions] },
  // The large chunks, such as the code editor, load on demand. The benchmark watches the first load.
  build: { chunkSizeWarningLimit: 600 },
  worker: { format: 'es' },
})
