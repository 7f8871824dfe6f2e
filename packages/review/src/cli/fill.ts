import type { StackJson } from '@stockpilot/hooks/stack'
import { suiteToJson } from '../export/suite-file.js'
import { fillReplies, lacksReply } from '../improve/fill-replies.js'
import type { Suite } from '../suite/suite.js'
import { filesIn, UsageError } from './files.js'
import { type Fill, KEY_VARIABLE } from './options.js'
import { progressOn, type Terminal } from './terminal.js'

const SAVE_EVERY_MS = 2000

async function modelFor({ baseURL, modelId }: Fill, apiKey: string | undefined) {
  const [{ createOpenAICompatible }, { fromAiSdk }] = await Promise.all([
    import('@ai-sdk/openai-compatible'),
    import('@stockpilot/hooks/ai-sdk'),
  ])
  return fromAiSdk(createOpenAICompatible({ name: 'endpoint', baseURL, apiKey }).chatModel(modelId))
}

/** Providers quote the key that they refuse. */
function reasonOf(error: unknown, apiKey: string | undefined): string {
  const { statusCode, message } = Object(error)
  if (statusCode === 401 || statusCode === 403)
    return `The endpoint refused the key (${statusCode}). Set ${KEY_VARIABLE}.`
  return apiKey ? String(message).replaceAll(apiKey, '[SECRET]') : String(message)
}

/** Fills a suite's missing replies from a real model, saving as it goes. Throws if any is still missing. */
export async function fill(suite: Suite, stack: StackJson, options: Fill, terminal: Terminal): Promise<void> {
  const { output, baseURL, modelId, concurrency, system, yes } = options
  const { folder, stderr, env, confirm } = terminal
  const { length } = suite.cases.filter(lacksReply)
  const question = `Send ${length} questions, with personal data hidden, to ${modelId} at ${new URL(baseURL).host}?`
  if (length && !yes) {
    if (!confirm) throw new UsageError(`${question} Add --yes to agree.`)
    if (!(await confirm(question))) throw new UsageError('Nothing was sent.')
  }

  let saving = Promise.resolve()
  let savedAt = 0
  function save(): Promise<void> {
    savedAt = Date.now()
    saving = saving.then(() => filesIn(folder).write(output, suiteToJson(suite)))
    return saving
  }
  // Before the first call, so that no reply is paid for that cannot be kept.
  await save()
  const show = progressOn(stderr)
  const apiKey = env?.[KEY_VARIABLE]
  let done = 0
  const { filled, error } = await fillReplies(suite.cases, {
    model: await modelFor(options, apiKey),
    stack,
    system,
    concurrency,
    signal: terminal.interruption?.(),
    onReply(item, reply) {
      item.reply = reply
      show(`Filled ${++done} of ${length}…`)
      return Date.now() - savedAt > SAVE_EVERY_MS && save()
    },
  })
  await save()
  show('')
  const summary = `${output}: Filled ${filled} of ${length} replies.`
  if (filled === length) return void stderr.write(`${summary}\n`)
  const reason = error === undefined ? 'Stopped.' : reasonOf(error, apiKey)
  throw new UsageError(`${summary} ${reason} To go on, run the command again with ${output} as the suite.`)
}
