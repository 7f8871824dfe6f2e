import { Button, Tabs, useLanguage, useWords } from '@stockpilot/devtools/ui'
import { Check, Copy, Download } from 'lucide-react'
import { useId, useMemo, useState } from 'react'
import { describeProblem, type SourceError } from '../../shared/runner/problems'
import { isBuiltIn } from '../../shared/stack/catalog'
import { findPersonal, PersonalNotice } from '../../shared/stack/personal-settings'
import { useSettings } from '../../shared/stack/settings'
import { toStackJson, useStack } from '../../shared/stack/store'
import { Dialog } from '../../shared/ui/dialog'
import { download } from '../../shared/ui/download'
import { useSession } from '../session/store'
import { toTypeScript } from './typescript'
import { words } from './words'

const FILES = {
  json: ['stack.json', 'application/json'],
  typescript: ['agent.ts', 'text/plain'],
  trace: ['trace.json', 'application/json'],
} as const

const PREVIEW_CHARS = 100_000

export default function ExportDialog({ onClose }: { onClose(): void }) {
  const t = useWords(words)
  const language = useLanguage()
  const panel = useId()
  const { layers, sources } = useStack()
  const mock = useSettings((settings) => settings.mock)
  const trace = useSession(({ shown }) => shown?.redacted)
  const [format, setFormat] = useState<keyof typeof FILES>('json')
  const [agreed, setAgreed] = useState<string[]>([])
  const [copied, setCopied] = useState<string>()
  const {
    text = '',
    personal = [],
    problem,
  } = useMemo(() => {
    if (format === 'trace') return trace ? { text: JSON.stringify(trace) } : { problem: t.noTrace }
    if (format === 'json')
      return {
        text: `${JSON.stringify(toStackJson(layers), undefined, 2)}\n`,
        personal: findPersonal(layers),
      }
    try {
      const active = layers.filter(({ enabled }) => enabled !== false)
      const code = active.flatMap(({ use }) => sources[use] ?? [])
      return { text: toTypeScript({ layers, sources }, mock), personal: findPersonal(active, code) }
    } catch (error) {
      const { message, facts } = error as SourceError
      return { problem: describeProblem({ message, ...facts }, language) }
    }
  }, [format, layers, sources, mock, trace, t, language])
  const isAgreed = personal.every((value) => agreed.includes(value))
  const canLeave = !!text && isAgreed
  const own = [...new Set(layers.map(({ use }) => use))].filter((use) => !isBuiltIn(use))
  const [filename, type] = FILES[format]
  return (
    <Dialog
      title={t.title}
      size="medium"
      onClose={onClose}
      footer={
        <>
          {navigator.clipboard && (
            <Button
              icon={copied === text ? Check : Copy}
              disabled={!canLeave}
              onClick={() =>
                navigator.clipboard.writeText(text).then(
                  () => setCopied(text),
                  () => {},
                )
              }
            >
              {copied === text ? t.textCopied : t.copy}
            </Button>
          )}
          <Button
            variant="primary"
            icon={Download}
            disabled={!canLeave}
            onClick={() => download(filename, text, type)}
          >
            {t.download} {filename}
          </Button>
        </>
      }
    >
      <div>
        <Tabs label={t.formats} panel={panel} options={t.tabs} value={format} onChange={setFormat} />
      </div>
      <div id={panel} role="tabpanel" aria-label={t.tabs[format]} className="column">
        <p className="muted">
          {t.about[format]} {format === 'json' && own.length > 0 && t.ownLayers(own.join(', '))}
        </p>
        <PersonalNotice
          found={personal}
          agreed={isAgreed}
          onAgree={(agrees) => setAgreed(agrees ? personal : [])}
        />
        {problem ? (
          <p className="notice" data-tone="warning">
            {problem}
          </p>
        ) : (
          <textarea
            className="input"
            data-code
            readOnly
            rows={personal.length ? 12 : 18}
            aria-label={t.preview}
            value={text.length > PREVIEW_CHARS ? `${text.slice(0, PREVIEW_CHARS)}…` : text}
          />
        )}
      </div>
    </Dialog>
  )
}
