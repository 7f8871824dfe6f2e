import { logging, rateLimit } from '@stockpilot/hooks'
import { describe, expect, it, vi } from 'vitest'
import { scripted } from '../../../test/support.js'

function logged(script, options = {}, inner = []) {
  const lines = []
  const logger = { info: (line) => lines.push(`info ${line}`), error: (line) => lines.push(`error ${line}`) }
  const { agent } = scripted(script, [logging({ logger, ...options }), ...inner])
  return { lines, run: (...values) => agent.run(...values).catch((error) => error) }
}

describe('logging', () => {
  it('writes a start and a finish line, with no user text', async () => {
    const { lines, run } = logged(['hello'])
    const { runId } = await run('secret question', { role: 'analyst' })
    expect(lines).toEqual([
      `info run start runId=${runId} role="analyst"`,
      expect.stringMatching(`^info run finish runId=${runId} role="analyst" durationMs=\\d+ resultLength=5$`),
    ])
  })

  it('tells a refusal, a failure and an abort apart', async () => {
    const error = Object.assign(new Error('the prompt was: secret'), { status: 503 })
    const { lines, run } = logged([{ error }, { stall: true }], {}, [rateLimit({ maxRequests: 2 })])
    await run('q')
    await run('q', { signal: AbortSignal.timeout(20) })
    await run('q')
    expect(lines.filter((line) => !line.includes('start'))).toEqual([
      expect.stringMatching(/^error run failed .*error={"name":"Error","status":503}$/),
      expect.stringMatching(/^info run cancelled/),
      expect.stringMatching(/^error run refused .*"code":"rate_limited"/),
    ])
  })

  it('redacts a preview before it cuts it', async () => {
    const { lines, run } = logged(['ok'], { preview: true })
    await run(`${'📈'.repeat(44)}手机13812345678`)
    expect(lines[1]).toContain(`question="${'📈'.repeat(44)}手机[PHO"`)
  })

  it('keeps text on its own line', async () => {
    const { lines, run } = logged(['a\nb'], { preview: true })
    await run('q\u2028\u001b[2J', { role: 'x\ninfo run finish' })
    expect(lines.join('')).toMatch(/^[ -~]+$/)
  })

  it('uses the console by default, and names a bad logger', async () => {
    const info = vi.spyOn(console, 'info').mockImplementation(() => {})
    await scripted(['x'], [logging()]).agent.run('q')
    expect(info).toHaveBeenCalledTimes(2)
    info.mockRestore()
    expect(() => logging({ logger: { info() {} } })).toThrow('"logger"')
  })
})
