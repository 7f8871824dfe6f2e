import { Button, type Tone, useLanguage, useWords } from '@stockpilot/devtools/ui'
import { describeProblem, limits, type Problem, type Reading, wording } from '@stockpilot/review'
import { useState } from 'react'
import { Dialog } from '../../shared/ui/dialog'
import { Field } from '../../shared/ui/field'
import { addCases, createSuite } from '../library/library'
import { inWorker } from '../run/in-worker'
import { FilePicker } from './file-picker'
import { useAction } from './use-action'
import { words } from './words'

const PREVIEWED_CASES = 4

function ProblemList({ title, tone, problems }: { title: string; tone: Tone; problems: Problem[] }) {
  const language = useLanguage()
  if (!problems.length) return null
  return (
    <div className="notice" data-tone={tone} role={tone === 'danger' ? 'alert' : undefined}>
      <h3>{title}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, also by keyboard */}
      <p className="review-problems prose" tabIndex={0}>
        {problems.map((problem) => describeProblem(problem, language).replace(/\s+/g, ' ')).join('\n')}
      </p>
    </div>
  )
}

function Preview({ reading: { suite, problems, notices } }: { reading: Reading }) {
  const t = { ...useWords(wording), ...useWords(words) }
  const first = suite.cases.slice(0, PREVIEWED_CASES).map((item, place) => ({ ...item, place }))
  return (
    <>
      <p className="prose" role="status">
        <strong>{t.found(suite.cases.length, suite.name)}</strong>
      </p>
      {first.length > 0 && (
        <table className="review-preview">
          <thead>
            <tr>
              {[t.question, t.reply, t.expects, t.tags].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {first.map(({ place, query, reply, expect = [], tags = [] }) => (
              <tr key={place}>
                <td>{query}</td>
                <td>{reply}</td>
                <td>{t.list(expect.map((outcome) => t.expect[outcome]))}</td>
                <td>{t.list(tags)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <ProblemList title={t.badRows(problems.length)} tone="danger" problems={problems} />
      <ProblemList title={t.notices} tone="neutral" problems={notices} />
    </>
  )
}

/** Reads a file or pasted rows, and shows what it found before anything is kept. */
export function ImportDialog({ suiteId, onClose }: { suiteId: string; onClose(): void }) {
  const language = useLanguage()
  const t = words[language]
  const [pasted, setPasted] = useState('')
  const [reading, setReading] = useState<Reading>()
  const read = useAction()
  const keep = useAction(onClose)
  const readWith = (job: Parameters<typeof inWorker<Reading>>[0]) =>
    read.act(async () => setReading(await inWorker(job)))

  if (reading) {
    const { suite, problems } = reading
    const disabled = !suite.cases.length || keep.busy
    const footer = (
      <>
        <Button onClick={() => setReading(undefined)}>{t.back}</Button>
        <Button disabled={disabled} onClick={() => keep.act(() => addCases(suiteId, suite.cases))}>
          {t.addToSuite}
        </Button>
        <Button variant="primary" disabled={disabled} onClick={() => keep.act(() => createSuite(suite))}>
          {problems.length ? t.importGood(suite.cases.length) : t.importAll}
        </Button>
      </>
    )
    return (
      <Dialog key="preview" title={t.importTitle} size="medium" onClose={onClose} footer={footer}>
        <Preview reading={reading} />
        {keep.failure}
      </Dialog>
    )
  }
  const footer = (
    <Button
      variant="primary"
      disabled={!pasted.trim() || read.busy}
      onClick={() => readWith((jobs) => jobs.readPasted(pasted, t.pastedName, language))}
    >
      {t.readPasted}
    </Button>
  )
  return (
    <Dialog title={t.importTitle} size="medium" onClose={onClose} footer={footer}>
      <FilePicker
        label={read.busy ? t.reading : t.chooseFile}
        hint={t.fileHint(limits.fileMegabytes, limits.cases)}
        accept=".xlsx,.xls,.csv,.tsv,.txt,.json"
        onPick={(file) => readWith((jobs) => jobs.readFile(file, language))}
      />
      {read.failure}
      <Field label={t.paste} hint={t.columnsHint}>
        {(control) => (
          <textarea
            {...control}
            rows={5}
            wrap="off"
            placeholder={t.pasteExample}
            value={pasted}
            onChange={(event) => setPasted(event.target.value)}
          />
        )}
      </Field>
    </Dialog>
  )
}
