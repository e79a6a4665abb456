import type { BotLevel } from '../sim/bots';

// `npm run marks` measures the bots, and fixes what it finds in each folder's `marks.json`.

/** Something to beat on a preset's board, with the bot's run that stands for it. */
export interface Mark {
  /** A score or, on a board of times, ticks. Reaching it wins the medal. */
  value: number;
  bot: BotLevel;
  seed: string;
  /** What that run comes to, where it is only the nearest to a mode's own medal. */
  makes?: number;
}

export interface Measured {
  /** In the order of `MEDALS`. */
  marks: readonly Mark[];
  /** How the beginner bot fares: the share of runs that it wins, and their median length. */
  beginner: { winShare: number; seconds: number };
}

const files = import.meta.glob<Record<string, Measured>>(['./*/marks.json', './*/*/marks.json'], {
  eager: true,
  import: 'default',
});

/** By the key of each preset's ordinary board. */
export const MEASURED: ReadonlyMap<string, Measured> = new Map(
  Object.values(files).flatMap((file) => Object.entries(file)),
);
