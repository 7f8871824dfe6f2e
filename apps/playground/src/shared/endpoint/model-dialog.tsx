import { Button, Segmented, useWords } from '@stockpilot/devtools/ui'
import { type FormEvent, useState } from 'react'
import * as v from 'valibot'
import { MOCK_RANGES, mockSchema, useSettings } from '../stack/settings'
import { Dialog } from '../ui/dialog'
import { Field } from '../ui/field'
import { useConnection } from './connection'
import { words } from './dialog-words'

function MockField({ name }: { name: keyof typeof MOCK_RANGES }) {
  const t = useWords(words)
  const [text, setText] = useState(String(useSettings.getState().mock[name]))
  const isValid = (typed: string) => typed !== '' && v.is(mockSchema.entries[name], Number(typed))
  const change = (typed: string) => {
    setText(typed)
    if (isValid(typed)) useSettings.setState(({ mock }) => ({ mock: { ...mock, [name]: Number(typed) } }))
  }
  const [min, max] = MOCK_RANGES[name]
  return (
    <Field label={t.mock[name]} error={isValid(text) ? undefined : t.range(min, max)}>
      {(control) => (
        <input
          {...control}
          type="number"
          min={min}
          max={max}
          value={text}
          onChange={(event) => change(event.target.value)}
        />
      )}
    </Field>
  )
}

/** The base URL in what was pasted, which is often the whole address of the chat route. */
function toBaseURL(typed: string): string | undefined {
  if (!URL.canParse(typed)) return
  const { protocol, username, password, search, origin, pathname } = new URL(typed)
  if (!/^https?:$/.test(protocol) || username || password || search) return
  return origin + pathname.replace(/(\/chat\/completions)?\/*$/, '')
}

function EndpointForm({ onDone }: { onDone(): void }) {
  const t = useWords(words)
  const [form, setForm] = useState(useConnection.getState)
  const [checked, setChecked] = useState(false)
  const baseURL = toBaseURL(form.baseURL.trim())
  const apiKey = form.apiKey.trim()
  const isKeyValid = /^[ -~]*$/.test(apiKey)
  const bind = (name: 'baseURL' | 'modelId' | 'apiKey') => ({
    value: form[name],
    autoComplete: 'off',
    spellCheck: false,
    onChange: (event: { target: HTMLInputElement }) => setForm({ ...form, [name]: event.target.value }),
  })
  const submit = (event: FormEvent) => {
    event.preventDefault()
    setChecked(true)
    if (!baseURL || !isKeyValid) return
    useConnection.setState({ baseURL, apiKey, modelId: form.modelId.trim(), active: true })
    onDone()
  }
  return (
    <form className="column" onSubmit={submit}>
      <p className="muted">{t.realIntro}</p>
      <Field label={t.baseURL} hint={t.baseURLHint} error={checked && !baseURL ? t.badURL : undefined}>
        {(control) => (
          <input {...control} {...bind('baseURL')} required placeholder="https://api.deepseek.com/v1" />
        )}
      </Field>
      <Field label={t.modelId}>
        {(control) => (
          <input {...control} {...bind('modelId')} required pattern=".*\S.*" placeholder="deepseek-flash" />
        )}
      </Field>
      <Field label={t.apiKey} hint={t.apiKeyHint} error={isKeyValid ? undefined : t.badKey}>
        {(control) => <input {...control} {...bind('apiKey')} type="password" />}
      </Field>
      <Button type="submit" variant="primary">
        {t.use}
      </Button>
    </form>
  )
}

export default function ModelDialog({ onClose }: { onClose(): void }) {
  const t = useWords(words)
  const [kind, setKind] = useState<'mock' | 'real'>(useConnection.getState().active ? 'real' : 'mock')
  const choose = (chosen: typeof kind) => {
    setKind(chosen)
    if (chosen === 'mock') useConnection.setState({ active: false })
  }
  return (
    <Dialog title={t.title} onClose={onClose}>
      <div>
        <Segmented label={t.title} options={t.kinds} value={kind} onChange={choose} />
      </div>
      {kind === 'real' ? (
        <EndpointForm onDone={onClose} />
      ) : (
        <>
          <p className="muted">{t.mockIntro}</p>
          <MockField name="seed" />
          <MockField name="chunkSize" />
          <MockField name="delayMs" />
        </>
      )}
    </Dialog>
  )
}
