import { Button, useWords } from '@stockpilot/devtools/ui'
import { Download, Link, Upload } from 'lucide-react'
import { lazy, Suspense, useRef, useState } from 'react'
import { toastError } from '../shared/ui/toast'
import { importFile } from './incoming'
import { words } from './words'

const ExportDialog = lazy(() => import('../build/share/export-dialog'))
const LinkDialog = lazy(() => import('../build/share/link-dialog'))

export function ShareButtons() {
  const t = useWords(words)
  const picker = useRef<HTMLInputElement>(null)
  const [isExporting, setExporting] = useState(false)
  const [uncopied, setUncopied] = useState<{ url: string; remarks: string[] }>()
  const copy = () =>
    import('../build/share/links')
      .then(({ copyLink }) => copyLink())
      .then(setUncopied, (error) => toastError(error.message))
  return (
    <>
      <Button variant="ghost" icon={Upload} title={t.importHint} onClick={() => picker.current?.click()}>
        <span className="header-label">{t.import}</span>
      </Button>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ target }) => {
          importFile(target.files?.[0])
          target.value = ''
        }}
      />
      <Button icon={Link} onClick={copy}>
        <span className="header-label">{t.copyLink}</span>
      </Button>
      <Button icon={Download} onClick={() => setExporting(true)}>
        <span className="header-label">{t.export}</span>
      </Button>
      <Suspense>
        {isExporting && <ExportDialog onClose={() => setExporting(false)} />}
        {uncopied && <LinkDialog {...uncopied} onClose={() => setUncopied(undefined)} />}
      </Suspense>
    </>
  )
}
