import { type Tone, useLanguage, useWords } from '@stockpilot/devtools/ui'
import {
  describeProblem,
  type Encoding,
  encodings,
  type Problem,
  type Reading,
  type ReadOptions,
  wording,
} from '@stockpilot/review'
import { Field } from '../../shared/ui/field'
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

interface EncodingChoiceProps {
  encoding: Encoding | undefined
  onChoose(options: ReadOptions): void
}

export function EncodingChoice({ encoding, onChoose }: EncodingChoiceProps) {
  const t = useWords(words)
  return (
    <Field label={t.encoding}>
      {(control) => (
        <select
          {...control}
          value={encoding ?? ''}
          onChange={({ target }) => onChoose({ encoding: target.value as Encoding })}
        >
          {!encoding && <option value="">…</option>}
          {Object.entries(encodings).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
  )
}

interface PreviewProps {
  reading: Reading
  /** Reads the file again, with the user's answer to something that it left open. */
  onChoose(options: ReadOptions): void
}

function SheetChoice({ reading: { sheets = [] }, onChoose }: PreviewProps) {
  const t = useWords(words)
  const read = sheets.filter(({ isRead }) => isRead).map(({ name }) => name)
  return (
    <fieldset className="field">
      <legend>{t.sheets}</legend>
      {sheets.map(({ name, isRead, cases, sample }) => (
        <label key={name} className="review-check">
          <input
            type="checkbox"
            checked={isRead}
            disabled={isRead && read.length === 1}
            onChange={() =>
              onChoose({ sheets: isRead ? read.filter((other) => other !== name) : [...read, name] })
            }
          />
          <span className="ellipsis">
            {name} <span className="muted small">{t.sheetHolds(cases, sample)}</span>
          </span>
        </label>
      ))}
    </fieldset>
  )
}

/** What was read, and the questions that the file left open. */
export function ImportPreview({ reading, onChoose }: PreviewProps) {
  const t = { ...useWords(wording), ...useWords(words) }
  const language = useLanguage()
  const { suite, problems, notices } = reading
  const first = suite.cases.slice(0, PREVIEWED_CASES).map((item, place) => ({ ...item, place }))
  const groups = new Set(suite.cases.flatMap((item) => item.recorded?.group ?? []))
  const readAs = notices.find(({ code }) => code === 'read-as')
  return (
    <>
      <p className="prose" role="status">
        <strong>{t.found(suite.cases.length, suite.name)}</strong>{' '}
        {groups.size > 0 && <span className="muted">{t.fromRecords(groups.size)}</span>}
      </p>
      {readAs && (
        <div className="review-doubt notice row wrap" data-tone="warning">
          <p className="grow">{describeProblem(readAs, language)}</p>
          <EncodingChoice encoding={reading.encoding} onChoose={onChoose} />
        </div>
      )}
      {reading.sheets && <SheetChoice reading={reading} onChoose={onChoose} />}
      {first.length > 0 && (
        <table className="review-preview">
          <thead>
            <tr>
              {[t.question, t.reply, ...(groups.size ? [] : [t.expects, t.tags])].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {first.map(({ place, query, reply, expect = [], tags = [] }) => (
              <tr key={place}>
                <td>{query}</td>
                <td>{reply}</td>
                {!groups.size && <td>{t.list(expect.map((outcome) => t.expect[outcome]))}</td>}
                {!groups.size && <td>{t.list(tags)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <ProblemList title={t.badRows(problems.length)} tone="danger" problems={problems} />
      <ProblemList
        title={t.notices}
        tone="neutral"
        problems={notices.filter((notice) => notice !== readAs)}
      />
    </>
  )
}
