import { dictionary, useWords } from '@stockpilot/devtools/ui'
import { findPersonalData, redactData } from '@stockpilot/hooks'
import type { LayerJson } from '@stockpilot/hooks/stack'

const LISTED = 8

const words = dictionary({
  en: {
    found: 'Settings and code travel as typed. These look like personal data or a key:',
    more: (count: number) => `and ${count} more`,
    agree: 'Share them as they are',
  },
  zh: {
    found: '设置和代码会原样带出。以下内容看起来像个人信息或密钥：',
    more: (count) => `另有 ${count} 项`,
    agree: '确认原样带出',
  },
})

/** The values in some layers and their code that seem to be personal data or a key. */
export function findPersonal(layers: readonly LayerJson[], sources: readonly string[] = []): string[] {
  const found = new Set<string>()
  const visit = (value: unknown, look: (text: string) => string[]) =>
    redactData(value, (text) => {
      for (const item of look(text)) found.add(item)
      return text
    })
  for (const { use, options } of layers)
    if (use === 'pii') visit(Object.values(Object(options?.known)), (text) => [text])
  visit([layers, sources], (text) => findPersonalData(text).map(({ start, end }) => text.slice(start, end)))
  return [...found]
}

interface PersonalNoticeProps {
  found: readonly string[]
  /** With `onAgree`, the notice has a box to tick. */
  agreed?: boolean
  onAgree?(agreed: boolean): void
}

/** Shows what `findPersonal` found, before it leaves the browser. */
export function PersonalNotice({ found, agreed, onAgree }: PersonalNoticeProps) {
  const t = useWords(words)
  if (!found.length) return
  return (
    <div className="notice personal-notice" data-tone="warning">
      <p>{t.found}</p>
      <ul className="row wrap">
        {found.slice(0, LISTED).map((value) => (
          <li key={value}>
            <code>{value}</code>
          </li>
        ))}
        {found.length > LISTED && <li>{t.more(found.length - LISTED)}</li>}
      </ul>
      {onAgree && (
        <label className="row">
          <input type="checkbox" checked={agreed} onChange={(event) => onAgree(event.target.checked)} />
          {t.agree}
        </label>
      )}
    </div>
  )
}
