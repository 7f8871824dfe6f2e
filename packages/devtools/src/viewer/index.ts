export { EventList } from '../events/event-list'
export { Inspector } from '../inspector/inspector'
export { explain, titleOf } from '../notes/explain'
export { lookUp, secondsIn, termFor, terms } from '../notes/terms'
export { ReplayBar } from '../replay/replay-bar'
export {
  createReplay,
  MAX_ZOOM,
  openRecording,
  ReplayContext,
  selectSpan,
  useReplay,
  useReplayStore,
  useUntil,
} from '../replay/store'
export { StreamView } from '../stream/stream-view'
export { Ending } from '../strip/answer'
export { STAGES } from '../strip/stages'
export { Strip } from '../strip/strip'
export { words as stripWords } from '../strip/words'
export { EndingBadge, RunSummary } from '../summary/run-summary'
export { useSecondsSince } from '../summary/use-elapsed'
export { laneStyle } from '../timeline/lanes'
export { LANE_HEIGHT } from '../timeline/layout'
export { StatusIcon } from '../timeline/status'
export { Timeline } from '../timeline/timeline'
export { TraceViewer } from './trace-viewer'
