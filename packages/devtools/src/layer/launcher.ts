import { type Feed, keepRecent, type Report } from '../protocol/protocol.js'
import type { WatchedRun } from './watched-run.js'

const TAG = 'stockpilot-devtools'

// `!important` on the host wins over the page's rules, and `all` stops what the page would pass down.
const STYLE = `
:host { all: initial !important; }
@media print { :host { display: none !important; } }
.launcher {
  position: fixed; right: 16px; bottom: 16px; z-index: 2147483646; width: 44px; height: 44px; padding: 0;
  border: 0; border-radius: 50%; box-shadow: 0 2px 10px #0005; cursor: pointer;
  background: radial-gradient(circle closest-side, #fff 0 16%, #6236d6 19% 31%, #d9ccff 34% 42%, #6236d6 45% 57%,
    #b49cff 60% 68%, #6236d6 71%);
}
.launcher:focus-visible { outline: 2px solid #6236d6; outline-offset: 2px; }`

/** The button in the page's corner. The panel's code is loaded when it is first pressed. */
class Launcher {
  readonly host = document.createElement(TAG)
  readonly #root = this.host.attachShadow({ mode: 'open' })
  readonly #button = document.createElement('button')
  readonly #runs = new Map<string, WatchedRun>()
  #onReport: ((report: Report) => void) | undefined

  constructor() {
    const sheet = new CSSStyleSheet()
    sheet.replaceSync(STYLE)
    this.#root.adoptedStyleSheets = [sheet]
    const title = navigator.language.startsWith('zh')
      ? '打开 StockPilot 时间线'
      : 'Open the StockPilot timeline'
    Object.assign(this.#button, { type: 'button', className: 'launcher', title, onclick: () => this.open() })
    this.#root.append(this.#button)
    this.#attach()
  }

  show(run: WatchedRun): void {
    keepRecent(this.#runs, run.runId, run)
    this.#attach()
    this.#onReport?.(run.report())
  }

  async open(): Promise<void> {
    const { mountPanel } = await import('#panel')
    // The open panel takes the button's place.
    if (this.#button.hidden) return
    this.#button.hidden = true
    const feed: Feed = (onReport) => {
      this.#onReport = onReport
      for (const run of this.#runs.values()) onReport(run.report())
      return () => {
        this.#onReport = undefined
      }
    }
    const unmount = mountPanel(this.#root, {
      feed,
      onClear: () => this.#runs.clear(),
      onClose: () => {
        unmount()
        this.#button.hidden = false
        this.#button.focus()
      },
    })
  }

  /** The body may not be there yet, or a router may have replaced it. */
  #attach(): void {
    if (this.host.isConnected) return
    if (document.body) document.body.append(this.host)
    else document.addEventListener('DOMContentLoaded', () => this.#attach(), { once: true })
  }
}

const SHARED = Symbol.for('stockpilot.devtools')

/** A page has one button, however many stacks it has and however often a hot reload makes them again. */
export function launcherOfPage(): Pick<Launcher, 'show' | 'open'> {
  const page: Document & { [SHARED]?: Launcher } = document
  page[SHARED] ??= new Launcher()
  return page[SHARED]
}
