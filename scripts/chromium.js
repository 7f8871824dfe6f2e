import { findProgram } from './programs.js'

/** The Chromium named by CHROMIUM_PATH or found on PATH. Without one, Playwright uses its own. */
export const findChromium = () =>
  process.env.CHROMIUM_PATH || findProgram('chromium', 'chromium-browser', 'google-chrome')

export const launchOptions = () => ({ executablePath: findChromium(), args: ['--disable-quic'] })
