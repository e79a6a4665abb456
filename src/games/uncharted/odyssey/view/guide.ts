import type { Picture, View } from '../../../../runtime/art';
import { box } from '../../../../runtime/drawing';
import { zoomed, type Ctx } from '../../../../runtime/sprites';
import type { Legend } from '../../../contract';
import { line } from '../../view/palette';
import { take } from '../foe';
import { arrive, start } from '../rules';
import type { StopKind } from '../seas';
import { SHIP, type Odyssey, type Stance } from '../state';
import { moveThings, throwRocks, tossCargo } from '../things';
import { tuning } from '../tuning';
import type { words } from '../words';
import { draw } from './draw';

const ignore = (): void => {};

/** A window on a staged moment of the real game, from `top` down. */
function exhibit(kind: StopKind, top: number, stage: (state: Odyssey) => void): Picture {
  let staged: Odyssey | undefined;
  function prepare(): Odyssey {
    const state = start({ mode: 'odyssey', seed: 'guide', tuning: tuning.presets.normal });
    state.stop = state.chart.flat().find((stop) => stop.kind === kind) ?? { ...state.stop, kind };
    arrive(state, ignore);
    Object.assign(state, { phase: 'action', ticks: 203, staggers: 1 });
    stage(state);
    return state;
  }
  return {
    width: 240,
    height: 170,
    draw(ctx: Ctx, view: View) {
      const state = (staged ??= prepare());
      zoomed(ctx, 0, -top / 2, 0.5, () => draw(ctx, state, { ...view, blend: 0 }));
      box(ctx, 0, 0, 240, 170, 8, line(3));
    },
  };
}

const posed =
  (stance: Stance) =>
  ({ foe }: Odyssey): void => {
    if (!foe) return;
    take(foe, stance, 60);
    foe.age = 34;
  };

function fly(state: Odyssey, ticks: number): void {
  for (let i = 0; i < ticks; i++) moveThings(state, ignore);
}

export const legend: Legend<typeof words> = {
  ringCloses: exhibit('biter', 140, posed('windup')),
  orHold: exhibit('biter', 140, posed('gape')),
  gunsHeat: exhibit('snapper', 0, (state) => Object.assign(state, { heat: 0.9, jamTicks: 60 })),
  blueRing: exhibit('trickster', 140, posed('feint')),
  rocksSpouts: exhibit('thrower', 280, (state) => {
    throwRocks(state, { x: SHIP.x, y: 300 });
    fly(state, 108);
  }),
  wrecks: exhibit('wreck', 130, (state) => {
    tossCargo(state, ignore);
    fly(state, 50);
  }),
};
