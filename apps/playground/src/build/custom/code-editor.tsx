import { javascript } from '@codemirror/lang-javascript'
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint'
import { EditorView } from '@codemirror/view'
import { tags } from '@lezer/highlight'
import { basicSetup } from 'codemirror'
import { useEffect, useEffectEvent, useRef } from 'react'
import type { SourceProblem } from '../../shared/runner/protocol'

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--accent)' },
  { tag: [tags.string, tags.regexp], color: 'var(--success)' },
  { tag: [tags.number, tags.bool], color: 'var(--warning)' },
  { tag: [tags.definition(tags.propertyName), tags.function(tags.variableName)], color: 'var(--info)' },
  { tag: tags.comment, color: 'var(--text-muted)' },
])

function toDiagnostic(
  { state: { doc } }: EditorView,
  { message, line, column = 0 }: SourceProblem,
): Diagnostic[] {
  if (!line || line > doc.lines) return []
  const { from, to } = doc.line(line)
  return [{ from: Math.max(from, Math.min(from + column, to - 1)), to, severity: 'error', message }]
}

interface CodeEditorProps {
  label: string
  value: string
  onChange(value: string): void
  /** Marked where it is in the code. */
  problem?: SourceProblem
}

export function CodeEditor({ label, value, onChange, problem }: CodeEditorProps) {
  const parent = useRef<HTMLDivElement>(null)
  const view = useRef<EditorView>(undefined)
  const report = useEffectEvent(onChange)
  const current = useEffectEvent(() => value)
  useEffect(() => {
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      doc: current(),
      extensions: [
        basicSetup,
        javascript(),
        lintGutter(),
        syntaxHighlighting(colours),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && report(state.doc.toString())),
      ],
    })
    view.current = editor
    return () => editor.destroy()
  }, [label])
  useEffect(() => {
    const editor = view.current
    if (!editor) return
    const { doc } = editor.state
    // A template replaces the text as one edit, which the editor's own Undo takes back.
    if (doc.toString() !== value) editor.dispatch({ changes: { from: 0, to: doc.length, insert: value } })
    editor.dispatch(setDiagnostics(editor.state, problem ? toDiagnostic(editor, problem) : []))
  }, [value, problem])
  return <div ref={parent} className="code-editor" />
}
