import { NETWORK } from '../recording/join'
import { isNotable } from '../recording/outcome'
import { isFilter, type Recording, type Step } from '../recording/recording'
import type { Span } from '../recording/span'
import type { Axis } from '../replay/store'
import { MARGIN, positionsOf } from './axis'

export const LANE_HEIGHT = 38
/** The least height in which a mark has room for its word beneath it. */
export const WORDED_LANE_HEIGHT = 32
const BAR_ROW = 24
const MAX_BAR_ROWS = 4
const CORE_PADDING = { top: 9, bottom: 17 }
/** The room that a mark's word takes beneath it. */
const WORD_HEIGHT = 12
/** The width in which a path drops to a lower row of the core. */
const DROP = 10

export interface Point {
  x: number
  y: number
}

export interface Mark extends Point {
  step: Step
  span: Span
  notable: boolean
  /** For a guard, which acts at the core wherever its layer stands: the y that it is tied to. */
  tether?: number
}

/** A stretch of a lane: a wrap or filter that is open, or a model or tool at work. */
export interface Stretch extends Point {
  span: Span
  width: number
}

/** A model call, or the tool calls made together. */
interface Phase {
  x: number
  width: number
  kind: 'model-call' | 'tool-call'
  /** Which model call it is, or how many tools were called. */
  count: number
}

export interface Layout {
  width: number
  height: number
  /** The x of each step. */
  positions: number[]
  marks: Mark[]
  bands: Stretch[]
  bars: Stretch[]
  /** The request's way in and out. Tool calls made together each have their own. */
  paths: Point[][]
  phases: Phase[]
  /** The deepest lane reached. The core is the lane after the last layer. */
  depth: number
}

export interface LayoutOptions {
  /** The ids of the layers, outermost first. */
  lanes: readonly string[]
  laneHeight?: number
  axis: Axis
  width: number
  zoom: number
}

const GUARDS = ['guardModelCall', 'guardToolCall', 'confirmToolCall']

export const coreHeight = (rows = 1) => CORE_PADDING.top + CORE_PADDING.bottom + rows * BAR_ROW

const endedBefore = ({ end }: Span, seq: number) => !!end && end.seq < seq

/** Calls made together keep a row each, even if one has to wait. The tries of one call share theirs. */
const makesWayFor = (older: Span, span: Span) =>
  older.call === span.call
    ? endedBefore(older, span.start.seq)
    : endedBefore(older.call ?? older, (span.call ?? span).start.seq)

function phasesOf(steps: readonly Step[], positions: readonly number[]): Phase[] {
  const phases: Phase[] = []
  const seen = new Set<Span>()
  const holders = new Set(steps.map(({ span }) => span?.call?.parent?.call))
  let modelCalls = 0
  for (const [index, { span }] of steps.entries()) {
    const call = span?.call
    // In a joined run, the server's calls name the phases, and the browser's call only holds them.
    if (!call || holders.has(call)) continue
    const x = positions[index] as number
    const last = phases.at(-1)
    if (!seen.has(call)) {
      if (call.kind === 'model-call') phases.push({ x, width: 0, kind: 'model-call', count: ++modelCalls })
      else if (last?.kind === 'tool-call') last.count++
      else phases.push({ x, width: 0, kind: 'tool-call', count: 1 })
      seen.add(call)
    }
    const phase = phases.at(-1) as Phase
    phase.width = x - phase.x
  }
  return phases
}

/** Joins the points in order. Tool calls branch off the main path, and meet it again at its next point. */
function pathsOf(points: readonly (Point & { branch?: Span })[]): Point[][] {
  const paths: Point[][] = [[]]
  const branches = new Map<Span, Point[]>()
  let main = paths[0] as Point[]
  for (const point of points) {
    if (point.branch) {
      const path = branches.get(point.branch) ?? main.slice(-1)
      if (!branches.has(point.branch)) paths.push(path)
      branches.set(point.branch, path)
      path.push(point)
      continue
    }
    if (branches.size) {
      for (const path of branches.values()) path.push(point)
      branches.clear()
      main = []
      paths.push(main)
    }
    main.push(point)
  }
  return paths
}

