import { execSync } from 'node:child_process'
import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'

export const PEERS_FOLDER = fileURLToPath(new URL('../peers', import.meta.url))

export const importPeer = (file: string) => import(pathToFileURL(join(PEERS_FOLDER, file)).href)

/** Installs the peers at their locked versions, unless they are there already. */
export function installPeers(): void {
  const changed = (file: string) => statSync(join(PEERS_FOLDER, file)).mtimeMs
  const installed = 'node_modules/.package-lock.json'
  if (existsSync(join(PEERS_FOLDER, installed)) && changed(installed) >= changed('package-lock.json')) return
  execSync('npm ci --ignore-scripts --loglevel=error', { cwd: PEERS_FOLDER, stdio: ['ignore', 2, 2] })
}
