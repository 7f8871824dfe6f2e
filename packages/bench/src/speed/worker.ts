// Times one task of one contender, in a process of its own: some peers switch on promise hooks that slow
// everything near them.
import { pathToFileURL } from 'node:url'
import { timeCall } from '../timing.js'
import { type Contender, isRight, type Task, workFor } from './work.js'

const [file, task, seed, dataFolder] = process.argv.slice(2) as [string, Task, string, string?]
const contender: Contender = await import(pathToFileURL(file).href)
const work = workFor(task, Number(seed), dataFolder)
const start = performance.now()
const call = contender[task]?.(work)
const result = await call?.()
const firstTime = performance.now() - start
if (!call || !isRight(task, work, result)) throw new Error(`${file} gave the wrong text for ${task}.`)
process.stdout.write(`${task === 'firstRun' ? firstTime : await timeCall(call)}\n`, () => process.exit())
