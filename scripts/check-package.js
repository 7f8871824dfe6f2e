// Installs the SDK outside the checkout in each way that the README gives, and runs the README's example.
import assert from 'node:assert/strict'
import { execSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { samplesIn } from './samples.js'

const manifest = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
const [root, sdk] = ['.', 'packages/hooks'].map(manifest)
const pnpm = `npx --yes ${root.packageManager}`
const scratch = mkdtempSync(join(tmpdir(), 'stockpilot-'))

// A user's shell has none of the settings that pnpm hands to its scripts.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|pnpm_|INIT_CWD|NODE_PATH)/.test(name)),
)

function run(command, cwd = '.') {
  try {
    return execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' })
  } catch ({ stdout, stderr }) {
    throw new Error(`${command} failed:\n${stdout}${stderr}`)
  }
}

function pack() {
  const tarball = join(scratch, 'hooks.tgz')
  run(`${pnpm} pack --out "${tarball}"`, 'packages/hooks')
  run(`npx publint run "${tarball}" --strict`)
  run(`npx attw "${tarball}" --profile esm-only`)
  return tarball
}

/** A repository of the files as they are now, committed or not. */
function commitCopy() {
  const copy = join(scratch, 'repository')
  cpSync('.', copy, {
    recursive: true,
    filter: (path) => !['.git', 'node_modules', 'dist'].includes(basename(path)),
  })
  run(
    'git init -q && git add . && git -c user.name=check -c user.email=check@example.com commit -qm copy',
    copy,
  )
  return `git+${pathToFileURL(copy)}#${run('git rev-parse HEAD', copy).trim()}`
}

function tryInstall(name, command) {
  const app = join(scratch, name)
  mkdirSync(app)
  writeFileSync(join(app, 'package.json'), '{ "type": "module" }')
  run(command, app)
  writeFileSync(join(app, 'example.js'), samplesIn('README.md')[0].code)
  assert.match(run('node example.js', app), /13812345678.*仅供研究参考，不构成投资建议。/s)
  console.log(`Installed from ${name} and ran the example.`)
}

try {
  for (const field of ['version', 'dependencies', 'peerDependencies', 'peerDependenciesMeta']) {
    assert.deepEqual(root[field], sdk[field], `The root package must have the SDK's ${field}.`)
  }
  const built = ({ exports }) =>
    Object.entries(exports).map(([path, to]) => [path, to.default?.split('/dist/')[1]])
  assert.deepEqual(built(root), built(sdk), "The root package must have the SDK's exports.")
  tryInstall('tarball', `npm install "${pack()}"`)
  const url = commitCopy()
  tryInstall('git-npm', `npm install "@stockpilot/hooks@${url}"`)
  tryInstall('git-pnpm', `${pnpm} add --allow-build="${root.name}@${url}" "@stockpilot/hooks@${url}"`)
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
