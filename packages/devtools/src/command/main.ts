import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import type { AddressInfo } from 'node:net'
import { parseArgs } from 'node:util'
import { DEFAULT_PORT } from '../protocol/protocol.js'
import { createPanelServer } from './server.js'

const USAGE = `Usage: stockpilot-devtools [--port ${DEFAULT_PORT}]
Shows the runs of servers on this machine whose stack has devtools().`

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: { port: { type: 'string', default: `${DEFAULT_PORT}` }, help: { type: 'boolean', short: 'h' } },
  })
  if (values.help) return console.log(USAGE)
  const server = createPanelServer(await readFile(new URL('./panel.js', import.meta.url), 'utf8'))
  await once(server.listen(Number(values.port), '127.0.0.1'), 'listening')
  console.log(`StockPilot devtools: http://127.0.0.1:${(server.address() as AddressInfo).port}`)
}

main().catch(({ code, message }) => {
  const isTaken = code === 'EADDRINUSE'
  console.error(
    isTaken
      ? 'That port is in use. Give another to --port, and to devtools({ port }).'
      : `${message}\n${USAGE}`,
  )
  process.exitCode = 1
})
