// Times one interface or store in a process of its own.
import { redisStore } from '@stockpilot/hooks/redis'
import { Window } from 'happy-dom'
import { createClient } from 'redis'
import { type SetName, timeInterface, timeStore } from './measure.js'

const [name = '', argument = '', set] = process.argv.slice(2)

async function measure() {
  if (name === 'memory') return timeStore()
  if (name === 'Redis') return timeStore(redisStore(await createClient({ url: argument }).connect()))
  if (name === 'React') {
    const window = new Window()
    Object.assign(globalThis, { window, document: window.document })
  }
  return timeInterface(name, set as SetName, Number(argument))
}

process.stdout.write(JSON.stringify(await measure()), () => process.exit())
