// Opens a page in Firefox or WebKitGTK. Playwright drives only its own builds of those, so
// nothing is driven: the page does its work, and reports to the server that it came from.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { findProgram } from './programs.js'

export const findFirefox = () => findProgram('firefox-esr', 'firefox')

/** WebKitGTK's own small browser, which Debian keeps beside the library. */
export const findMiniBrowser = () =>
  existsSync('/usr/lib') &&
  readdirSync('/usr/lib')
    .map((architecture) => join('/usr/lib', architecture, 'webkit2gtk-4.1/MiniBrowser'))
    .find(existsSync)

const COMMANDS = {
  Firefox({ url, proxy, home }) {
    const { hostname, port } = new URL(proxy)
    const preferences = Object.entries({
      'network.proxy.type': 1,
      'network.proxy.http': hostname,
      'network.proxy.http_port': Number(port),
      'network.proxy.ssl': hostname,
      'network.proxy.ssl_port': Number(port),
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'dom.security.https_first': false,
    })
    const lines = preferences.map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`)
    writeFileSync(join(home, 'user.js'), lines.join('\n'))
    return [findFirefox(), '--headless', '--no-remote', '--profile', home, url]
  },
  // It has no headless mode.
  WebKitGTK: ({ url, proxy }) => ['xvfb-run', '--auto-servernum', findMiniBrowser(), `--proxy=${proxy}`, url],
}

/** Starts a browser with a new profile, whose every request goes to `proxy`. `ended` gives its log if it quits. */
export function openIn(engine, { url, proxy }) {
  const home = mkdtempSync(join(tmpdir(), 'stockpilot-browser-'))
  const [program, ...words] = COMMANDS[engine]({ url, proxy, home })
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: home,
    // A server has no graphics card, accessibility bus or session bus.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    NO_AT_BRIDGE: '1',
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
  }
  // In a group of its own, so that its helpers end with it.
  const browser = spawn(program, words, { env, detached: true })
  let log = ''
  for (const output of [browser.stdout, browser.stderr]) {
    output.on('data', (chunk) => {
      log += chunk
    })
  }
  const ended = once(browser, 'exit').then(() => log)
  return {
    ended,
    async close() {
      if (browser.exitCode === null && !browser.signalCode) process.kill(-browser.pid, 'SIGTERM')
      await ended
      try {
        rmSync(home, { recursive: true, force: true, maxRetries: 10 })
      } catch {
        // A helper was still writing there. It is a temporary folder.
      }
    },
  }
}
