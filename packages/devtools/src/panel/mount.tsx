import '../ui/styles.css'
import { createRoot } from 'react-dom/client'
import { Panel, type PanelProps } from './panel'

/** All the styles that this module imports. The build puts them here, so that none reaches the app's page. */
declare const PANEL_STYLES: string

/** Draws the panel inside a shadow root. Returns a function that removes it. */
export function mountPanel(root: ShadowRoot, props: PanelProps): () => void {
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(PANEL_STYLES)
  const container = root.appendChild(document.createElement('div'))
  const react = createRoot(container)
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet]
  react.render(<Panel {...props} />)
  return () => {
    react.unmount()
    container.remove()
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet)
  }
}
