import { expect, test } from 'vitest';
import { IDLE } from '../../src/sim/input';
import { resultOf, startRun, stepRun } from '../../src/sim/run';
import { loadAll, setupFor } from '../tools/games';
import { createMasher } from './inputs';

test.each(await loadAll())(
  '$name: a badge that idling or mashing earns on Gentle is listed as free',
  ({ info, game }) => {
    const [mode, difficulty] = [info.modes[0].id, 'gentle'];
    const earned = ['s1', 's2', 's3'].flatMap((seed) =>
      [() => IDLE, createMasher(seed, game.field)].flatMap((input) => {
        const run = startRun(game, setupFor(game, mode, difficulty, seed));
        while (!run.state.outcome && run.ticks < 10_000) stepRun(run, input());
        return Object.keys(game.badges).filter((id) => game.badges[id]({ ...resultOf(run), mode, difficulty }));
      }),
    );
    expect(new Set(earned)).toEqual(new Set(game.freeBadges));
  },
);
