import { createInterface } from 'node:readline/promises'
import { review } from './review.js'

// A reader such as `head` may leave early; the exit code still tells the result.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

// `pnpm review` runs in the workspace's root, and says in INIT_CWD where it was typed. Other scripts that
// call the program may have changed folder on purpose.
const { INIT_CWD, npm_lifecycle_event } = process.env
const typedInWorkspace = npm_lifecycle_event === 'review' && import.meta.url.endsWith('.ts')

async function confirm(question: string): Promise<boolean> {
  const lines = createInterface({ input: process.stdin, output: process.stderr })
  const answer = await lines.question(`${question} [y/N] `).catch(() => '')
  lines.close()
  return /^y(es)?$/i.test(answer.trim())
}

function interruption(): AbortSignal {
  const controller = new AbortController()
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => controller.abort())
  return controller.signal
}

process.exitCode = await review(process.argv.slice(2), {
  folder: (typedInWorkspace && INIT_CWD) || process.cwd(),
  stdout: process.stdout,
  stderr: process.stderr,
  env: process.env,
  confirm: process.stdin.isTTY ? confirm : undefined,
  interruption,
})
