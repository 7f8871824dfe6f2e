import { currentWords, dictionary } from '@stockpilot/devtools/ui'
import { mockModel } from '@stockpilot/hooks/mock'
import { type BuiltInName, loadStack, optionSchemas } from '@stockpilot/hooks/stack'
import * as v from 'valibot'
import { BACKUP_MODEL, outputOptions } from './assistant'
import type { StackLayer } from './store'

const words = dictionary({
  en: {
    option: (path: string, problem: string) => `option "${path}": ${problem}`,
    atLeast: (min: unknown) => `it must be ${min} or more.`,
    above: (min: unknown) => `it must be more than ${min}.`,
    atMost: (max: unknown) => `it must be ${max} or less.`,
    whole: 'it must be a whole number.',
    empty: 'it must not be empty.',
    required: 'it is required.',
    unknown: 'there is no such option.',
    oneOf: (choices: unknown) => `it must be one of ${choices}.`,
    other: (sdkWords: string) => sdkWords,
  },
  zh: {
    option: (path, problem) => `选项“${path}”${problem}`,
    atLeast: (min) => `不能小于 ${min}。`,
    above: (min) => `必须大于 ${min}。`,
    atMost: (max) => `不能大于 ${max}。`,
    whole: '必须是整数。',
    empty: '不能为空。',
    required: '必须填写。',
    unknown: '不存在。',
    oneOf: (choices) => `只能是 ${choices} 之一。`,
    other: () => '取值无效，请检查类型和格式。',
  },
})

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const t = currentWords(words)
  const { type, requirement, expected, message } = issue
  if (type === 'min_value') return t.atLeast(requirement)
  if (type === 'gt_value') return t.above(requirement)
  if (type === 'max_value') return t.atMost(requirement)
  if (type === 'integer') return t.whole
  if (type === 'picklist') return t.oneOf(expected)
  if (type === 'non_empty' || (type === 'min_length' && requirement === 1)) return t.empty
  if (issue.path?.at(-1)?.origin === 'key' && type === 'strict_object')
    return expected === 'never' ? t.unknown : t.required
  return t.other(message)
}

/** What is wrong with a built-in's options, in the user's language. The SDK is the judge. */
export function problemWith(layer: StackLayer): string | undefined {
  try {
    const layers = [{ ...layer, enabled: true }]
    loadStack(
      { version: 1, layers },
      { models: { [BACKUP_MODEL]: mockModel() }, ask: () => false, options: outputOptions(layer, () => {}) },
    )
  } catch (error) {
    const t = currentWords(words)
    const said = (error as Error).message.replace(/^.*?layer 1 \(.*?\): /, '')
    const { issues } = v.safeParse(optionSchemas[layer.use as BuiltInName], layer.options ?? {})
    const issue = issues?.find((candidate) => said.includes(`"${v.getDotPath(candidate)}"`))
    return issue ? t.option(v.getDotPath(issue) ?? '', describeIssue(issue)) : t.other(said)
  }
}
