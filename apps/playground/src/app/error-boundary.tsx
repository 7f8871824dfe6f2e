import { Button, currentWords } from '@stockpilot/devtools/ui'
import { Component, type ReactNode } from 'react'
import { words } from './words'

/** Catches a screen that fails to load or to draw, so that the page is never left blank. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {}

  static getDerivedStateFromError = (error: unknown) => ({ error })

  override render() {
    const t = currentWords(words)
    if (!this.state.error) return this.props.children
    return (
      <div className="notice row wrap" data-tone="danger">
        <p className="grow" role="alert">
          {t.crashed} {String(this.state.error)}
        </p>
        <Button onClick={() => location.reload()}>{t.reload}</Button>
      </div>
    )
  }
}
