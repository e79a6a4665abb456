import type { Who } from '../sim/bots';

// `npm run marks` measures the bots, and fixes what it finds in each folder's `marks.json`.

/** Something to beat on a preset's board. */
export interface Mark {
  /** A score or, on a board of times, ticks. Reaching it wins the medal. */
  value: number;
  /** The run that comes to exactly that value. A retired board has none. */
  run?: { bot: Who; seed: string };
}

export interface Measured {
  /** In the order of `MEDALS`. */
  marks: readonly Mark[];
  /** How the beginner bot fares: the share of runs that it wins, and their median length. */
  beginner?: { winShare: number; seconds: number };
}

const files = import.meta.glob<Record<string, Measured>>(['./*/marks.json', './*/*/marks.json'], {
  eager: true,
  import: 'default',
});

/** By the key of each preset's ordinary board. */
export const MEASURED: ReadonlyMap<string, Measured> = new Map(
  Object.values(files).flatMap((file) => Object.entries(file)),
);
