// Type-checks every TypeScript sample in the docs as a module of its own, and checks their relative links.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { succeeds } from './programs.js'
import { samplesIn } from './samples.js'

// Inside the SDK's package, where its name and the libraries that it integrates with resolve.
const FOLDER = 'packages/hooks/.samples'

const markdownIn = (folder) =>
  readdirSync(folder).flatMap((name) => (name.endsWith('.md') ? join(folder, name) : []))
const pages = ['.', 'docs', 'packages/hooks', 'apps/example'].flatMap(markdownIn)

const anchorsOf = (page) =>
  [...readFileSync(page, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )

function brokenLinks(page) {
  const links = readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]*))?\)/g)
  return [...links].flatMap(([link, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page
    return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor))
      ? []
      : `${page}: broken link ${link}`
  })
}

rmSync(FOLDER, { recursive: true, force: true })
mkdirSync(FOLDER)
const files = pages.flatMap((page) =>
  samplesIn(page).map(({ language, code, line }) => {
    const name = `${page.replace(/\W/g, '-')}.${line}.${language}`
    // Padded, so that an error's line number is the page's.
    writeFileSync(join(FOLDER, name), `${'\n'.repeat(line)}${code}export {}\n`)
    return name
  }),
)
writeFileSync(
  join(FOLDER, 'tsconfig.json'),
  JSON.stringify({
    extends: '../../../tsconfig.json',
    compilerOptions: {
      paths: {
        '@stockpilot/review': ['../../review/src/index.ts'],
        '@stockpilot/devtools': ['../../devtools/src/index.ts'],
      },
    },
    include: [],
    files,
  }),
)
const compiles = succeeds('npx', 'tsc', '-p', FOLDER)
rmSync(FOLDER, { recursive: true })

const broken = pages.flatMap(brokenLinks)
for (const problem of broken) console.error(problem)
if (compiles && !broken.length) console.log(`${files.length} samples on ${pages.length} pages compile.`)
else process.exitCode = 1
