import './editor.css'
import { Button, useWords } from '@stockpilot/devtools/ui'
import { useQuery } from '@tanstack/react-query'
import { useEffect, useMemo, useState } from 'react'
import { newLayer } from '../../shared/stack/arrange'
import { CATALOG } from '../../shared/stack/catalog'
import { editStack, freeName, layerName, useStack } from '../../shared/stack/store'
import { Dialog } from '../../shared/ui/dialog'
import { Field } from '../../shared/ui/field'
import { useSession } from '../session/store'
import { CodeEditor } from './code-editor'
import { closeEditor, type Draft, keepDraft, useEditing } from './editing'
import { probeQuery } from './probe'
import { TEMPLATES } from './templates'
import { thrownIn } from './thrown'
import { words } from './words'

const CHECK_DELAY_MS = 400

/** What is wrong with a source: as it loads or, if it is the saved one, in the run on the timeline. */
function useVerdict({ name, source }: Draft, saved: string | undefined) {
  const t = useWords(words)
  const [settled, setSettled] = useState(source)
  useEffect(() => {
    const timer = setTimeout(setSettled, CHECK_DELAY_MS, source)
    return () => clearTimeout(timer)
  }, [source])
  const { data, error } = useQuery(probeQuery(settled))
  const shown = useSession((state) => state.shown)
  return useMemo(() => {
    if (error) return { problem: { message: error.message } }
    if (!data || settled !== source) return { isChecking: true }
    const ran =
      shown?.sources?.[name] === saved && source === saved
        ? shown?.layers?.filter(({ use }) => use === name)
        : undefined
    const thrown = shown && ran && thrownIn(shown.recording, ran)
    return { problem: data.frozen ? { message: t.frozen } : (data.problem ?? thrown?.problem) }
  }, [data, error, settled, source, saved, name, shown, t])
}

function save({ name, source }: Draft, isNew: boolean): void {
  editStack(({ layers, sources }) => ({
    sources: { ...sources, [name]: source },
    layers: isNew ? [...layers, newLayer(name, layers)] : layers,
  }))
  useSession.setState({ problem: undefined })
}

const remove = (name: string) =>
  editStack(({ layers, sources: { [name]: _, ...sources } }) => ({
    sources,
    layers: layers.filter(({ use }) => use !== name),
  }))

/** Edits the code of a layer. What is typed is kept as a draft until it is saved, even across a reload. */
export default function EditorDialog({ name: key = '' }: { name?: string }) {
  const t = useWords(words)
  const sources = useStack((state) => state.sources)
  const taken = [...Object.keys(CATALOG), ...Object.keys(sources)]
  const saved = key ? sources[key] : undefined
  const draft = useEditing(({ drafts }) => drafts[key]) ?? {
    name: key || freeName('myLayer', taken, ''),
    source: saved ?? TEMPLATES.rewrite,
  }
  const { problem, isChecking } = useVerdict(draft, saved)
  const isTaken = !key && (taken.includes(draft.name) || draft.name in Object.prototype)
  const nameError = !layerName.test(draft.name) ? t.badName : isTaken ? t.takenName : undefined
  const finish = (action: () => void) => () => {
    action()
    keepDraft(key, undefined)
    closeEditor()
  }
  return (
    <Dialog
      title={key ? t.edit(key) : t.create}
      size="medium"
      onClose={closeEditor}
      footer={
        <>
          {key && (
            <Button variant="danger" onClick={finish(() => remove(key))}>
              {t.remove}
            </Button>
          )}
          <Button variant="primary" disabled={!!nameError} onClick={finish(() => save(draft, !key))}>
            {key ? t.save : t.add}
          </Button>
        </>
      }
    >
      <div className="editor-fields">
        <Field label={t.name} error={nameError}>
          {(control) => (
            <input
              {...control}
              value={draft.name}
              readOnly={!!key}
              spellCheck={false}
              onChange={(event) => keepDraft(key, { ...draft, name: event.target.value })}
            />
          )}
        </Field>
        <Field label={t.template}>
          {(control) => (
            <select
              {...control}
              value={Object.values(TEMPLATES).indexOf(draft.source)}
              onChange={(event) =>
                keepDraft(key, {
                  ...draft,
                  source: Object.values(TEMPLATES)[Number(event.target.value)] as string,
                })
              }
            >
              <option value={-1} disabled>
                –
              </option>
              {Object.values(t.templates).map((title, index) => (
                <option key={title} value={index}>
                  {title}
                </option>
              ))}
            </select>
          )}
        </Field>
      </div>
      <CodeEditor
        label={t.code}
        value={draft.source}
        problem={problem}
        onChange={(source) => keepDraft(key, { ...draft, source })}
      />
      <p className="notice" role="status" data-tone={problem ? 'danger' : isChecking ? 'neutral' : 'success'}>
        {problem
          ? (problem.line ? t.at(problem.line) : '') + problem.message
          : isChecking
            ? t.checking
            : t.fine}
      </p>
      <p className="muted small">{t.hint}</p>
    </Dialog>
  )
}
