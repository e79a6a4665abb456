import { placeRun } from '../../formats/board-key';
import { displayName } from '../../formats/names';
import type { RunRecord, RunRow } from '../../formats/rows';
import { EVENT_TICKS } from '../../formats/turn-id';
import { formatSetup } from '../base/format';
import { afterPath, paths, rematchPath } from '../pages/paths';
import { words as pageWords } from '../pages/words';
import { words } from './keeper.words';
import { dailyOf, type Plan } from './plan';
import type { Bench } from './play-request';

type WayOut = { to: string; label: string };

/** Says what becomes of a run. A match only plays, and the screens ask this for the rest. */
export interface Keeper {
  /** Where it leads once it is over, and where a retry does. A run without them is never stored. */
  paths: { after(run: RunRecord): string; again(run: RunRecord): string } | null;
  /** Its id, where that is known before it is played. */
  runId: string | null;
  /** The tick at which it is stopped, to which its clock counts down. */
  lastTick: number | null;
  /** What the ready screen lets the player change. */
  open: 'setup' | 'player' | 'nothing';
  canRestart: boolean;
  /** It is played against what its board holds. */
  hasGoals: boolean;
  caption: string;
  /** Takes the place of the score's name. */
  scoreLabel: string | null;
  wayOut: WayOut;
}

/** Where a play or result screen's way out leads. */
export function wayOut({ game, mode, daily }: Pick<RunRow, 'game' | 'mode' | 'daily'>, bench?: Bench): WayOut {
  if (bench)
    return { to: paths.workshop(game, bench === 'level' ? { tab: 'levels' } : { mode }), label: words.editor() };
  return daily ? { to: '/daily', label: words.daily() } : { to: paths.menu(game), label: words.menu() };
}

/** Such as "Classic · Spicy · 70% speed". */
export function describeSetup(plan: Plan): string {
  const { info, game, mode, setup, speed, names } = plan;
  const daily = dailyOf(plan);
  return formatSetup(mode, { ...placeRun(info.id, game, setup, speed, daily), speed, daily }, names);
}

export function keeperOf(plan: Plan): Keeper {
  const { info, mode, keeping, rival } = plan;
  const setup = describeSetup(plan);
  const test = keeping.kind === 'test' ? keeping.bench : undefined;
  const saved: Keeper = {
    paths: { after: ({ row }) => afterPath(row.id, { test }), again: (run) => rematchPath(plan.game, run, { test }) },
    runId: null,
    lastTick: null,
    open: rival || plan.day || plan.setup.level !== undefined ? 'player' : 'setup',
    canRestart: true,
    hasGoals: true,
    caption: rival ? words.racing({ setup, name: displayName(rival.result.name) }) : setup,
    scoreLabel: null,
    wayOut: wayOut({ game: info.id, mode: mode.id, daily: dailyOf(plan) }, test),
  };
  const fixed = { ...saved, open: 'nothing', hasGoals: false } as const;

  switch (keeping.kind) {
    case 'saved':
      return saved;
    case 'test':
      return { ...saved, open: 'player' };
    case 'practice':
      return { ...fixed, paths: null, caption: words.practising({ setup }), scoreLabel: words.practice() };
    case 'stop': {
      const from = keeping.isFromHall ? 'hall' : undefined;
      return {
        ...saved,
        paths: {
          after: ({ row }) => afterPath(row.id, { from }),
          again: (run) => rematchPath(plan.game, run, { from }),
        },
        hasGoals: false,
        wayOut: from ? { to: '/', label: pageWords.hall() } : { to: '/trail', label: words.trail() },
      };
    }
    case 'turn': {
      const cup = afterPath(keeping.id);
      return {
        ...fixed,
        paths: { after: () => cup, again: () => cup },
        runId: keeping.id,
        lastTick: EVENT_TICKS,
        canRestart: false,
        caption: words.turn({ name: displayName(plan.player.name), setup }),
        wayOut: { to: cup, label: words.cup() },
      };
    }
  }
}
