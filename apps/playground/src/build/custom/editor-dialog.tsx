import './editor.css'
import { Button, useLanguage, useWords } from '@stockpilot/devtools/ui'
import { useQuery } from '@tanstack/react-query'
import { useEffect, useMemo, useState } from 'react'
import { describeProblem } from '../../shared/runner/problems'
import { newLayer } from '../../shared/stack/arrange'
import { CATALOG } from '../../shared/stack/catalog'
import { editStack, freeName, layerName, useStack } from '../../shared/stack/store'
import { Dialog } from '../../shared/ui/dialog'
import { Field } from '../../shared/ui/field'
import { useSession } from '../session/store'
import { CodeEditor } from './code-editor'
import { shelve } from './earlier-code'
import { closeEditor, type Draft } from './editing'
import { probeQuery } from './probe'
import { StartingPoints } from './starting-points'
import { TEMPLATES } from './templates'
import { thrownIn } from './thrown'
import { useDraft } from './use-draft'
import { words } from './words'

const CHECK_DELAY_MS = 400

/** What is wrong with a source: as it loads or, if it is the saved one, in the run on the timeline. */
function useVerdict({ name, source }: Draft, saved: string | undefined) {
  const t = useWords(words)
  const language = useLanguage()
  const [settled, setSettled] = useState(source)
  useEffect(() => {
    const timer = setTimeout(setSettled, CHECK_DELAY_MS, source)
    return () => clearTimeout(timer)
  }, [source])
  const { data, error } = useQuery(probeQuery(settled))
  const shown = useSession((state) => state.shown)
  return useMemo(() => {
    if (error) return { problem: { message: t.noWorker } }
    if (!data || settled !== source) return { isChecking: true }
    const ran =
      shown?.sources?.[name] === saved && source === saved
        ? shown?.layers?.filter(({ use }) => use === name)
        : undefined
    const thrown = shown && ran && thrownIn(shown.recording, ran)
    const problem = data.frozen ? { message: t.frozen } : (data.problem ?? thrown?.problem)
    return { problem: problem && { ...problem, message: describeProblem(problem, language) } }
  }, [data, error, settled, source, saved, name, shown, t, language])
}

/** Saves a layer's code. A new layer joins the stack, and one that waited for its code is switched on. */
function save({ name, source }: Draft): void {
  editStack(({ layers, sources }) => {
    const next = { ...sources, [name]: source }
    if (Object.hasOwn(sources, name)) return { sources: next }
    if (!layers.some(({ use }) => use === name))
      return { sources: next, layers: [...layers, newLayer(name, layers)] }
    return {
      sources: next,
      layers: layers.map((layer) => (layer.use === name ? { ...layer, enabled: undefined } : layer)),
    }
  })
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
  const saved = Object.hasOwn(sources, key) ? sources[key] : undefined
  const { draft, change, forget } = useDraft(key, {
    name: key || freeName('myLayer', taken, ''),
    source: saved ?? TEMPLATES.rewrite,
  })
  const [replaced, setReplaced] = useState<string>()
  const replace = (source: string) => {
    shelve(draft)
    if (!Object.values(TEMPLATES).includes(draft.source)) setReplaced(draft.source)
    change({ source })
  }
  const { problem, isChecking } = useVerdict(draft, saved)
  const isTaken = !key && (taken.includes(draft.name) || draft.name in Object.prototype)
  const nameError = !layerName.test(draft.name) ? t.badName : isTaken ? t.takenName : undefined
  const finish = (action: () => void) => () => {
    action()
    forget()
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
            <Button
              variant="danger"
              onClick={finish(() => {
                shelve(draft)
                remove(key)
              })}
            >
              {t.remove}
            </Button>
          )}
          <Button variant="primary" disabled={!!nameError} onClick={finish(() => save(draft))}>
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
              onChange={(event) => change({ name: event.target.value })}
            />
          )}
        </Field>
        <StartingPoints source={draft.source} onChoose={replace} />
      </div>
      {replaced !== undefined && replaced !== draft.source && (
        <div className="notice row" data-tone="accent">
          <p className="grow">{t.replaced}</p>
          <Button onClick={() => replace(replaced)}>{t.bringBack}</Button>
        </div>
      )}
      <CodeEditor
        label={t.code}
        value={draft.source}
        problem={problem}
        onChange={(source) => change({ source })}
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
