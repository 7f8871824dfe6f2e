// Times one task of one contender, in a process of its own: some peers switch on promise hooks that slow
// everything near them.
import { pathToFileURL } from 'node:url'
import { timeCall } from '../timing.js'
import { type Contender, isRight, type Task, workFor } from './work.js'

const [file, task, seed] = process.argv.slice(2) as [string, Task, string]
const contender: Contender = await import(pathToFileURL(file).href)
const work = workFor(task, Number(seed))
const call = contender[task]?.(work)
if (!call || !isRight(task, work, await call())) throw new Error(`${file} gave the wrong text for ${task}.`)
process.stdout.write(`${await timeCall(call)}\n`, () => process.exit())
