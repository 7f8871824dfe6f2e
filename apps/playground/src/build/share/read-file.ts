import { fieldsOf } from '@stockpilot/devtools/recording'
import { currentWords } from '@stockpilot/devtools/ui'
import type { Trace } from '@stockpilot/hooks'
import { parseStack, parseTrace, type StackJson } from '@stockpilot/hooks/stack'
import { isBuiltIn } from '../../shared/stack/catalog'
import { parseJson } from '../../shared/ui/parse-json'
import { assertUsable } from './usable-stack'
import { words } from './words'

const MAX_MEGABYTES = 50

/** Unlike `file.text()`, a `FileReader` follows a byte order mark, so UTF-16 from PowerShell reads too. */
const textOf = (file: File) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(reader.result as string)
    reader.onerror = () => reject(reader.error)
    reader.readAsText(file)
  })

/** Reads a stack or a trace. Rejects with words for the user. */
export async function readFile(file: File): Promise<{ stack?: StackJson; trace?: Trace }> {
  const t = currentWords(words)
  if (file.size > MAX_MEGABYTES * 1e6) throw new Error(t.hugeFile(file.name, MAX_MEGABYTES))
  let text: string
  let stack: StackJson
  try {
    text = await textOf(file)
    const json = parseJson(text.trim())
    // Text that is not JSON goes to the SDK's reader too, which says where it breaks.
    if ('events' in fieldsOf(json) || (json === undefined && text.includes('"events"')))
      return { trace: parseTrace(json ?? text) }
    stack = parseStack(text)
    assertUsable({ ...stack, layers: stack.layers.filter(({ use }) => isBuiltIn(use)) })
  } catch (error) {
    const { code, message } = Object(error)
    throw new Error(code === 'newer_version' ? t.newerFile(file.name) : t.badFile(file.name, message))
  }
  // A phrase saved as GBK would load as replacement characters, and silently never match.
  if (text.includes('\ufffd')) throw new Error(t.notUtf8(file.name))
  return { stack }
}
