import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { TICKS_PER_SECOND } from '../../../sim/ticks';
import { formatClock } from '../../base/format';
import { IconButton } from '../../ui/Icon';
import type { Moment } from './timeline';
import { SPEEDS, type Viewer } from './viewer';
import { startJob, type Job } from '../../../runtime/jobs';
import { isBrowserKey } from '../../../runtime/input/controls';
import { words } from './words';

const SKIP_TICKS = 5 * TICKS_PER_SECOND;
/** Marks nearer to each other than this share of the bar show as one. */
const MARK_SPACING = 1 / 40;
/** While playing, the bar moves by at least this much: every frame would cost a layout for a fraction of a pixel. */
const BAR_STEP = { ticks: 30, share: 1 / 200 };

/** Surveys the replay a slice at a time, so that even a long one starts at once. */
function useMoments({ timeline }: Viewer): readonly Moment[] {
  const [moments, setMoments] = useState<readonly Moment[]>([]);
  useEffect(() => {
    function* survey(): Job {
      while (timeline.survey()) yield;
      const apart = timeline.moments.map(
        (each) => [Math.round(each.tick / timeline.ticks / MARK_SPACING), each] as const,
      );
      setMoments([...new Map(apart).values()]);
    }
    return startJob(survey());
  }, [timeline]);
  return moments;
}

function useKeys(viewer: Viewer): void {
  useEffect(() => {
    function changeSpeed(step: number): void {
      viewer.transport.setState(({ speed }) => ({
        speed: SPEEDS[SPEEDS.findIndex((each) => each === speed) + step] ?? speed,
      }));
    }
    const keys: Record<string, () => void> = {
      ArrowLeft: () => viewer.skip(-SKIP_TICKS),
      ArrowRight: () => viewer.skip(SKIP_TICKS),
      ArrowUp: () => changeSpeed(1),
      ArrowDown: () => changeSpeed(-1),
      ',': () => viewer.stepOnce(-1),
      '.': () => viewer.stepOnce(1),
      Home: () => viewer.seek(0),
      End: () => viewer.seek(viewer.timeline.ticks),
      p: () => viewer.toggle(),
    };
    function onKeyDown(event: KeyboardEvent): void {
      // Space on the bar would do nothing; anywhere else it presses the control that has focus.
      const onBar = event.key === ' ' && event.target instanceof HTMLInputElement;
      const action = onBar || event.key === 'P' ? keys.p : keys[event.key];
      if (!action || isBrowserKey(event)) return;
      event.preventDefault();
      action();
    }
    addEventListener('keydown', onKeyDown, { capture: true });
    return () => removeEventListener('keydown', onKeyDown, { capture: true });
  }, [viewer]);
}

export function Transport({ viewer }: { viewer: Viewer }) {
  const phase = useStore(viewer.readout.store, (figures) => figures.phase);
  const speed = useStore(viewer.transport, (transport) => transport.speed);
  const moments = useMoments(viewer);
  const bar = useRef<HTMLInputElement>(null);
  const { ticks } = viewer.timeline;
  useKeys(viewer);
  useLayoutEffect(() => {
    const step = phase === 'playing' ? Math.max(BAR_STEP.ticks, ticks * BAR_STEP.share) : 0;
    let shown = -Infinity;
    return viewer.readout.watchTicks((tick) => {
      if (!bar.current || Math.abs(tick - shown) < step) return;
      bar.current.valueAsNumber = shown = tick;
      bar.current.setAttribute('aria-valuetext', words.place({ time: formatClock(tick), length: formatClock(ticks) }));
    });
  }, [viewer, phase, ticks]);
  const playing = phase === 'playing';
  return (
    <div className="transport" dir="ltr" role="group" aria-label={words.controls()}>
      <IconButton
        name={playing ? 'pause' : 'play'}
        label={words.toggle[phase === 'ready' ? 'paused' : phase]()}
        data-primary
        data-pause={playing || undefined}
        onClick={() => viewer.toggle()}
      />
      <IconButton name="stepBack" label={words.stepBack()} onClick={() => viewer.stepOnce(-1)} />
      <IconButton name="stepOn" label={words.stepOn()} onClick={() => viewer.stepOnce(1)} />
      <div className="seek">
        {moments.map(({ tick, text }) => (
          <i key={tick} style={{ left: `${(100 * tick) / ticks}%` }} title={`${formatClock(tick)} ${text}`} />
        ))}
        <input
          ref={bar}
          type="range"
          aria-label={words.position()}
          min={0}
          max={ticks}
          defaultValue={0}
          onChange={(event) => viewer.seek(event.target.valueAsNumber)}
        />
      </div>
      <div className="field">
        <select
          aria-label={words.speed()}
          value={speed}
          onChange={(event) => viewer.transport.setState({ speed: Number(event.target.value) })}
        >
          {SPEEDS.map((each) => (
            <option key={each} value={each}>
              {words.times({ speed: each })}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}
