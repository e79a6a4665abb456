import type { Picture, View } from '../../../../stage/art';
import { box } from '../../../../stage/drawing';
import { zoomed, type Ctx } from '../../../../stage/sprites';
import type { Guide } from '../../../contract';
import { nth } from '../../lists';
import { line } from '../../view/palette';
import { take } from '../foe';
import { arrive, start } from '../rules';
import type { StopKind } from '../seas';
import { SHIP, type Odyssey, type Stance } from '../state';
import { moveThings, throwRocks, tossCargo } from '../things';
import { tuning } from '../tuning';
import { draw } from './draw';

const ignore = (): void => {};

/** A window on a staged moment of the real game, from `top` down. */
function exhibit(kind: StopKind, top: number, stage: (state: Odyssey) => void): Picture {
  let staged: Odyssey | undefined;
  function prepare(): Odyssey {
    const state = start({ mode: 'odyssey', seed: 'guide', tuning: nth(tuning.presets.normal, 0) });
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

export const guide: Guide = {
  goal: 'Pick your way over three seas, and beat the beast at the end of each. Gold is your score, and also buys crew, guns and repairs.',
  legend: [
    {
      picture: exhibit('biter', 140, posed('windup')),
      title: 'The ring closes',
      text: 'A bite is coming. Two hits now scare it off, safely, but shorten your streak.',
    },
    {
      picture: exhibit('biter', 140, posed('gape')),
      title: 'Or hold your fire',
      text: 'Hit the open mouth to stagger it, for gold and a longer streak. Miss, and it bites.',
    },
    {
      picture: exhibit('snapper', 0, (state) => Object.assign(state, { heat: 0.9, jamTicks: 60 })),
      title: 'Guns heat',
      text: 'Fire in short bursts. A full gauge jams them.',
    },
    {
      picture: exhibit('trickster', 140, posed('feint')),
      title: 'A blue ring',
      text: 'A feint. Hitting the clamped jaw costs streak.',
    },
    {
      picture: exhibit('thrower', 280, (state) => {
        throwRocks(state, { x: SHIP.x, y: 300 });
        fly(state, 108);
      }),
      title: 'Rocks and spouts',
      text: 'Shoot them down. Past the buoys they pay triple.',
    },
    {
      picture: exhibit('wreck', 130, (state) => {
        tossCargo(state, ignore);
        fly(state, 50);
      }),
      title: 'Wrecks',
      text: 'Shoot casks, chests and timber, but never a black keg.',
    },
  ],
  tips: [
    'The streak multiplies all gold. A blow to the ship ends it.',
    'The bounty runs down as a fight goes on. A quick win pays more, and when the bar is empty the monster flees.',
    'A beast below half health cannot be scared off, and its bite costs two hull.',
    'Each kind of monster makes its moves in the same order every time.',
  ],
};
