import { Button, useWords } from '@stockpilot/devtools/ui'
import { Download, Link, Upload } from 'lucide-react'
import { lazy, Suspense, useRef, useState } from 'react'
import type { Link as SharedLink } from '../build/share/make-link'
import { toastError } from '../shared/ui/toast'
import { importFile } from './incoming'
import { words } from './words'

const ExportDialog = lazy(() => import('../build/share/export-dialog'))
const CopyLink = lazy(() => import('../build/share/copy-link'))

export function ShareButtons() {
  const t = useWords(words)
  const picker = useRef<HTMLInputElement>(null)
  const [isExporting, setExporting] = useState(false)
  const [link, setLink] = useState<SharedLink>()
  const copy = () =>
    import('../build/share/make-link')
      .then(({ makeLink }) => setLink(makeLink()))
      .catch((error) => toastError(error.message))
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
        {link && <CopyLink link={link} onDone={() => setLink(undefined)} />}
      </Suspense>
    </>
  )
}
