// Installs the programs that the tests start, if they are missing: Chromium and redis-server or, given the word
// `engines`, Firefox and WebKitGTK.
import { existsSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { findChromium } from './chromium.js'
import { findFirefox, findMiniBrowser } from './engines.js'
import { findProgram, succeeds } from './programs.js'

function apt(...packages) {
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '--non-interactive']
  const aptGet = (...words) =>
    succeeds(
      ...asRoot,
      'env',
      'DEBIAN_FRONTEND=noninteractive',
      'apt-get',
      '-qq',
      '--option=Acquire::Retries=3',
      ...words,
    )
  return (
    findProgram('apt-get') &&
    aptGet('update') &&
    aptGet('install', '-y', '--no-install-recommends', ...packages)
  )
}

const PROGRAMS = [
  {
    present: () => findChromium() || existsSync(chromium.executablePath()),
    installers: [
      () => apt('chromium', 'fonts-noto-cjk'),
      () => succeeds('npx', 'playwright', 'install', 'chromium'),
    ],
    advice: 'Chromium is missing. Install it, or set CHROMIUM_PATH to it.',
  },
  {
    present: () => findProgram('redis-server'),
    installers: [
      () => apt('redis-server'),
      () => findProgram('brew') && succeeds('brew', 'install', 'redis'),
    ],
    advice: 'redis-server is missing. Install it and put it on PATH.',
  },
]

const ENGINES = [
  {
    present: findFirefox,
    installers: [() => apt('firefox-esr')],
    advice: 'Firefox is missing. Install it and put it on PATH.',
  },
  {
    present: () => findMiniBrowser() && findProgram('xvfb-run') && findProgram('xauth'),
    installers: [() => apt('libwebkit2gtk-4.1-0', 'xvfb', 'xauth')],
    advice: "WebKitGTK is missing. It needs Debian's libwebkit2gtk-4.1-0, xvfb and xauth.",
  },
]

for (const { present, installers, advice } of process.argv[2] === 'engines' ? ENGINES : PROGRAMS) {
  if (present() || installers.some((install) => install() && present())) continue
  console.error(advice)
  process.exitCode = 1
}