/** Turns a run into the shapes that draw it. */
export function layOut({ steps }: Recording, options: LayoutOptions): Layout {
  const { lanes, laneHeight = LANE_HEIGHT, axis, width, zoom } = options
  const markY = (laneHeight - (laneHeight < WORDED_LANE_HEIGHT ? 0 : WORD_HEIGHT)) / 2
  const positions = positionsOf(steps, axis, width, zoom)
  const laneOf = new Map(lanes.map((id, index) => [id, index]))
  const core = lanes.length * laneHeight
  const networkLane = laneOf.get(NETWORK.id) ?? -1
  const lastX = positions.at(-1) ?? 0
  const marks: Mark[] = []
  const stretches = new Map<Span, Stretch>()
  const points: (Point & { branch?: Span })[] = []
  /** The newest bar in each row of the core. */
  const rows: Span[] = []
  let depth = -1

  for (const [index, step] of steps.entries()) {
    const { kind, span } = step
    const x = positions[index] as number
    if (!span) {
      points.push({ x, y: 0 })
      continue
    }
    const branch = span.call?.kind === 'tool-call' ? span.call : undefined
    const open = stretches.get(span)
    if (open && (kind === 'leave' || kind === 'return' || kind === 'hook')) open.width = x - open.x
    if (kind === 'chunk') {
      for (const filter of span.call?.children ?? []) {
        const y = (laneOf.get(filter.start.layer ?? '') ?? 0) * laneHeight + markY
        const hasBegun = isFilter(filter) && filter.start.seq <= step.until && !stretches.has(filter)
        if (hasBegun && (filter.end?.seq ?? Infinity) > step.until)
          stretches.set(filter, { span: filter, x, y, width: lastX - x })
      }
    } else if (kind === 'call') {
      const free = rows.findIndex((older) => makesWayFor(older, span))
      const row = free < 0 ? rows.length : free
      const y = core + CORE_PADDING.top + ((row % MAX_BAR_ROWS) + 0.5) * BAR_ROW
      rows[row] = span
      depth = lanes.length
      stretches.set(span, { span, x, y, width: lastX - x })
      // Dropping at once keeps the path from crossing the bars in the rows above.
      const from = row > 0 && branch && points.findLast((point) => point.branch === branch)
      if (from && from.x + DROP < x) points.push({ x: from.x + DROP, y, branch })
      points.push({ x, y, branch })
    } else if (kind === 'return') {
      if (open) points.push({ x, y: open.y, branch })
    } else {
      const lane = laneOf.get(span.start.layer ?? '') ?? 0
      const y = lane * laneHeight + markY
      const turnsBack = span.end?.outcome === 'blocked' || span.end?.outcome === 'failed'
      // In a joined run, the core of the browser's layers is the request to the server.
      const ownCore = lane < networkLane ? networkLane * laneHeight : core
      const tether = GUARDS.includes(span.start.hook ?? '') && !turnsBack ? ownCore : undefined
      depth = Math.max(depth, lane)
      marks.push({ x, y, step, span, tether, notable: kind !== 'enter' && isNotable(span) })
      // A stopped run's filters end while the request is still at the model.
      const isAside =
        isFilter(span) && rows.some((bar) => bar.call === span.call && !endedBefore(bar, step.event.seq))
      if (!isAside) points.push({ x, y: tether ?? y, branch })
      if (kind === 'enter') stretches.set(span, { span, x, y, width: lastX - x })
    }
  }

  const all = [...stretches.values()]
  return {
    width: Math.max(width, lastX + MARGIN),
    height: core + coreHeight(Math.min(MAX_BAR_ROWS, rows.length || 1)),
    positions,
    marks,
    bands: all.filter(({ span }) => span.kind === 'hook'),
    bars: all.filter(({ span }) => span.kind !== 'hook'),
    paths: pathsOf(points),
    phases: phasesOf(steps, positions),
    depth,
  }
}
