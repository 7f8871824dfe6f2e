// Builds the SDK twice, each with its types: as ES modules in dist/, and as CommonJS in dist/cjs/.
import { rmSync, writeFileSync } from 'node:fs'
import { succeeds } from '../../scripts/programs.js'

// `pnpm typecheck` checks the types. An install from git may lack what that needs.
const compile = (project) => succeeds('npx', 'tsc', '--project', project, '--noCheck')

process.chdir(import.meta.dirname)
rmSync('dist', { recursive: true, force: true })
if (!compile('tsconfig.build.json') || !compile('tsconfig.cjs.json')) process.exit(1)
writeFileSync('dist/cjs/package.json', JSON.stringify({ type: 'commonjs', sideEffects: false }))
