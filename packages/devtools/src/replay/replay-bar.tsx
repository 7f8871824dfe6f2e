import './replay.css'
import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward, ZoomIn, ZoomOut } from 'lucide-react'
import { IconButton } from '../ui/button'
import { useWords } from '../ui/language'
import { Segmented } from '../ui/segmented'
import { handleReplayKey } from './keys'
import { MAX_ZOOM, moveTo, SPEEDS, togglePlay, useReplay, useReplayStore, zoomBy } from './store'
import { usePlayback } from './use-playback'
import { words } from './words'

export function ReplayBar() {
  const t = useWords(words)
  const store = useReplayStore()
  const { recording, cursor, motion, speed, axis, zoom } = useReplay((replay) => replay)
  const count = recording?.steps.length ?? 0
  usePlayback()
  return (
    <fieldset className="replay-bar" aria-label={t.controls} disabled={!count}>
      <div className="replay-transport">
        <IconButton icon={SkipBack} label={t.first} onClick={() => moveTo(store, 0)} />
        <IconButton icon={ChevronLeft} label={t.previous} onClick={() => moveTo(store, cursor - 1)} />
        <IconButton
          className="replay-play"
          icon={motion ? Pause : Play}
          label={motion ? t.pause : t.play}
          onClick={() => togglePlay(store)}
        />
        <IconButton icon={ChevronRight} label={t.next} onClick={() => moveTo(store, cursor + 1)} />
        <IconButton icon={SkipForward} label={t.last} onClick={() => moveTo(store, Infinity)} />
      </div>
      <div className="replay-position row">
        <input
          type="range"
          className="grow"
          aria-label={t.position}
          aria-valuetext={t.step(Math.min(cursor + 1, count), count)}
          max={Math.max(0, count - 1)}
          value={cursor}
          onChange={(event) => moveTo(store, event.target.valueAsNumber)}
          onKeyDown={(event) => handleReplayKey(store, event)}
        />
        <span className="replay-count muted small">{count ? `${cursor + 1} / ${count}` : '–'}</span>
      </div>
      <select
        className="quiet-select"
        aria-label={t.speed}
        value={speed}
        onChange={(event) => store.setState({ speed: Number(event.target.value) })}
      >
        {SPEEDS.map((option) => (
          <option key={option} value={option}>
            {option}×
          </option>
        ))}
      </select>
      <Segmented
        label={t.axis}
        options={t.axes}
        value={axis}
        onChange={(axis) => store.setState({ axis, zoom: 1 })}
      />
      <div className="replay-transport">
        <IconButton
          icon={ZoomOut}
          label={t.zoomOut}
          disabled={zoom <= 1}
          onClick={() => zoomBy(store, 0.5)}
        />
        <IconButton
          icon={ZoomIn}
          label={t.zoomIn}
          disabled={zoom >= MAX_ZOOM}
          onClick={() => zoomBy(store, 2)}
        />
      </div>
    </fieldset>
  )
}
