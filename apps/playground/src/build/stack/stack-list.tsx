import './stack.css'
import { IconButton, useWords } from '@stockpilot/devtools/ui'
import { laneStyle, useReplay, useReplayStore } from '@stockpilot/devtools/viewer'
import type { Finding } from '@stockpilot/hooks/stack'
import {
  ChevronDown,
  ChevronUp,
  Eraser,
  GripVertical,
  Redo2,
  Sparkles,
  TriangleAlert,
  Undo2,
  Users,
  X,
} from 'lucide-react'
import { useConnection } from '../../shared/endpoint/connection'
import { placeLayer } from '../../shared/stack/arrange'
import { iconOf } from '../../shared/stack/catalog'
import { redo, removeLayer, type StackLayer, undo, updateLayer, useStack } from '../../shared/stack/store'
import { toast } from '../../shared/ui/toast'
import { resetLimits } from '../session/execute'
import { useSession } from '../session/store'
import { useDrag, useDraggableLayer } from './drag-and-drop'
import { useLaneHeight } from './lane-height'
import { words } from './words'

function Row({ layer, warning }: { layer: StackLayer; warning: boolean }) {
  const t = useWords(words)
  const replay = useReplayStore()
  const { laneHeight } = useLaneHeight()
  const { layers, draggedId } = useDrag()
  const { id, use, enabled = true } = layer
  const { ref, grip } = useDraggableLayer({ id })
  const isSelected = useReplay(({ selected }) => selected?.layer === id)
  const index = layers.findIndex((other) => other.id === id)
  const Icon = warning ? TriangleAlert : iconOf(use)
  return (
    <li
      ref={ref}
      className="stack-row lane"
      style={{ ...laneStyle(index, layers.length), top: index * laneHeight, height: laneHeight }}
      data-off={!enabled}
      data-dragged={id === draggedId}
      data-warning={warning}
    >
      <button type="button" aria-label={t.drag(id)} {...grip}>
        <Icon aria-hidden className="stack-icon" />
        <GripVertical aria-hidden className="stack-grip" />
      </button>
      <button
        type="button"
        className="stack-name row grow"
        title={t.options(id)}
        aria-label={t.options(id)}
        aria-pressed={isSelected}
        data-opens-options={id}
        onClick={() => replay.setState({ selected: isSelected ? undefined : { layer: id } })}
      >
        <span className="ellipsis">{id}</span>
        {!!(layer.roles?.length || layer.exceptRoles?.length) && (
          <Users className="stack-roles" aria-hidden />
        )}
      </button>
      <span className="stack-actions" data-no-drag>
        <IconButton
          icon={ChevronUp}
          label={t.up(id)}
          aria-disabled={index === 0}
          onClick={() => index > 0 && placeLayer(layer, index - 1)}
        />
        <IconButton
          icon={ChevronDown}
          label={t.down(id)}
          aria-disabled={index === layers.length - 1}
          onClick={() => index < layers.length - 1 && placeLayer(layer, index + 1)}
        />
        <IconButton icon={X} label={t.remove(id)} onClick={() => removeLayer(id)} />
      </span>
      <input
        type="checkbox"
        role="switch"
        className="switch"
        aria-label={t.enabled(id)}
        aria-checked={enabled}
        checked={enabled}
        data-no-drag
        onChange={() => updateLayer(id, { enabled: enabled ? false : undefined })}
      />
    </li>
  )
}

/** The layers, outermost on top. Each row heads a lane of the timeline. */
export function StackList({ findings, onModel }: { findings: readonly Finding[]; onModel(): void }) {
  const t = useWords(words)
  const { layers: settled, past, future } = useStack()
  const { laneHeight } = useLaneHeight()
  const isBusy = useSession(({ task }) => !!task)
  const { layers, list } = useDrag()
  const modelId = useConnection(({ active, modelId }) => (active ? modelId : 'mock'))
  const reset = () => {
    resetLimits()
    toast(t.limitsReset)
  }
  // During a drag rows keep their order in the page and only move, so that the focus stays where it is.
  const incoming = layers.filter(({ id }) => !settled.some((layer) => layer.id === id))
  return (
    <div className="stack">
      <div className="stack-head row">
        <h2 className="grow">{t.stack}</h2>
        <IconButton icon={Eraser} label={t.resetLimits} disabled={isBusy} onClick={reset} />
        <IconButton icon={Undo2} label={t.undo} disabled={!past.length} onClick={undo} />
        <IconButton icon={Redo2} label={t.redo} disabled={!future.length} onClick={redo} />
      </div>
      <ol ref={list} aria-label={t.stack} style={{ height: layers.length * laneHeight }}>
        {[...settled, ...incoming].map((layer) => (
          <Row
            key={layer.id}
            layer={layer}
            warning={findings.some((finding) => finding.layer === layer.id)}
          />
        ))}
      </ol>
      <button type="button" className="stack-core lane lane-core" style={laneStyle(1, 1)} onClick={onModel}>
        <Sparkles aria-hidden />
        <strong>{t.model}</strong> <span className="muted ellipsis">{modelId}</span>
      </button>
    </div>
  )
}
