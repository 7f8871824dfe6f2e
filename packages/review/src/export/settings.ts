import type { GuardrailOptions, Language } from '@stockpilot/hooks'
import { type LayerJson, optionSchemas } from '@stockpilot/hooks/stack'
import * as v from 'valibot'
import type { Outcome } from '../suite/suite.js'
import { ruleName, wording } from '../wording.js'

const words = {
  en: {
    roles: 'Only for the roles',
    exceptRoles: 'Not for the roles',
    action: 'A risky question',
    outputAction: 'A promise in the answer',
    switchedOff: 'Built-in rules switched off',
    sensitivity: 'Sensitivity',
    alwaysDisclaim: 'Disclaimer on every answer',
    exampleOf: (kind: string) => `Example: ${kind}`,
    others: 'Other settings',
  },
  zh: {
    roles: '仅适用于角色',
    exceptRoles: '不适用于角色',
    action: '高风险问题',
    outputAction: '回答中的收益承诺',
    switchedOff: '已关闭的内置规则',
    sensitivity: '灵敏度',
    alwaysDisclaim: '每个回答都加免责声明',
    exampleOf: (kind: string) => `示例：${kind}`,
    others: '其他设置',
  },
}

/** What a layer in a report was set to, in the words of the Review tab's form. Defaults go unsaid. */
export function settingsOf(layer: LayerJson, language: Language): [label: string, value: string][] {
  const t = { ...wording[language], ...words[language] }
  const options: GuardrailOptions = layer.options ?? {}
  const {
    action,
    outputAction,
    phrases,
    disclaimer,
    replacement,
    builtInRules,
    sensitivity,
    examples = [],
    ...others
  } = options
  const quoted = (texts: readonly (string | undefined)[] = []) =>
    t.list(texts.flatMap((text) => (text === undefined ? [] : `“${text}”`)))
  const actionIn = (setting: GuardrailOptions['action'] | GuardrailOptions['outputAction']) =>
    typeof setting === 'object'
      ? t.list(
          Object.entries(setting).map(
            ([flag, action]) => `${ruleName(flag, language)}: ${t.expect[action as Outcome]}`,
          ),
        )
      : setting && t.expect[setting]
  const switchedOff = v
    .parse(optionSchemas.guardrail, {})
    .builtInRules.filter((rule) => builtInRules && !builtInRules.includes(rule))
  const settings: [string, string | undefined][] = [
    [t.roles, quoted(layer.roles)],
    [t.exceptRoles, quoted(layer.exceptRoles)],
    [t.phrases.question, quoted(phrases?.question)],
    [t.phrases.misconduct, quoted(phrases?.misconduct)],
    [t.action, actionIn(action)],
    [t.phrases.advice, quoted(phrases?.advice)],
    [t.phrases.promise, quoted(phrases?.promise)],
    [t.outputAction, actionIn(outputAction)],
    [t.disclaimers.zh, quoted([disclaimer?.zh])],
    [t.disclaimers.en, quoted([disclaimer?.en])],
    [t.replacements.zh, quoted([replacement?.zh])],
    [t.replacements.en, quoted([replacement?.en])],
    [t.alwaysDisclaim, disclaimer?.always ? t.yes : undefined],
    [t.sensitivity, sensitivity?.toString()],
    ...examples.map(({ text, flag }): [string, string] => [
      t.exampleOf(ruleName(flag ?? 'harmless', language)),
      `“${text}”`,
    ]),
    [t.switchedOff, t.list(switchedOff.map((rule) => ruleName(rule, language)))],
    [t.others, Object.keys(others).length ? JSON.stringify(others) : undefined],
  ]
  return settings.filter((setting): setting is [string, string] => !!setting[1])
}
