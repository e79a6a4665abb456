import type { Game } from '../../../games/contract';
import { game as original } from '../../../games/uncharted/index';
import { FLOTSAM } from '../../../games/uncharted/odyssey/view/flotsam';
import { monsterOf, MOORING, WATERLINE_Y, type Voyage } from '../../../games/uncharted/state';
import { isUnder } from '../../../games/uncharted/tricks';
import { MONSTER_SCALE } from '../../../games/uncharted/view/fight';
import { FRAME, framingOf, NEAR_SCALE, toField, toView } from '../../../games/uncharted/view/framing';
import { drawBars, drawSight } from '../../../games/uncharted/view/gauges';
import { eyesOf } from '../../../games/uncharted/view/monster-face';
import { GOLD, INK, inked, line } from '../../../games/uncharted/view/palette';
import { BANG, COINS, SPARKS, SPRAY } from '../../../games/uncharted/view/reactions';
import type { View } from '../../../runtime/art';
import { semitones } from '../../../runtime/audio/notes';
import { block, disc, easeOut, faded, oval, scatter, shape, times } from '../../../runtime/drawing';
import { discSprite } from '../../../runtime/particle-sprites';
import type { Burst } from '../../../runtime/particles';
import { centred, stamp, type Ctx } from '../../../runtime/sprites';
import { lerp, type Point } from '../../../sim/maths';
import type { Remix } from '../../view/remix';
import { appleOf, appleReachOf, CATCH_PX, chestsOf, flightTicksOf, spotsOn, type PieFight } from './fights';

// The original, with what its stops add to a fight.

const promptAt = (): number => 0.9;

/** The prompt keeps below the monster, since there is no chart. */
export const uncharted: Game<Voyage> = { ...original, promptAt, upright: { size: FRAME, toView, toField, promptAt } };

/** With nothing to shoot, a touch at any height sends the ship to just below it. */
export const atHelm: Game<Voyage> = {
  ...original,
  promptAt: () => 0.4,
  upright: {
    size: FRAME,
    toView: ({ x, y }) => ({ x: x * NEAR_SCALE, y }),
    toField: ({ x, y }) => ({ x: x / NEAR_SCALE, y }),
    promptAt: () => 0.4,
  },
  draw: (ctx, state, view) => original.draw(ctx, state, { ...view, device: 'touch', pointer: null }),
  reactions: {
    ...original.reactions,
    dodged: { bursts: [{ ...SPRAY, count: 8 }], sound: 'splash', pitch: 0.65 },
    caught: { bursts: [{ ...COINS, count: 14, lifeTicks: [30, 50] }], sound: 'bell' },
  },
};

export const withChests: Game<Voyage> = {
  ...atHelm,
  draw(ctx, state, view) {
    atHelm.draw(ctx, state, view);
    const { left, nearScale } = framingOf(state, view);
    for (const { x, age } of state.outcome ? [] : chestsOf(state)) {
      const share = Math.min(1, (age + view.blend - 1) / flightTicksOf(state));
      const y = lerp(state.fight.y, MOORING.y - 40, share) - 680 * share * (1 - share);
      faded(ctx, Math.max(0, share), () =>
        oval(ctx, x * nearScale, MOORING.y + 4, CATCH_PX * nearScale, 12, line(4, GOLD)),
      );
      stamp(
        ctx,
        FLOTSAM.chest,
        lerp(state.fight.x - left, x * nearScale, easeOut(share * 1.3)),
        y,
        0,
        0.5 + share * 0.4,
      );
    }
  },
};

export const apple = centred(72, 76, (ctx) => {
  shape(ctx, 'M0-18C-18-32-34-16-30 4S-12 36 0 30C12 36 26 24 30 4S18-32 0-18', inked('#d9382b', 3));
  shape(ctx, 'M0-16q-2-10 3-17', line(4));
  shape(ctx, 'M4-26q8-12 21-7-7 13-21 7', inked('#6cb043', 2));
  shape(ctx, 'M-21-2q0-10 9-12', line(4, '#ffffffb0'));
});

const PULP = {
  ...SPRAY,
  spreadPx: 10,
  count: 14,
  sprites: ['#d9382b', '#fff4dc'].map((fill) => discSprite(14, 5, inked(fill, 1))),
};

/** The sight again, over what a stop has drawn on top of it. */
function drawAim(ctx: Ctx, state: Voyage, view: View): void {
  const aim = view.device === 'keyboard' || view.device === 'gamepad' ? state.reticle : view.pointer;
  const at = aim && framingOf(state, view).shown(aim);
  if (at) drawSight(ctx, at.x, at.y);
}

