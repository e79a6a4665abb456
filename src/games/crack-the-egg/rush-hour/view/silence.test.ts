import { expect, test, vi } from 'vitest';
import { IDLE, tapAt } from '../../../../sim/input';
import { startRun, stepRun } from '../../../../sim/run';
import { currentPreset } from '../../../../sim/tuning';
import { pictureView } from '../../../../runtime/art';
import { eggSprite } from '../../view/eggs';
import { logic } from '../logic';
import { castSprite } from './cast';
import { draw } from './draw';
import { RINGS } from './fittings';

const stamped = vi.hoisted(() => []);
vi.mock('../../../../runtime/sprites', async (original) => ({
  ...(await original()),
  blit() {},
  zoomed() {},
  stamp: (_ctx, picture, x, y) => stamped.push({ picture, x, y }),
}));

const ctx = new Proxy({}, { get: () => () => {}, set: () => true });

test('with the sound off, a player who goes only by the picture wins, with every crack perfect', () => {
  const run = startRun(logic, { mode: 'rush-hour', seed: 'silence', tuning: currentPreset(logic.tuning, 'normal') });
  const wanted = new Set([eggSprite('bad'), eggSprite('veryBad'), castSprite('long')]);
  const rings = new Set(Object.values(RINGS));
  while (!run.state.outcome) {
    stamped.length = 0;
    draw(ctx, run.state, { ...pictureView(0, {}, false), blend: 0.8 });
    const lineY = stamped.find(({ picture }) => rings.has(picture)).y;
    const egg = stamped.find(({ picture, y }) => wanted.has(picture) && Math.abs(y - lineY) < 8);
    stepRun(run, run.state.offers.question ? logic.bot(run.state) : egg ? tapAt(egg.x, egg.y) : IDLE);
  }
  expect(run.state).toMatchObject({ outcome: 'won', mistakes: 0, perfects: run.state.cracked });
});
