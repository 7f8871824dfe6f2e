import { Button, Tabs, useWords } from '@stockpilot/devtools/ui'
import { Check, Copy, Download } from 'lucide-react'
import { useId, useMemo, useState } from 'react'
import { isBuiltIn } from '../../shared/stack/catalog'
import { maskLayers, maskSetting } from '../../shared/stack/privacy'
import { useSettings } from '../../shared/stack/settings'
import { toStackJson, useStack, type Workbench } from '../../shared/stack/store'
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

function masked({ layers, sources }: Workbench): Workbench {
  const entries = Object.entries(sources).map(([name, source]) => [name, maskSetting(source, layers)])
  return { layers: maskLayers(layers), sources: Object.fromEntries(entries) }
}

export default function ExportDialog({ onClose }: { onClose(): void }) {
  const t = useWords(words)
  const panel = useId()
  const { layers, sources } = useStack()
  const mock = useSettings((settings) => settings.mock)
  const trace = useSession(({ shown }) => shown?.redacted)
  const [format, setFormat] = useState<keyof typeof FILES>('json')
  const [isAsTyped, setAsTyped] = useState(false)
  const [copied, setCopied] = useState<string>()
  const { safe, typed, problem } = useMemo(() => {
    const write = (workbench: Workbench) =>
      format === 'json'
        ? `${JSON.stringify(toStackJson(workbench.layers), undefined, 2)}\n`
        : toTypeScript(workbench, mock)
    if (format === 'trace') return trace ? { safe: JSON.stringify(trace) } : { problem: t.noTrace }
    try {
      return { safe: write(masked({ layers, sources })), typed: write({ layers, sources }) }
    } catch (error) {
      return { problem: (error as Error).message }
    }
  }, [format, layers, sources, mock, trace, t])
  const text = (isAsTyped && typed) || safe || ''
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
              disabled={!text}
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
            disabled={!text}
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
        {typed && typed !== safe && (
          <label className="notice row" data-tone="warning">
            <input
              type="checkbox"
              checked={isAsTyped}
              onChange={(event) => setAsTyped(event.target.checked)}
            />
            {t.asTyped}
          </label>
        )}
        {problem ? (
          <p className="notice" data-tone="warning">
            {problem}
          </p>
        ) : (
          <textarea
            className="input"
            data-code
            readOnly
            rows={18}
            aria-label={t.preview}
            value={text.length > PREVIEW_CHARS ? `${text.slice(0, PREVIEW_CHARS)}…` : text}
          />
        )}
      </div>
    </Dialog>
  )
}
