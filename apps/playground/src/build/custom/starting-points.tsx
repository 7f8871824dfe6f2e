import { useLanguage, useWords } from '@stockpilot/devtools/ui'
import { Field } from '../../shared/ui/field'
import { useEarlierCode } from './earlier-code'
import { TEMPLATES } from './templates'
import { words } from './words'

/** A list of the templates, and of the user's own code that something replaced. */
export function StartingPoints({ source, onChoose }: { source: string; onChoose(source: string): void }) {
  const t = useWords(words)
  const language = useLanguage()
  const { versions } = useEarlierCode()
  const templates = Object.entries(TEMPLATES) as [keyof typeof TEMPLATES, string][]
  const sources = [...Object.values(TEMPLATES), ...versions.map((version) => version.source)]
  return (
    <Field label={t.template}>
      {(control) => (
        <select
          {...control}
          value={sources.indexOf(source)}
          onChange={(event) => onChoose(sources[Number(event.target.value)] as string)}
        >
          <option value={-1} disabled>
            {t.choose}
          </option>
          {templates.map(([name], index) => (
            <option key={name} value={index}>
              {t.templates[name]}
            </option>
          ))}
          {versions.length > 0 && (
            <optgroup label={t.earlier}>
              {versions.map((version, index) => (
                <option key={version.source} value={templates.length + index}>
                  {version.name} · {new Date(version.time).toLocaleString(language)}
                </option>
              ))}
            </optgroup>
          )}
        </select>
      )}
    </Field>
  )
}