export const withApples: Game<Voyage> = {
  ...uncharted,
  draw(ctx, state, view) {
    original.draw(ctx, state, view);
    const place = appleOf(state, view.blend - 1);
    if (!place || state.outcome) return;
    const { x, y } = framingOf(state, view).shown(place);
    stamp(ctx, apple, x, y, view.calm ? 0 : (place.x - state.fight.x) / 300, appleReachOf(state) / 46);
    drawAim(ctx, state, view);
  },
  reactions: {
    ...original.reactions,
    apple: ({ value }) => ({ bursts: [BANG, PULP, SPARKS], sound: 'hit', pitch: semitones(value % 12) * 1.2 }),
  },
};

const NIGHT = '#070b1c';

export function drawEye(ctx: Ctx, { x, y }: Point, radius: number, openness = 1, fill = '#ffe14a'): void {
  oval(ctx, x, y, radius, radius * openness, { fill });
  oval(ctx, x, y, radius * 0.28, radius * openness * 0.8, { fill: INK });
}

/** Small fry, who peep out in turn to be mistaken for the monster. */
function drawPeepers(ctx: Ctx, width: number, ticks: number): void {
  times(5, (i) => {
    const turns = ticks / 150 + i / 5;
    const [seed, openness] = [Math.floor(turns) * 5 + i, Math.min(1, 3 * Math.sin((turns % 1) * Math.PI))];
    const [x, y] = [40 + scatter(seed) * (width - 80), 150 + scatter(seed + 0.5) * 330];
    for (const side of [-1, 1]) drawEye(ctx, { x: x + side * 13, y }, 10, openness, '#9be89b');
  });
}

/** Nothing shows but eyes. */
export const eyesOnly: Remix<Voyage> = {
  beyond: NIGHT,
  over(ctx, { state, size, place }, view) {
    const { fight, outcome } = state;
    if (outcome) return;
    block(ctx, -1, -1, size.width + 2, size.height + 2, NIGHT);
    drawPeepers(ctx, size.width, fight.ticks + view.blend);
    const [monster, at] = [monsterOf(state), place(fight)];
    for (const eye of isUnder(fight) || at.y > WATERLINE_Y ? [] : eyesOf(monster)) {
      const middle = { x: at.x + eye.x * MONSTER_SCALE, y: at.y + eye.y * MONSTER_SCALE };
      faded(ctx, 0.16, () => disc(ctx, middle.x, middle.y, monster.eyeSize * 1.1, { fill: GOLD }));
      drawEye(ctx, middle, monster.eyeSize * 0.72, fight.hitTicks > 0 ? 0.3 : 1);
    }
    drawBars(ctx, size.width / 2 - 163, 60, fight.health - 1, fight.fullHealth - 1, fight.bar);
    drawAim(ctx, state, view);
  },
};

const CUSTARD = { fill: '#fff0b0', stroke: '#4a3420', width: 2.5 };

export const wholePie = centred(64, 64, (ctx) => {
  shape(ctx, 'M-27 6l7 18h40l7-18Z', { ...CUSTARD, fill: '#d9963f' });
  shape(ctx, 'M-14 12l2 9M0 12v9M14 12l-2 9', { stroke: CUSTARD.stroke, width: 2 });
  shape(ctx, 'M-26 8q-8-12 6-14 0-12 13-10 7-7 14 0 13-2 13 10 14 2 6 14Z', { ...CUSTARD, fill: '#fff' });
  disc(ctx, 0, -22, 6, { ...CUSTARD, fill: '#d2281e' });
});

const pie = centred(88, 92, (ctx) => {
  shape(
    ctx,
    'M-34-6Q-42-26-20-27-10-42 6-33 30-40 31-18 44-4 31 8V26q-6 9-12 0V17q-8 4-11 3V36q-7 10-14 0V20Q-36 20-34-6Z',
    CUSTARD,
  );
  stamp(ctx, wholePie, 0, -8, -0.2, 0.8);
});

const CREAM_DROPS: Burst = { ...PULP, sprites: [discSprite(20, 8, CUSTARD)] };

export const withPies: Game<PieFight> = {
  ...uncharted,
  draw(ctx, state, view) {
    original.draw(ctx, state, view);
    for (const spot of spotsOn(state)) {
      const { x, y } = framingOf(state, view).shown(spot);
      if (spot.isPied) stamp(ctx, pie, x, y);
      else disc(ctx, x, y, 14, { stroke: CUSTARD.fill, width: 4, dash: [6, 5] });
    }
    drawAim(ctx, state, view);
  },
  reactions: {
    ...original.reactions,
    pie: ({ value }) => ({ bursts: [CREAM_DROPS], sound: 'hit', pitch: semitones(value % 10) }),
    wasted: { bursts: [{ ...CREAM_DROPS, count: 3 }], sound: 'hit', pitch: 0.5 },
    shaken: { bursts: [CREAM_DROPS] },
  },
};
