// Times one interface or store in a process of its own.
import { redisStore } from '@stockpilot/hooks/redis'
import { Window } from 'happy-dom'
import { createClient } from 'redis'
import { timeInterface, timeStore } from './measure.js'

const [name = '', argument = ''] = process.argv.slice(2)

async function measure() {
  if (name === 'memory') return timeStore()
  if (name === 'Redis') return timeStore(redisStore(await createClient({ url: argument }).connect()))
  if (name === 'React') {
    const window = new Window()
    Object.assign(globalThis, { window, document: window.document })
  }
  return timeInterface(name, Number(argument))
}

process.stdout.write(JSON.stringify(await measure()), () => process.exit())
