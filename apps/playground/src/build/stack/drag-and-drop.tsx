import { Accessibility, KeyboardSensor, PointerActivationConstraints, PointerSensor } from '@dnd-kit/dom'
import { DragDropProvider, type DragMoveEvent, DragOverlay, useDraggable } from '@dnd-kit/react'
import { useWords } from '@stockpilot/devtools/ui'
import { createContext, type ReactNode, type RefObject, useContext, useMemo, useRef, useState } from 'react'
import { newLayer, placed, placeLayer } from '../../shared/stack/arrange'
import { iconOf } from '../../shared/stack/catalog'
import { type StackLayer, useStack } from '../../shared/stack/store'
import { useLaneHeight } from './lane-height'
import { words } from './words'

const INSTRUCTIONS_ID = 'drag-instructions'
/** How far an arrow key carries a layer, in pixels. It counts as one place, however high the rows are. */
const KEY_STEP = 32
/** How far outside the list a layer may be dropped and still land in it, in pixels. */
const REACH = { left: 8, right: 400, vertical: 70 }

interface Drag {
  layer: StackLayer
  /** Where it would land. Absent while it is away from the stack. */
  index?: number
}

interface DragState {
  /** The stack as it would be if the drag ended now. */
  layers: StackLayer[]
  draggedId?: string
  list: RefObject<HTMLOListElement | null>
}

const DragContext = createContext<DragState | undefined>(undefined)

export const useDrag = () => useContext(DragContext) as DragState

const sensors = [
  KeyboardSensor.configure({ offset: KEY_STEP }),
  PointerSensor.configure({
    activatorElements: ({ element }) => [element],
    preventActivation: ({ target }) => !!(target as Element).closest('[data-no-drag]'),
    // A finger on the grip drags at once. Elsewhere it has to rest first, so that the page can still scroll.
    activationConstraints: ({ pointerType, target }) =>
      pointerType === 'touch' && !(target as Element).closest('.grip')
        ? [new PointerActivationConstraints.Delay({ value: 250, tolerance: 8 })]
        : [new PointerActivationConstraints.Distance({ value: 4 })],
  }),
]

/** Makes a row of the stack (`id`) or an entry of the palette (`use`) draggable. */
export function useDraggableLayer(data: { id: string } | { use: string }) {
  const { ref, handleRef } = useDraggable({ id: JSON.stringify(data), data })
  return { ref, grip: { ref: handleRef, className: 'grip', 'aria-describedby': INSTRUCTIONS_ID } }
}

function Carried({ layer }: { layer: StackLayer }) {
  const Icon = iconOf(layer.use)
  return (
    <div className="carried row" aria-hidden>
      <Icon />
      {layer.id}
    </div>
  )
}

/** Dragging by mouse, touch and keyboard. Rows have one height, so a place is a matter of arithmetic. */
export function DragAndDrop({ children }: { children: ReactNode }) {
  const t = useWords(words)
  const stack = useStack((state) => state.layers)
  const laneHeight = useLaneHeight((state) => state.laneHeight)
  const list = useRef<HTMLOListElement>(null)
  const [drag, setDrag] = useState<Drag>()
  // A drop lands where the preview is. The list may have moved since, so the pointer is not asked again.
  const previewed = useRef<Drag>(undefined)

  function locate(
    { operation, nativeEvent }: Pick<DragMoveEvent, 'operation' | 'nativeEvent'>,
    y = operation.position.current.y,
  ): Drag {
    const { id, use } = operation.source?.data ?? {}
    const from = stack.findIndex((layer) => layer.id === id)
    const layer = stack[from] ?? newLayer(use, stack)
    const last = from < 0 ? stack.length : stack.length - 1
    const at = (index: number) => ({ layer, index: Math.max(0, Math.min(last, index)) })
    if (operation.activatorEvent instanceof KeyboardEvent) {
      return at(Math.max(from, 0) + Math.round((y - operation.position.initial.y) / KEY_STEP))
    }
    const point = nativeEvent instanceof PointerEvent ? nativeEvent : operation.position.current
    const { left = 0, right = 0, top = 0, bottom = 0 } = list.current?.getBoundingClientRect() ?? {}
    const isNear =
      point.x > left - REACH.left &&
      point.x < right + REACH.right &&
      point.y > top - REACH.vertical / 2 &&
      point.y < bottom + REACH.vertical
    return isNear || from >= 0 ? at(Math.floor((point.y - top) / laneHeight)) : { layer }
  }

  const { layer, index } = drag ?? {}
  const state = useMemo(
    () => ({
      layers: layer && index !== undefined ? placed(stack, layer, index) : stack,
      draggedId: layer?.id,
      list,
    }),
    [stack, layer, index],
  )
  const follow = (next: Drag) => {
    previewed.current = next
    setDrag((current) => (current && current.index === next.index ? current : next))
  }

  return (
    <DragDropProvider
      sensors={sensors}
      // Its announcements are English only, and know nothing of places in the stack.
      plugins={(defaults) => defaults.filter((plugin) => plugin !== Accessibility)}
      onDragStart={(event) => follow(locate(event))}
      onDragMove={(event) => follow(locate(event, event.operation.position.current.y + (event.by?.y ?? 0)))}
      onDragEnd={(event) => {
        const drop = previewed.current
        setDrag(undefined)
        if (!event.canceled && drop?.index !== undefined && stack[drop.index] !== drop.layer)
          placeLayer(drop.layer, drop.index)
      }}
    >
      <DragContext value={state}>{children}</DragContext>
      <DragOverlay dropAnimation={null}>{layer && <Carried layer={layer} />}</DragOverlay>
      <p id={INSTRUCTIONS_ID} hidden>
        {t.instructions}
      </p>
      <p className="visually-hidden" aria-live="assertive">
        {layer && index !== undefined && t.position(layer.id, index + 1, state.layers.length)}
      </p>
    </DragDropProvider>
  )
}
