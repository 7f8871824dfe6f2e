import { Segmented, useLanguage, useWords } from '@stockpilot/devtools/ui'
import { optionSchemas } from '@stockpilot/hooks/stack'
import { ruleName, wording } from '@stockpilot/review'
import { hashKey } from '@tanstack/react-query'
import { useState } from 'react'
import * as v from 'valibot'
import { type StackLayer, updateLayer } from '../../shared/stack/store'
import { Field } from '../../shared/ui/field'
import { words } from './words'

const schema = optionSchemas.guardrail
type Settings = v.InferOutput<typeof schema>
type PhraseKind = keyof Settings['phrases']

const phrasesIn = (text: string) => text.split('\n').flatMap((line) => line.trim() || [])

/** Keeps what is typed, blank lines and all, for as long as it stands for the phrases in the stack. */
function PhrasesField(props: { kind: PhraseKind; phrases: string[]; onChange(phrases: string[]): void }) {
  const t = useWords(words)
  const labels = useWords(wording).phrases
  const { kind, phrases, onChange } = props
  const saved = phrases.join('\n')
  const [draft, setDraft] = useState<{ text: string; saved: string; error?: string }>()
  const current = draft?.saved === saved ? draft : undefined
  const type = (text: string) => {
    const typed = phrasesIn(text)
    const issue = v.safeParse(schema, { phrases: { [kind]: typed } }).issues?.[0]
    setDraft(issue ? { text, saved, error: t.badPhrase } : { text, saved: typed.join('\n') })
    if (!issue && typed.join('\n') !== saved) onChange(typed)
  }
  return (
    <Field label={labels[kind]} error={current?.error}>
      {(control) => (
        <textarea
          {...control}
          rows={2}
          placeholder={t.examples[kind]}
          value={current?.text ?? saved}
          onChange={(event) => type(event.target.value)}
        />
      )}
    </Field>
  )
}

export function GuardrailForm({ layer }: { layer: StackLayer }) {
  const language = useLanguage()
  const t = words[language]
  const defaults = v.parse(schema, {})
  const { success, output: settings } = v.safeParse(schema, layer.options ?? {})
  if (!success) return <p>{t.broken}</p>

  /** A setting that is back at its default leaves the stack, which then equals the baseline again. */
  function set<Key extends keyof Settings>(key: Key, value: Settings[Key], field: string = key) {
    const { [key]: _, ...others } = layer.options ?? {}
    const options = hashKey([value]) === hashKey([defaults[key]]) ? others : { ...others, [key]: value }
    updateLayer(layer.id, { options: Object.keys(options).length ? options : undefined }, field)
  }
  const phrases = (kind: PhraseKind) => (
    <PhrasesField
      kind={kind}
      phrases={settings.phrases[kind]}
      onChange={(typed) => set('phrases', { ...settings.phrases, [kind]: typed }, `phrases.${kind}`)}
    />
  )
  const action = (key: 'action' | 'outputAction') => (
    <div className="row">
      <span className="grow">{t[key]}</span>
      <Segmented
        label={t[key]}
        options={t.actions}
        value={settings[key]}
        onChange={(value) => set(key, value)}
      />
    </div>
  )
  const toggleRule = (rule: string, on: boolean) =>
    set(
      'builtInRules',
      defaults.builtInRules.filter((id) => (id === rule ? on : settings.builtInRules.includes(id))),
      rule,
    )

  return (
    <>
      {settings.monitor && (
        <p className="notice small" data-tone="warning">
          {t.monitor}
        </p>
      )}
      <h3 className="eyebrow">{t.questions}</h3>
      {phrases('question')}
      {action('action')}
      <h3 className="eyebrow">{t.answers}</h3>
      {phrases('advice')}
      {phrases('promise')}
      {action('outputAction')}
      <h3 className="eyebrow">{t.afterFlag}</h3>
      {(['zh', 'en'] as const).map((code) => (
        <Field key={code} label={wording[language].disclaimers[code]}>
          {(control) => (
            <textarea
              {...control}
              rows={1}
              value={settings.disclaimer[code]}
              onChange={(event) =>
                set('disclaimer', { ...settings.disclaimer, [code]: event.target.value }, code)
              }
            />
          )}
        </Field>
      ))}
      <details>
        <summary>{t.builtIn(settings.builtInRules.length, defaults.builtInRules.length)}</summary>
        {defaults.builtInRules.map((rule) => (
          <label key={rule} className="review-check">
            <input
              type="checkbox"
              checked={settings.builtInRules.includes(rule)}
              onChange={(event) => toggleRule(rule, event.target.checked)}
            />
            {ruleName(rule, language)}
          </label>
        ))}
      </details>
    </>
  )
}
