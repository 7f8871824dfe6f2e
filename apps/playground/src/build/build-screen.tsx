import './build.css'
import { Inspector, ReplayContext, RunSummary, Strip } from '@stockpilot/devtools/viewer'
import { lazy, Suspense, useState } from 'react'
import { useStack } from '../shared/stack/store'
import { Board } from './board'
import { ApprovalDialog } from './chat/approval-dialog'
import { Chat } from './chat/chat'
import { useEditing } from './custom/editing'
import { ExampleList } from './lessons/example-list'
import { Lesson } from './lessons/lesson'
import { Panels } from './panels'
import { RunActions } from './run-actions'
import { buildReplay, useSession } from './session/store'
import { DragAndDrop } from './stack/drag-and-drop'
import { Palette } from './stack/palette'
import { useFollow } from './use-follow'
import { useUndoKeys } from './use-undo-keys'

const LayerOptions = lazy(() => import('./options/layer-options'))
const ModelDialog = lazy(() => import('../shared/endpoint/model-dialog'))
const EditorDialog = lazy(() => import('./custom/editor-dialog'))
const CompareDialog = lazy(() => import('./compare/compare-dialog'))

function Side() {
  const layers = useStack((state) => state.layers)
  const optionsOf = (id: string) => {
    const layer = layers.find((candidate) => candidate.id === id)
    return (
      layer && (
        <Suspense>
          <LayerOptions layer={layer} />
        </Suspense>
      )
    )
  }
  return (
    <div className="build-side">
      <RunSummary idle={layers.map(({ id }) => id)}>
        <RunActions />
      </RunSummary>
      <Inspector optionsOf={optionsOf} />
    </div>
  )
}

export function BuildScreen() {
  const [isChoosingModel, setChoosingModel] = useState(false)
  const editing = useEditing((state) => state.editing)
  const isComparing = useSession((state) => state.comparing)
  const chooseModel = () => setChoosingModel(true)
  useFollow()
  useUndoKeys()
  return (
    <ReplayContext value={buildReplay}>
      <div className="build">
        <DragAndDrop>
          <div className="build-left">
            <Palette />
            <Chat onModel={chooseModel} />
          </div>
          <div className="build-main">
            <Lesson otherwise={<ExampleList />} />
            <Board onModel={chooseModel} />
            <Panels />
          </div>
        </DragAndDrop>
        <Side />
        <Strip />
      </div>
      <ApprovalDialog />
      <Suspense>
        {isChoosingModel && <ModelDialog onClose={() => setChoosingModel(false)} />}
        {editing && <EditorDialog name={editing.name} />}
        {isComparing && <CompareDialog />}
      </Suspense>
    </ReplayContext>
  )
}
