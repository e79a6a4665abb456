import { createStore } from 'zustand/vanilla';

// A device that paints without a GPU pays for every pixel. One that cannot keep up is given fewer, until it has time to spare.

/** The most device pixels to a page pixel, each step with half the pixels of the one before. Over 2 shows nothing more. */
const RATIOS = [2, 1.4, 1];
/** Frames further apart than this have left one out. */
const LATE_MS = 25;
/** A late frame that took less than this was held back by something else, such as a battery saver. */
const SLOW_MS = 14;
/** What a frame may come to at the next ratio, were all its cost to go by its pixels. */
const AIM_MS = 10;
/** Of so many frames, no more than `MOST_SLOW` may be late and slow. */
const SAMPLE_FRAMES = 24;
const MOST_SLOW = 3;
/** A lowered ratio rises once so many frames could all have afforded the next. One in `SAMPLE_FRAMES` is timed. */
const RECOVERY_FRAMES = 300;

const [LEAST, MOST] = [Math.min(...RATIOS), Math.max(...RATIOS)];

export const sharpness = createStore(() => ({
  most: MOST,
  lastMs: Infinity,
  frames: 0,
  isLate: false,
  /** The last frame that could not have afforded the next ratio. */
  dearFrame: 0,
  /** The latest frames that were late and slow. */
  slow: [] as readonly number[],
}));

export const pixelRatio = (): number => Math.min(devicePixelRatio, sharpness.getState().most);

/** Pixels are too small to be seen, so what is scaled and moves fast needs no smoothing, which costs five times as much. */
export const isDense = (): boolean => pixelRatio() > LEAST;

/** Takes each frame's timestamp, and says whether to time that frame for `weighFrame`. */
export function isWorthTiming(nowMs: number): boolean {
  const { most, lastMs, frames } = sharpness.getState();
  // Several canvases may run in one frame.
  if (nowMs === lastMs) return false;
  const isLate = nowMs - lastMs > LATE_MS;
  sharpness.setState({ lastMs: nowMs, frames: frames + 1, isLate });
  return (isLate && pixelRatio() > LEAST) || (most < Math.min(devicePixelRatio, MOST) && frames % SAMPLE_FRAMES === 0);
}

/** Takes the main thread's time for that frame, and says whether the ratio has just changed. */
export function weighFrame(costMs: number): boolean {
  const { most, frames, isLate, dearFrame, slow: before } = sharpness.getState();
  const changeTo = (ratio: number): true => (sharpness.setState({ most: ratio, dearFrame: frames, slow: [] }), true);
  const next = RATIOS.findLast((each) => each > most);
  if (!next || costMs * (next / most) ** 2 > AIM_MS) sharpness.setState({ dearFrame: frames });
  else if (frames - dearFrame >= RECOVERY_FRAMES) return changeTo(next);

  if (!isLate || costMs <= SLOW_MS || pixelRatio() <= LEAST) return false;
  const slow = [...before.filter((frame) => frames - frame < SAMPLE_FRAMES), frames];
  sharpness.setState({ slow });
  // One step at a time, since only part of a frame's cost goes by its pixels.
  return slow.length > MOST_SLOW && changeTo(RATIOS.find((each) => each < pixelRatio()) ?? LEAST);
}
