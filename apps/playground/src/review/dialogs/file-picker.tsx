import { FileUp } from 'lucide-react'

interface FilePickerProps {
  label: string
  hint: string
  accept: string
  onPick(file: File): void
}

/** The input covers the whole box, so the browser itself takes a file that is dropped on it. */
export function FilePicker({ label, hint, accept, onPick }: FilePickerProps) {
  return (
    <label className="review-picker">
      <FileUp aria-hidden />
      <strong>{label}</strong>
      <span className="muted small">{hint}</span>
      <input
        type="file"
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0]
          // Without this, the same file could not be picked again after it is mended.
          target.value = ''
          if (file) onPick(file)
        }}
      />
    </label>
  )
}
