import type { Game } from '../../../games/contract';
import { pointOf } from '../../../games/electric-rod/course';
import { game as rod } from '../../../games/electric-rod/index';
import { bulb } from '../../../games/electric-rod/live-wire/view/cast';
import type { RodState } from '../../../games/electric-rod/state';
import { bell, startPad } from '../../../games/electric-rod/view/fittings';
import { drawRod } from '../../../games/electric-rod/view/live';
import { INK } from '../../../games/electric-rod/view/palette';
import { GLINTS } from '../../../games/electric-rod/view/reactions';
import { toView } from '../../../games/electric-rod/view/turning';
import type { View } from '../../../runtime/art';
import { semitones } from '../../../runtime/audio/notes';
import { disc, oval, radial, shape } from '../../../runtime/drawing';
import { centred, stamp, type Ctx, type Sprite } from '../../../runtime/sprites';
import { between, distance, type Point } from '../../../sim/maths';
import { bulbsOf, butterfly, reflected } from './courses';
import { duckOf, nextBalloon, SMALL_BALLOON_PX } from './house-rules';

// The original, with what three of its stops add to the bench.

function put(ctx: Ctx, picture: Sprite, place: Point, { upright }: View, scale = 1): void {
  const { x, y } = toView(place, upright);
  stamp(ctx, picture, x, y, 0, scale);
}

const tipOf = ({ rod: tip }: RodState, { blend }: View): Point => between(tip.last, tip, blend);

const darkBulb = centred(20, 20, (ctx) => disc(ctx, 0, 0, 5, { fill: '#3b4f7d', stroke: '#9fb4dd', width: 1.5 }));

/** None may hide the tip. */
function drawBulbs(ctx: Ctx, state: RodState, view: View, shown = (place: Point) => place): void {
  const tip = tipOf(state, view);
  for (const each of bulbsOf(state.course).filter((place) => distance(place, tip) > 20))
    put(ctx, each.way <= state.furthest ? bulb : darkBulb, shown(each), view, 1.2);
}

export const withBulbs: Game<RodState> = {
  ...rod,
  draw(ctx, state, view) {
    rod.draw(ctx, state, view);
    drawBulbs(ctx, state, view);
  },
  reactions: { ...rod.reactions, lit: ({ value }) => ({ sound: 'pickUp', pitch: semitones(value / 3 - 4) }) },
};

const BALLOON_PX = 60;

const balloonIn = (colours: string[]) =>
  centred(130, 190, (ctx) => {
    shape(ctx, 'M0 66q-10 9 0 15t0 12', { stroke: '#fff4dc', width: 4 });
    shape(ctx, 'M0 56l-9 14h18Z', { fill: colours[1], stroke: INK, width: 2 });
    disc(ctx, 0, 0, BALLOON_PX - 1, { fill: radial(ctx, -16, -18, 84, colours), stroke: INK, width: 2 });
    oval(ctx, -24, -28, 13, 10, { fill: '#ffffffb0' });
  });

export const balloon = balloonIn(['#ff9a8a', '#ef3b2d', '#a8160f']);
const smallBalloon = balloonIn(['#fff6b0', '#ffd23e', '#e08a12']);

export const withBalloons: Game<RodState> = {
  ...rod,
  draw(ctx, state, view) {
    rod.draw(ctx, state, view);
    put(ctx, smallBalloon, nextBalloon(state), view, (SMALL_BALLOON_PX + 4) / BALLOON_PX);
    put(ctx, balloon, tipOf(state, view), view, state.tuning.rodRadius / BALLOON_PX);
  },
  drawGhost: (ctx, ghost, _, view) => put(ctx, balloon, tipOf(ghost, view), view, ghost.tuning.rodRadius / BALLOON_PX),
  reactions: {
    ...rod.reactions,
    puff: ({ value }) => ({ bursts: [GLINTS], sound: 'pickUp', pitch: semitones(value - 8) }),
  },
};

export const duck = centred(72, 64, (ctx) => {
  const yellow = { fill: '#ffd92e', stroke: '#3a2410', width: 2.5 };
  shape(ctx, 'M-30-6Q-20 4-6 0H20Q30 26-2 26-30 26-30-6Z', yellow);
  shape(ctx, 'M22-14l12 4-12 6Z', { ...yellow, fill: '#ff7a1a' });
  disc(ctx, 10, -12, 14, yellow);
  disc(ctx, 14, -15, 2.5, { fill: yellow.stroke });
  shape(ctx, 'M-16 10q10 12 22 0', { stroke: yellow.stroke, width: 2.5 });
});

export const withDucks: Game<RodState> = {
  ...rod,
  draw(ctx, state, view) {
    rod.draw(ctx, state, view);
    put(ctx, duck, duckOf(state), view, 1);
  },
  reactions: {
    ...rod.reactions,
    hooked: ({ value }) => ({
      bursts: [
        GLINTS,
        { sprites: [duck], count: 1, speedPxPerTick: [5, 7], lifeTicks: [30, 30], spin: 0.3, size: 'shrink' },
      ],
      sound: 'pickUp',
      pitch: semitones(value % 12),
    }),
  },
};

/** A zap by a hazard of the far wing shows there. */
function unfolded(state: RodState): RodState {
  const [course, { lastZap }] = [butterfly(state.course), state];
  const gapTo = (place: Point): number =>
    Math.min(...course.hazards.map(([, x1, y1, x2, y2]) => distance(place, { x: (x1 + x2) / 2, y: (y1 + y2) / 2 })));
  const isFar = lastZap && lastZap.by !== 'wall' && gapTo(reflected(lastZap)) < gapTo(lastZap);
  return { ...state, course, lastZap: isFar ? reflected(lastZap) : lastZap };
}

export const withTwin: Game<RodState> = {
  ...withBulbs,
  draw(ctx, state, view) {
    rod.draw(ctx, unfolded(state), view);
    drawBulbs(ctx, state, view);
    drawBulbs(ctx, state, view, reflected);
    put(ctx, startPad, reflected(pointOf(state.course.start)), view);
    put(ctx, bell, reflected(pointOf(state.course.goal)), view);
    drawRod(ctx, toView(reflected(tipOf(state, view)), view.upright), state.tuning.rodRadius, 0, true, view.look);
  },
  traceHazards: (ctx, state, view) => rod.traceHazards(ctx, unfolded(state), view),
};
