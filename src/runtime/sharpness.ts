import { createStore } from 'zustand/vanilla';

// A device that paints without a GPU pays for every pixel. One that cannot keep up is given fewer, until it has time to spare.

/** The most device pixels to a page pixel, each step with half the pixels of the one before. Over 2 shows nothing more. */
const RATIOS = [2, 1.4, 1];
/** Frames further apart than this have left one out. */
const LATE_MS = 25;
/** No frame may take longer than this, and be on time. */
const SLOW_MS = 14;
/**
 * At the highest ratio, a frame that takes this long leaves no room for a busy scene. The first step down hardly shows,
 * and repaints every sprite, so it is better taken before that scene comes. At any ratio, a late frame that took less
 * was held back by something else, such as a battery saver.
 */
const TIGHT_MS = 10;
/** What a frame may come to at the next ratio, were all its cost to go by its pixels. */
const AIM_MS = 8;
/** Of so many frames, no more than `MOST_SLOW` may be slow. A device that has been too slow once is judged over more. */
const [WINDOW_FRAMES, LOWERED_WINDOW_FRAMES] = [24, 60];
const MOST_SLOW = 3;
/** Of the frames that are on time, one in so many is timed, and so is any that follows a slow one. */
const SAMPLE_FRAMES = 5;
/** A lowered ratio rises once so many frames could all have afforded the next. */
const RECOVERY_FRAMES = 300;

const [LEAST, MOST] = [Math.min(...RATIOS), Math.max(...RATIOS)];

export const sharpness = createStore(() => ({
  most: MOST,
  lastMs: Infinity,
  frames: 0,
  isLate: false,
  /** The last frame that could not have afforded the next ratio. */
  dearFrame: 0,
  /** The latest frames that were slow. */
  slow: [] as readonly { frame: number; costMs: number }[],
}));

export const pixelRatio = (): number => Math.min(devicePixelRatio, sharpness.getState().most);

/** Pixels are too small to be seen, so what is scaled and moves fast needs no smoothing, which costs five times as much. */
export const isDense = (): boolean => pixelRatio() > LEAST;

/** Takes each frame's timestamp, and says whether to time it for `weighFrame`. One `amidJobs` is not to blame if late. */
export function isWorthTiming(nowMs: number, amidJobs = false): boolean {
  const { lastMs, frames, slow } = sharpness.getState();
  // Several canvases may run in one frame.
  if (nowMs === lastMs) return false;
  const isLate = !amidJobs && nowMs - lastMs > LATE_MS;
  sharpness.setState({ lastMs: nowMs, frames: frames + 1, isLate });
  return devicePixelRatio > LEAST && (isLate || slow.at(-1)?.frame === frames || frames % SAMPLE_FRAMES === 0);
}

/** Takes the main thread's time for that frame, and says whether the ratio has just changed. */
export function weighFrame(costMs: number): boolean {
  const { most, frames, isLate, dearFrame, slow: before } = sharpness.getState();
  const changeTo = (ratio: number): true => (sharpness.setState({ most: ratio, dearFrame: frames, slow: [] }), true);
  const next = RATIOS.findLast((each) => each > most);
  if (!next || costMs * (next / most) ** 2 > AIM_MS) sharpness.setState({ dearFrame: frames });
  else if (frames - dearFrame >= RECOVERY_FRAMES) return changeTo(next);

  const isSlow = costMs > TIGHT_MS && (isLate || pixelRatio() === MOST);
  if (!isSlow || pixelRatio() <= LEAST) return false;
  const since = frames - (most === MOST ? WINDOW_FRAMES : LOWERED_WINDOW_FRAMES);
  const slow = [...before.filter(({ frame }) => frame > since), { frame: frames, costMs }];
  sharpness.setState({ slow });
  if (slow.length <= MOST_SLOW) return false;
  // Each step repaints every sprite, so one is passed over that would be slow even if all the cost went by pixels.
  const msPerPixel = Math.min(...slow.map((each) => each.costMs)) / pixelRatio() ** 2;
  return changeTo(RATIOS.find((each) => each < pixelRatio() && msPerPixel * each ** 2 <= SLOW_MS) ?? LEAST);
}
