// Packs each package and uses it outside the checkout, in each way that the docs give.
import assert from 'node:assert/strict'
import { execSync, spawn } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { recipe, samplesIn } from './samples.js'

const manifest = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
const [root, sdk] = ['.', 'packages/hooks'].map(manifest)
const pnpm = `npx --yes ${root.packageManager}`
const ownProgram = (name) => `"${resolve('node_modules/.bin', name)}"`
const scratch = mkdtempSync(join(tmpdir(), 'stockpilot-'))

// A user's shell has none of the settings that pnpm hands to its scripts.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|pnpm_|INIT_CWD|NODE_PATH|NODE_ENV)/.test(name)),
)

function run(command, cwd = '.') {
  try {
    return execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' })
  } catch ({ stdout, stderr }) {
    throw new Error(`${command} failed:\n${stdout}${stderr}`)
  }
}

/** `profile` names the module systems under which its types must resolve. */
function pack(name, profile) {
  const tarball = join(scratch, `${name}.tgz`)
  run(`${pnpm} pack --out "${tarball}"`, `packages/${name}`)
  run(`npx publint run "${tarball}" --strict`)
  run(`npx attw "${tarball}" --profile ${profile}`)
  return `"${tarball}"`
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

/** Makes an app with `command`, and runs the READMEs' examples and a CommonJS program in it. */
function tryInstall(name, command) {
  const app = join(scratch, name)
  mkdirSync(app)
  writeFileSync(join(app, 'package.json'), '{}')
  run(command, app)
  for (const page of ['README.md', 'packages/hooks/README.md']) {
    // The first that needs no key.
    writeFileSync(
      join(app, 'example.mjs'),
      samplesIn(page).find(({ code }) => code.includes('mockModel')).code,
    )
    assert.match(run('node example.mjs', app), /13812345678.*仅供研究参考，不构成投资建议。/s, page)
  }
  cpSync('scripts/commonjs-app', app, { recursive: true })
  // As on a Node that cannot `require` an ES module.
  run('node --no-experimental-require-module both-forms.cjs', app)
  console.log(`Installed from ${name}, and ran it in both forms.`)
  return app
}

function tryJestAndTypes(app) {
  for (const name of ['agent.js', 'agent.test.js']) writeFileSync(join(app, name), recipe(name))
  run(ownProgram('jest'), app)
  run(`${ownProgram('tsc')} types.cts --module node16 --strict --noEmit`, app)
  console.log('Jest passes with default settings, and the types resolve under node16.')
}

async function tryDevtools(app) {
  run(`node -e "require('@stockpilot/devtools').devtools()"`, app)
  run(`node -e "import('@stockpilot/devtools').then(({ devtools }) => devtools())"`, app)
  const program = join(
    app,
    'node_modules/@stockpilot/devtools',
    manifest('packages/devtools').bin['stockpilot-devtools'],
  )
  const command = spawn(process.execPath, [program, '--port', '0'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  try {
    const address = await new Promise((resolve, reject) => {
      command.stdout.on('data', (data) => /http:\S+/.test(data) && resolve(/http:\S+/.exec(data)[0]))
      command.on('close', () => reject(new Error('stockpilot-devtools ended.')))
    })
    assert.equal((await fetch(new URL('/panel.js', address))).status, 200)
  } finally {
    command.kill()
  }
  console.log('The devtools load in both forms, and their command serves the panel.')
}

function compareManifests() {
  for (const field of ['version', 'dependencies', 'peerDependencies', 'peerDependenciesMeta']) {
    assert.deepEqual(root[field], sdk[field], `The root package must have the SDK's ${field}.`)
  }
  const built = ({ exports, typesVersions }) =>
    JSON.stringify({ exports, typesVersions }, (key, value) =>
      key === 'stockpilot-source' ? undefined : value,
    )
  assert.equal(
    built(root).replaceAll('/packages/hooks/', '/'),
    built(sdk),
    "The root package must have the SDK's exports.",
  )
}

try {
  compareManifests()
  const profiles = { hooks: 'strict', devtools: 'node16', review: 'esm-only' }
  const tarballs = Object.entries(profiles).map(([name, profile]) => pack(name, profile))
  const app = tryInstall('tarball', `npm install ${tarballs.join(' ')}`)
  for (const name of Object.keys(profiles))
    assert.ok(existsSync(join(app, 'node_modules/@stockpilot', name, 'README.md')), `${name} needs a README.`)
  tryJestAndTypes(app)
  await tryDevtools(app)
  const url = commitCopy()
  tryInstall('git-npm', `npm install "@stockpilot/hooks@${url}"`)
  tryInstall('git-pnpm', `${pnpm} add --allow-build="${root.name}@${url}" "@stockpilot/hooks@${url}"`)
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
