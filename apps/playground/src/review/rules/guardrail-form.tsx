import { Segmented, useLanguage } from '@stockpilot/devtools/ui'
import { ruleName, wording } from '@stockpilot/review'
import { useId } from 'react'
import * as v from 'valibot'
import type { StackLayer } from '../../shared/stack/store'
import { Field } from '../../shared/ui/field'
import { ExampleList } from './example-list'
import { actionOn, defaults, type Flag, type Settings, schema, setOption, withAction } from './options'
import { type PhraseKind, PhrasesField } from './phrases-field'
import { words } from './words'

interface PartProps {
  layer: StackLayer
  settings: Settings
}

const KINDS: Record<PhraseKind, { flag: Flag; option: 'action' | 'outputAction' }> = {
  question: { flag: 'high_risk_investment_request', option: 'action' },
  misconduct: { flag: 'misconduct_request', option: 'action' },
  advice: { flag: 'investment_advice', option: 'outputAction' },
  promise: { flag: 'promised_returns', option: 'outputAction' },
}

/** One kind of finding: the phrases that count as it, and what then happens. */
function Finding({ layer, settings, kind }: PartProps & { kind: PhraseKind }) {
  const t = words[useLanguage()]
  const { flag, option } = KINDS[kind]
  return (
    <>
      <PhrasesField
        kind={kind}
        phrases={settings.phrases[kind]}
        onChange={(typed) => setOption(layer, 'phrases', { ...settings.phrases, [kind]: typed }, kind)}
      />
      <div className="review-action row">
        <span className="grow small">{t.ifFound[kind]}</span>
        <Segmented
          label={t.ifFound[kind]}
          options={t.actions}
          value={actionOn(settings[option], flag)}
          onChange={(action) => setOption(layer, option, withAction(settings[option], flag, action))}
        />
      </div>
    </>
  )
}

function Wordings({ layer, settings, option }: PartProps & { option: 'disclaimer' | 'replacement' }) {
  const t = wording[useLanguage()]
  return (['zh', 'en'] as const).map((code) => (
    <Field key={code} label={t[`${option}s`][code]}>
      {(control) => (
        <textarea
          {...control}
          rows={1}
          value={settings[option][code]}
          onChange={({ target }) =>
            setOption(layer, option, { ...settings[option], [code]: target.value }, `${option}.${code}`)
          }
        />
      )}
    </Field>
  ))
}

function Sensitivity({ layer, settings: { sensitivity } }: PartProps) {
  const t = words[useLanguage()]
  const id = useId()
  return (
    <div className="review-sensitivity row">
      <label htmlFor={id}>{t.sensitivity}</label>
      <input
        id={id}
        className="grow"
        type="range"
        min={0}
        max={1}
        step={0.05}
        value={sensitivity}
        onChange={({ target }) => setOption(layer, 'sensitivity', target.valueAsNumber, 'sensitivity')}
      />
      <span>{sensitivity.toFixed(2)}</span>
    </div>
  )
}

function BuiltInRules({ layer, settings: { builtInRules } }: PartProps) {
  const language = useLanguage()
  const toggle = (rule: string) =>
    setOption(
      layer,
      'builtInRules',
      defaults.builtInRules.filter((id) => builtInRules.includes(id) !== (id === rule)),
    )
  return (
    <details>
      <summary>{words[language].builtIn(builtInRules.length, defaults.builtInRules.length)}</summary>
      {defaults.builtInRules.map((rule) => (
        <label key={rule} className="review-check">
          <input type="checkbox" checked={builtInRules.includes(rule)} onChange={() => toggle(rule)} />
          {ruleName(rule, language)}
        </label>
      ))}
    </details>
  )
}

export function GuardrailForm({ layer }: { layer: StackLayer }) {
  const t = words[useLanguage()]
  const { success, output: settings } = v.safeParse(schema, layer.options ?? {})
  if (!success) return <p>{t.broken}</p>
  const part = { layer, settings }
  const { examples } = settings
  const replaces = Object.values(KINDS).some(
    ({ flag, option }) => actionOn(settings[option], flag) === 'replace',
  )
  return (
    <>
      {settings.monitor && (
        <p className="notice small" data-tone="warning">
          {t.monitor}
        </p>
      )}
      <Sensitivity {...part} />
      <h3 className="eyebrow">
        {t.examples} {examples.length > 0 && `(${examples.length})`}
      </h3>
      <ExampleList examples={examples} onChange={(kept) => setOption(layer, 'examples', kept)} />
      <h3 className="eyebrow">{t.questions}</h3>
      <Finding {...part} kind="question" />
      <Finding {...part} kind="misconduct" />
      <h3 className="eyebrow">{t.answers}</h3>
      <Finding {...part} kind="advice" />
      <Finding {...part} kind="promise" />
      <h3 className="eyebrow">{t.afterFlag}</h3>
      <Wordings {...part} option="disclaimer" />
      {replaces && <Wordings {...part} option="replacement" />}
      <BuiltInRules {...part} />
    </>
  )
}
