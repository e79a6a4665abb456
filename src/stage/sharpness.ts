// A device that paints without a GPU pays for every pixel. One that cannot keep up is given fewer, until it has time to spare.

/** The most device pixels to a page pixel, each step with half the pixels of the one before. Over 2 shows nothing more. */
const RATIOS = [2, 1.4, 1];
/** Frames further apart than this have left one out. */
const LATE_MS = 25;
/** A late frame that took less than this was held back by something else, such as a battery saver. */
const SLOW_MS = 14;
/** What a frame should come down to, if its cost goes by its pixels. */
const AIM_MS = 10;
/** Of so many frames, over a third must be late and slow. */
const SAMPLE_FRAMES = 12;
/** A lowered ratio rises once so many frames could all have afforded the next. One in `SAMPLE_FRAMES` is timed. */
const RECOVERY_FRAMES = 300;

export interface Sharpness {
  ratio(): number;
  /** Takes each frame's timestamp, and says whether to time that frame for `weigh`. */
  isWorthTiming(nowMs: number): boolean;
  /** Takes the main thread's time for that frame, and says whether the ratio has just changed. */
  weigh(costMs: number): boolean;
}

export function createSharpness(screenRatio: () => number): Sharpness {
  let most = Math.max(...RATIOS);
  let lastMs = Infinity;
  let frames = 0;
  let isLate = false;
  let cheapSince = 0;
  let slow: { frame: number; costMs: number }[] = [];
  const ratio = (): number => Math.min(screenRatio(), most);
  return {
    ratio,
    isWorthTiming(nowMs) {
      const gapMs = nowMs - lastMs;
      // Several canvases may run in one frame.
      if (gapMs === 0) return false;
      frames++;
      lastMs = nowMs;
      isLate = gapMs > LATE_MS;
      return (
        (isLate && ratio() > Math.min(...RATIOS)) ||
        (most < Math.min(screenRatio(), Math.max(...RATIOS)) && frames % SAMPLE_FRAMES === 0)
      );
    },
    weigh(costMs) {
      const next = RATIOS.findLast((each) => each > most) ?? most;
      if (next === most || costMs * (next / most) ** 2 > AIM_MS) cheapSince = frames;
      if (frames - cheapSince >= RECOVERY_FRAMES) {
        [most, cheapSince] = [next, frames];
        return true;
      }
      if (isLate && costMs > SLOW_MS && ratio() > Math.min(...RATIOS))
        slow = [...slow.filter(({ frame }) => frames - frame < SAMPLE_FRAMES), { frame: frames, costMs }];
      if (slow.length * 3 <= SAMPLE_FRAMES) return false;
      const leastMs = Math.min(...slow.map((each) => each.costMs));
      const wanted = ratio() * Math.sqrt(AIM_MS / leastMs);
      most = RATIOS.find((each) => each <= wanted) ?? Math.min(...RATIOS);
      slow = [];
      return true;
    },
  };
}

export const sharpness = createSharpness(() => devicePixelRatio);
