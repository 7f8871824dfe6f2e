// What `npm start` and `npm test` call. It needs only Node and npm: pnpm comes through npx, at the version
// that package.json names.
import { readFileSync } from 'node:fs'
import { succeeds } from './programs.js'

const { packageManager } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'))
const pnpm = (...words) => succeeds('npx', '--yes', packageManager, ...words)

const installed = pnpm('install', '--frozen-lockfile', '--config.confirm-modules-purge=false')
process.exit(installed && pnpm('run', ...process.argv.slice(2)) ? 0 : 1)
