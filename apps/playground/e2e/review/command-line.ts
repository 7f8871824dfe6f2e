import { execSync, spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('../../../..', import.meta.url))

/** Without the settings that the package manager running these tests passes to its scripts. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_(registry|cache))|NODE_PATH$)/.test(name)),
)

/** Runs the workspace's `review` script from `folder`. */
export const reviewInCheckout = (folder: string, words: string) =>
  spawnSync(`npm --prefix "${root}" run --silent review -- ${words}`, {
    cwd: folder,
    env,
    shell: true,
    encoding: 'utf8',
  })

/** Packs `@stockpilot/review`, installs the tarball alone in `folder`, and runs its program there. */
export function reviewInstalled(folder: string, words: string) {
  const run = (command: string, cwd: string) => execSync(command, { cwd, env, encoding: 'utf8' })
  const packed = run(`npm pack --silent --pack-destination "${folder}"`, join(root, 'packages/review'))
  writeFileSync(join(folder, 'package.json'), '{}')
  run(`npm install --prefer-offline --no-audit --no-fund ./${packed.trim().split('\n').at(-1)}`, folder)
  return spawnSync(`npm exec --no -- stockpilot-review ${words}`, {
    cwd: folder,
    env,
    shell: true,
    encoding: 'utf8',
  })
}
