import { WORD_GAP } from './axis'
import type { Layout, Mark, Point, Stretch } from './layout'

const CROWD = 600
const MARK_ROOM = 14
const STRETCH_ROOM = 6

/** Keeps the items that are `room` apart within their lane. Earlier items win. */
function spaced<Item extends Point>(items: readonly Item[], room: number): Item[] {
  const taken = new Map<string, number>()
  return items.filter(({ x, y }) => {
    const cell = Math.floor(x / room)
    const isCrowded = [-1, 0, 1].some(
      (offset) => Math.abs((taken.get(`${y}/${cell + offset}`) ?? Infinity) - x) < room,
    )
    if (!isCrowded) taken.set(`${y}/${cell}`, x)
    return !isCrowded
  })
}

/** A smooth line through the points that fall between two x. Points within a pixel keep only their extremes. */
function curve(path: readonly Point[], from: number, to: number): string {
  const points: Point[] = []
  for (const [index, point] of path.entries()) {
    if ((path[index + 1] ?? point).x < from || (path[index - 1] ?? point).x > to) continue
    const [older, last] = [points.at(-2), points.at(-1)]
    const goesOn = older && last && point.x - older.x < 1 && (last.y - older.y) * (point.y - last.y) >= 0
    if (goesOn) points.pop()
    points.push(point)
  }
  const at = (x: number) => (x - from).toFixed(1)
  return points
    .map(({ x, y }, index) => {
      const previous = points[index - 1]
      if (!previous) return `M${at(x)} ${y}`
      const middle = at((previous.x + x) / 2)
      return x - previous.x < 2 ? `L${at(x)} ${y}` : `C${middle} ${previous.y} ${middle} ${y} ${at(x)} ${y}`
    })
    .join('')
}

/**
 * The shapes worth drawing between two x, so that the page holds a few hundred elements however long the run.
 * Where marks crowd, the ones that did something stay.
 */
export function visibleShapes(layout: Layout, from: number, to: number) {
  const overlaps = ({ x, width }: { x: number; width: number }) => x <= to && x + width >= from
  const inView = layout.marks.filter(({ x }) => x >= from && x <= to)
  const byWeight = (marks: readonly Mark[]) => marks.toSorted((a, b) => Number(b.notable) - Number(a.notable))
  // Among very many marks those that only passed say nothing that the path does not. Zooming in brings them back.
  const candidates = inView.length > CROWD ? inView.filter((mark) => mark.notable) : inView
  const kept = new Set(spaced(byWeight(candidates), MARK_ROOM))
  const marks = inView.filter((mark) => kept.has(mark))
  const stretches = (all: Stretch[]) => spaced(all.filter(overlaps), STRETCH_ROOM)
  const outcomes = marks.filter(({ step }) => step.kind !== 'enter')
  const fitting = spaced(byWeight(outcomes), WORD_GAP - 1)
  return {
    marks,
    /** The marks with their outcome's word beneath: all of them if there is room, or else those that acted. */
    worded: new Set(fitting.length === outcomes.length ? fitting : fitting.filter((mark) => mark.notable)),
    bands: stretches(layout.bands),
    bars: stretches(layout.bars),
    /** SVG path data, with `from` as its origin. */
    path: layout.paths.map((path) => curve(path, from, to)).join(''),
  }
}
