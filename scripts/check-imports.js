// Checks that imports point one way: no folders import each other, and the SDK's keep their order.
import { readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'

const SDK = 'packages/hooks/src'

/** A folder of the SDK imports only from those before it. */
const SDK_ORDER =
  'core internal text detect classify stores middleware host adapters stack mock testing'.split(' ')

const sources = ['packages', 'apps']
  .flatMap((group) => readdirSync(group).map((name) => `${group}/${name}/src`))
  .flatMap((root) =>
    readdirSync(root, { recursive: true }).map((file) => `${root}/${file.replaceAll('\\', '/')}`),
  )
  .filter((file) => /\.tsx?$/.test(file) && !/\.test(-d)?\./.test(file))

const importsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/(?:from|import)\s*\(?'(\.[^']+)'/g)].map(([, path]) =>
    posix.join(posix.dirname(file), path),
  )

/** The two sibling folders that an import leads from and to, if it leaves one for the other. */
function siblingsOf(file, target) {
  const [from, to] = [file, target].map((path) => posix.dirname(path).split('/'))
  const fork = from.findIndex((name, depth) => name !== to[depth])
  return fork >= 0 && fork < to.length
    ? [from, to].map((path) => path.slice(0, fork + 1).join('/'))
    : undefined
}

const problems = []
/** For each folder, the siblings that it imports, each with one file that does so. */
const edges = new Map()
for (const file of sources) {
  for (const target of importsOf(file)) {
    const [from, to] = siblingsOf(file, target) ?? []
    if (!from) continue
    edges.set(from, (edges.get(from) ?? new Map()).set(to, file))
    const [fromRank, toRank] = [from, to].map((folder) => SDK_ORDER.indexOf(posix.relative(SDK, folder)))
    if (posix.dirname(from) === SDK && (toRank < 0 || toRank > fromRank))
      problems.push(`${file} imports ${target}, against the order ${SDK_ORDER.join(' < ')}`)
  }
}

const cleared = new Set()
function findCycles(folder, trail) {
  if (trail.includes(folder)) {
    const cycle = [...trail.slice(trail.indexOf(folder)), folder]
    const steps = cycle.slice(1).map((to, index) => `  ${edges.get(cycle[index]).get(to)} imports ${to}`)
    problems.push(`Folders import each other:\n${steps.join('\n')}`)
  } else if (!cleared.has(folder)) {
    for (const next of edges.get(folder)?.keys() ?? []) findCycles(next, [...trail, folder])
    cleared.add(folder)
  }
}
for (const folder of edges.keys()) findCycles(folder, [])

for (const problem of problems) console.error(problem)
if (problems.length) process.exitCode = 1
else console.log(`Imports point one way in ${sources.length} files.`)
