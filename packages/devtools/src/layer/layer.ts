import type { Middleware } from '@stockpilot/hooks'
import { launcherOfPage } from './launcher.js'
import { checkOptions, type DevtoolsOptions } from './options.js'
import { senderTo } from './sender.js'
import { WatchedRun } from './watched-run.js'

type Show = (run: WatchedRun) => void

function showInPage(send: Show, { open }: { open: boolean }): Show {
  const launcher = launcherOfPage()
  if (open) launcher.open()
  return (run) => {
    launcher.show(run)
    // The command joins it to the server's run.
    if (run.callsServer) send(run)
  }
}

/** The layer behind `devtools()`. It only listens, so its place in the stack does not matter. */
export function watchRuns(options?: DevtoolsOptions): Middleware {
  const { open, port } = checkOptions(options)
  const send = senderTo(port)
  // A test runner's pretend page has no real style sheets.
  const hasPage = typeof CSSStyleSheet === 'function' && 'adoptedStyleSheets' in document
  const show = hasPage ? showInPage(send, { open }) : send
  const layer: Middleware<WatchedRun> = {
    name: 'devtools',
    state: ({ runId }) => new WatchedRun(runId, show),
    onEvent: (event, ctx) => ctx.state.add(event, ctx),
  }
  return layer as Middleware
}
