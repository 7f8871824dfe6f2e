import { useEffect, useState } from 'react'
import { toastError } from '../shared/ui/toast'

const report = (error: Error) => toastError(error.message)

export function importFile(file: File | undefined): void {
  if (file) import('../build/share/open-file').then(({ openFile }) => openFile(file)).catch(report)
}

/** Opens a shared link now, and whenever another is pasted into the address bar. */
export function followLinks(onOpen: () => void): void {
  const open = () => {
    const { hash } = location
    if (!hash.startsWith('#share')) return
    onOpen()
    import('../build/share/open-link').then(({ openLink }) => openLink(hash)).catch(report)
  }
  open()
  addEventListener('hashchange', open)
}

/** Opens a file dropped anywhere on the page. Gives whether one is being dragged over it. */
export function useFileDrop({ enabled }: { enabled: boolean }): boolean {
  const [isOver, setOver] = useState(false)
  useEffect(() => {
    if (!enabled) return
    const controller = new AbortController()
    const on = (type: 'dragover' | 'dragleave' | 'drop') =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return
          event.preventDefault()
          setOver(type === 'dragover' || (type === 'dragleave' && !!event.relatedTarget))
          if (type === 'drop') importFile(event.dataTransfer.files[0])
        },
        controller,
      )
    on('dragover')
    on('dragleave')
    on('drop')
    return () => controller.abort()
  }, [enabled])
  return isOver
}
