// Installs the two programs that the tests start, Chromium and redis-server, if they are missing.
import { existsSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { findChromium } from './chromium.js'
import { findProgram, succeeds } from './programs.js'

function apt(...packages) {
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '--non-interactive']
  const aptGet = (...words) =>
    succeeds(...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...words)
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

for (const { present, installers, advice } of PROGRAMS) {
  if (present() || installers.some((install) => install() && present())) continue
  console.error(advice)
  process.exitCode = 1
}
