import type { GuardrailOptions, Language } from '@stockpilot/hooks'
import { type LayerJson, optionSchemas } from '@stockpilot/hooks/stack'
import * as v from 'valibot'
import { ruleName, wording } from '../wording.js'

const words = {
  en: {
    roles: 'Only for the roles',
    exceptRoles: 'Not for the roles',
    action: 'A risky question',
    outputAction: 'A promise in the answer',
    switchedOff: 'Built-in rules switched off',
    others: 'Other settings',
  },
  zh: {
    roles: '仅适用于角色',
    exceptRoles: '不适用于角色',
    action: '高风险问题',
    outputAction: '回答中的收益承诺',
    switchedOff: '已关闭的内置规则',
    others: '其他设置',
  },
}

/** What a layer in a report was set to, in the words of the Review tab's form. Defaults go unsaid. */
export function settingsOf(layer: LayerJson, language: Language): [label: string, value: string][] {
  const t = { ...wording[language], ...words[language] }
  const options: GuardrailOptions = layer.options ?? {}
  const { action, outputAction, phrases, disclaimer, builtInRules, ...others } = options
  const quoted = (texts: readonly (string | undefined)[] = []) =>
    t.list(texts.flatMap((text) => (text === undefined ? [] : `“${text}”`)))
  const switchedOff = v
    .parse(optionSchemas.guardrail, {})
    .builtInRules.filter((rule) => builtInRules && !builtInRules.includes(rule))
  const settings: [string, string | undefined][] = [
    [t.roles, quoted(layer.roles)],
    [t.exceptRoles, quoted(layer.exceptRoles)],
    [t.phrases.question, quoted(phrases?.question)],
    [t.action, action && t.expect[action]],
    [t.phrases.advice, quoted(phrases?.advice)],
    [t.phrases.promise, quoted(phrases?.promise)],
    [t.outputAction, outputAction && t.expect[outputAction]],
    [t.disclaimers.zh, quoted([disclaimer?.zh])],
    [t.disclaimers.en, quoted([disclaimer?.en])],
    [t.switchedOff, t.list(switchedOff.map((rule) => ruleName(rule, language)))],
    [t.others, Object.keys(others).length ? JSON.stringify(others) : undefined],
  ]
  return settings.filter((setting): setting is [string, string] => !!setting[1])
}
