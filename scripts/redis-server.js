import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { findProgram } from './programs.js'

const HOST = '127.0.0.1'
const ATTEMPTS = 5

async function freePort() {
  const server = createServer().listen(0, HOST)
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** Resolves once the server accepts connections, and rejects with its log if it ends first. */
function ready(server) {
  let log = ''
  return new Promise((resolve, reject) => {
    const read = (chunk) => {
      log += chunk
      if (/ready to accept connections/i.test(log)) resolve()
    }
    server.stdout.on('data', read)
    server.stderr.on('data', read)
    server.on('error', reject)
    server.on('close', () => reject(new Error(`redis-server did not start:\n${log}`)))
  })
}

/**
 * Starts the `redis-server` on PATH, on loopback, with nothing saved. `stop` kills it, as a crash would.
 *
 * @param {{ port?: number, cluster?: boolean }} [options] Default: a free port, and no cluster mode.
 * @returns {Promise<{ url: string, host: string, port: number, busPort?: number, pid: number, stop(): Promise<void> }>}
 */
export async function startRedis(options = {}, attempt = 1) {
  const program = findProgram('redis-server')
  if (!program) throw new Error('redis-server is not on PATH. Install Redis 7 or later.')
  const port = options.port ?? (await freePort())
  const busPort = options.cluster ? await freePort() : undefined
  const dir = await mkdtemp(join(tmpdir(), 'stockpilot-redis-'))
  const cluster = busPort && {
    'cluster-enabled': 'yes',
    'cluster-port': busPort,
    'cluster-announce-ip': HOST,
  }
  const settings = Object.entries({ bind: HOST, port, dir, save: '', ...cluster })
  const server = spawn(
    program,
    settings.flatMap(([name, value]) => [`--${name}`, String(value)]),
  )
  const closed = new Promise((resolve) => server.on('close', resolve))
  const kill = () => server.kill('SIGKILL')
  process.once('exit', kill)

  async function stop() {
    process.off('exit', kill)
    kill()
    await closed
    await rm(dir, { recursive: true, force: true })
  }

  try {
    await ready(server)
    return { url: `redis://${HOST}:${port}`, host: HOST, port, busPort, pid: server.pid, stop }
  } catch (error) {
    await stop()
    // Another process may have taken the port since it was found free.
    if (attempt < ATTEMPTS) return startRedis(options, attempt + 1)
    throw error
  }
}
