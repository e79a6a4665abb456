import { clamp, TAU, type Point } from '../../../../sim/maths';
import type { View } from '../../../../runtime/art';
import { block, disc, easeBack, faded, shape, times } from '../../../../runtime/drawing';
import { blit, centred, memoize, sprite, stamp, zoomed, type Ctx } from '../../../../runtime/sprites';
import { nightFair } from '../../view/backdrop';
import { bell, glow } from '../../view/fittings';
import { bolt, crackle } from '../../view/live';
import { GOLD, INK } from '../../view/palette';
import type { Frame } from '../motion';
import { rideOf } from '../rides';
import { FIELD, inField, type WireState } from '../state';
import { trace } from '../wire';
import { roundel } from './result';

const LAMP_EVERY_ROWS = 6;
/** The house lights go down over this much wire before a set piece. */
const DUSK_PX = 160;
const HUB = { x: FIELD.width / 2, y: 390 };

export const halo = glow(150, '#ffd36b');
export const bigBell = sprite(84, 84, (ctx) => zoomed(ctx, 42, 42, 1.7, () => stamp(ctx, bell, 0, 0)));
/** Dozens show at once, so each size is painted and none is scaled. */
const lamp = memoize(9, (scale: number) =>
  centred(44 * scale, 44 * scale, (ctx) => {
    stamp(ctx, glow(44 * scale, '#ff7ad9'), 0, 0);
    disc(ctx, 0, 0, 5 * scale, { fill: '#fff0fb', stroke: '#ff7ad9', width: 2 * scale });
  }),
);
const night = sprite(FIELD.width, FIELD.height, (ctx) => zoomed(ctx, -400, 0, 0.8, () => nightFair(ctx)));

/** A set piece is played with the house lights down. It lies between the machine and the wire. */
export function drawDusk(ctx: Ctx, { rod, setPieceY, bell }: WireState): void {
  const share = setPieceY < bell.y ? clamp((rod.y - setPieceY) / DUSK_PX + 1, 0, 1) : 0;
  if (share > 0) faded(ctx, share * 0.6, () => block(ctx, 0, 0, FIELD.width, FIELD.height, '#0a0620'));
}

/** Lamps line a set piece, outside the brass, and swell in a wave that runs towards the bell. */
export function drawLamps(ctx: Ctx, { parts, setPieceY, bell }: WireState, frame: Frame, view: View): void {
  const [from, to] = [Math.max(setPieceY, frame.top - FIELD.height - 20), Math.min(bell.y, frame.top + 20)];
  trace(parts).rows.forEach(({ y, left, right }, i) => {
    if (i % LAMP_EVERY_ROWS > 0 || y <= from || y >= to) return;
    const scale = view.calm ? 1 : 1 + 0.075 * Math.round(4 * Math.sin(y / 50 - view.clock / 9));
    for (const at of [left - 26, right + 26].map((x) => inField(frame, { x, y }))) stamp(ctx, lamp(scale), at.x, at.y);
  });
}

/** The finale: the board gives way to the fair at night, where the run's rides light up in turn on a great wheel. */
export function drawFair(ctx: Ctx, state: WireState, view: View): void {
  const age = view.calm ? 90 : state.phaseTicks + view.blend;
  faded(ctx, clamp(age / 20, 0, 1), () => {
    blit(ctx, night, 0, 0);
    for (const rim of [
      { stroke: INK, width: 12 },
      { stroke: GOLD, width: 7 },
    ]) {
      shape(ctx, `M110 680L${HUB.x} ${HUB.y}L370 680`, rim);
      disc(ctx, HUB.x, HUB.y, 180, rim);
    }
  });
  const onRim = (share: number): Point => {
    const radians = (share + age / 900) * TAU;
    return { x: HUB.x + Math.sin(radians) * 180, y: HUB.y - Math.cos(radians) * 180 };
  };
  times(Math.min(32, age / 2), (i) => stamp(ctx, lamp(1), onRim(i / 32).x, onRim(i / 32).y));
  state.plan.forEach((_, i) => {
    const [shine, at] = [easeBack((age - i * 9) / 16), onRim(i / state.plan.length)];
    if (shine < 0.05) return;
    bolt(ctx, { a: HUB, b: at }, crackle(view) + i, 2, 6);
    stamp(ctx, halo, at.x, at.y);
    stamp(ctx, roundel(rideOf(state, i).id), at.x, at.y, 0, 1.2 * shine);
  });
  stamp(ctx, halo, HUB.x, HUB.y);
  stamp(ctx, bigBell, HUB.x, HUB.y, view.calm ? 0 : Math.sin(age / 5) * 0.4);
}
