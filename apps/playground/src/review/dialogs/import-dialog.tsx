import { Button, useLanguage } from '@stockpilot/devtools/ui'
import { limits, type Reading, type ReadOptions, type Suite } from '@stockpilot/review'
import { useState } from 'react'
import { replaceStack } from '../../shared/stack/store'
import { Dialog } from '../../shared/ui/dialog'
import { Field } from '../../shared/ui/field'
import { setBaseline } from '../library/choices'
import { addCases, createSuite } from '../library/library'
import { inWorker } from '../run/in-worker'
import { FilePicker } from './file-picker'
import { EncodingChoice, ImportPreview } from './import-preview'
import { useAction } from './use-action'
import { useDraft } from './use-draft'
import { words } from './words'

/** Reads a file or pasted rows, and shows what it found before anything is kept. */
export function ImportDialog({ suiteId, onClose }: { suiteId: string; onClose(): void }) {
  const language = useLanguage()
  const t = words[language]
  const pasted = useDraft('pasted', '', onClose)
  const [picked, setPicked] = useState<{ file: File; options: ReadOptions }>()
  const [reading, setReading] = useState<Reading>()
  const [takesRules, setTakesRules] = useState(true)
  const read = useAction()
  const keep = useAction(picked ? onClose : pasted.finish)

  function readFile(file: File, options: ReadOptions = {}) {
    setPicked({ file, options })
    read.act(async () => setReading(await inWorker((jobs) => jobs.readFile(file, language, options))))
  }
  function readPasted() {
    setPicked(undefined)
    read.act(async () =>
      setReading(await inWorker((jobs) => jobs.readPasted(pasted.value, t.pastedName, language))),
    )
  }
  const readAgain = (options: ReadOptions) => picked && readFile(picked.file, options)
  const keepWith = ({ stacks }: Suite, save: () => Promise<void>) =>
    keep.act(async () => {
      await save()
      if (!stacks || !takesRules) return
      setBaseline(stacks.baseline)
      replaceStack(stacks.candidate)
    })

  if (reading) {
    const { suite, problems } = reading
    const disabled = !suite.cases.length || keep.busy || read.busy
    const footer = (
      <>
        <Button onClick={() => setReading(undefined)}>{t.back}</Button>
        <Button disabled={disabled} onClick={() => keepWith(suite, () => addCases(suiteId, suite.cases))}>
          {t.addToSuite}
        </Button>
        <Button
          variant="primary"
          disabled={disabled}
          onClick={() => keepWith(suite, () => createSuite(suite))}
        >
          {problems.length ? t.importGood(suite.cases.length) : t.importAll}
        </Button>
      </>
    )
    return (
      <Dialog key="preview" title={t.importTitle} size="medium" onClose={pasted.leave} footer={footer}>
        <ImportPreview reading={reading} onChoose={readAgain} />
        {suite.stacks && (
          <label className="review-check">
            <input type="checkbox" checked={takesRules} onChange={() => setTakesRules(!takesRules)} />
            <span>
              {t.takeRules} <span className="muted small">{t.takeRulesMeans}</span>
            </span>
          </label>
        )}
        {read.failure}
        {keep.failure}
      </Dialog>
    )
  }
  const footer = (
    <Button variant="primary" disabled={!pasted.value.trim() || read.busy} onClick={readPasted}>
      {t.readPasted}
    </Button>
  )
  return (
    <Dialog title={t.importTitle} size="medium" onClose={pasted.leave} footer={footer}>
      <FilePicker
        label={read.busy ? t.reading : t.chooseFile}
        hint={t.fileHint(limits.cases)}
        accept=".xlsx,.xls,.csv,.tsv,.txt,.json,.jsonl,.ndjson,.log"
        onPick={readFile}
      />
      {read.failure}
      {picked && ['bad-encoding', 'garbled-header'].includes(read.error?.name ?? '') && (
        <EncodingChoice encoding={picked.options.encoding} onChoose={readAgain} />
      )}
      {pasted.notice}
      <Field label={t.paste} hint={t.columnsHint}>
        {(control) => (
          <textarea
            {...control}
            rows={5}
            wrap="off"
            placeholder={t.pasteExample}
            value={pasted.value}
            onChange={(event) => pasted.change(event.target.value)}
          />
        )}
      </Field>
    </Dialog>
  )
}
