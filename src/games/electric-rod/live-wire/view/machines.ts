import { lerp, TAU, type Point } from '../../../../sim/maths';
import type { View } from '../../../../runtime/art';
import { block, disc, scatter, shape, times } from '../../../../runtime/drawing';
import { blit, centredSprites, placed, sprites, stamp, type Ctx } from '../../../../runtime/sprites';
import { CREAM, GOLD, INK, RED } from '../../view/palette';
import { COUNTDOWN_SHARE, drops, fallOf, shiftAt, type Frame, type Motion } from '../motion';
import { rideOf, type RideId } from '../rides';
import { FIELD, type WireState } from '../state';
import { lanesOf, partAt } from '../wire';
import { paintPattern } from './board';
import { PAINTWORK, TILE_PX } from './paintwork';

// Behind a wire that moves stands the machine that moves it.

const MIDDLE = FIELD.width / 2;
const WALL_PX = 2 * TILE_PX;
const GIRDER = { stroke: '#fbeccb66', width: 7 };

export function frameOf({ top, lastTop, motion }: WireState, { blend }: View): Frame {
  const turn = motion ? lerp(motion.lastTurn, motion.turn, blend) : 0;
  return { top: lerp(lastTop, top, blend), motion: motion && { ...motion, turn } };
}

const wall = sprites(2, FIELD.width, WALL_PX + 2, (ctx, id: RideId) =>
  paintPattern(ctx, id, 0, 0, FIELD.width, WALL_PX + 2),
);
const figure = sprites(2, 110, 110, (ctx, id: RideId) => placed(ctx, 55, 55, () => PAINTWORK[id].emblem(ctx), 1.35));

/** Each draws its girders, and says where the ride's figures hang. */
type Rig = (ctx: Ctx, motion: Motion, frame: Frame, state: WireState) => Point[];

const wheel: Rig = (ctx, { turn }) => {
  const rim = Array.from({ length: 8 }, (_, i) => {
    const radians = (turn / 4 + i / 8) * TAU;
    return { x: MIDDLE + Math.sin(radians) * 200, y: 400 - Math.cos(radians) * 200 };
  });
  shape(ctx, `M90 800L240 400 390 800${rim.map(({ x, y }) => `M240 400L${x} ${y}`).join('')}`, GIRDER);
  disc(ctx, MIDDLE, 400, 200, GIRDER);
  return rim;
};

const swing: Rig = (ctx, _, frame) => {
  const swungPx = shiftAt(frame, frame.top - 480);
  const seats = [-1, 1].flatMap((side) =>
    [300, 580].map((y) => ({ x: MIDDLE + side * (150 + y / 20) + (swungPx * y) / 480, y })),
  );
  shape(ctx, 'M-20 800L150 0H330L500 800', { stroke: '#0005', width: 22 });
  shape(ctx, seats.map(({ x, y }) => `M${MIDDLE} -60L${x} ${y}`).join(''), { ...GIRDER, width: 4 });
  return seats;
};

/** Rams from both sides push the wire along its length. */
const rams: Rig = (ctx, _, frame, { parts }) => {
  const apartPx = 2 * TILE_PX;
  return Array.from({ length: 7 }, (_, i) => {
    const index = Math.floor(frame.top / apartPx) + 1 - i;
    const [height, side] = [index * apartPx, index % 2 ? 1 : -1];
    const [shiftPx, y] = [shiftAt(frame, height), frame.top - height];
    const [edge, x] = [MIDDLE + side * MIDDLE, lanesOf(partAt(parts, height), height).x + shiftPx];
    shape(ctx, `M${edge} ${y}H${x}`, { stroke: INK, width: 16 });
    shape(ctx, `M${edge} ${y}H${x}`, { stroke: '#9aa6c4', width: 9 });
    return { x: edge - side * 62 + shiftPx, y };
  });
};

/** Its cars are winched up, and fall with the wire. */
const tower: Rig = (ctx, { turn }) => {
  const cycle = turn % 1;
  const fallen =
    cycle < COUNTDOWN_SHARE
      ? 1 - cycle / COUNTDOWN_SHARE
      : (1 - Math.cos((Math.PI * (cycle - COUNTDOWN_SHARE)) / (1 - COUNTDOWN_SHARE))) / 2;
  shape(ctx, 'M40 0V800M64 0V800M416 0V800M440 0V800', GIRDER);
  return [52, 428].map((x) => ({ x, y: lerp(150, 720, fallen) }));
};

const RIGS: Record<Motion['kind'], Rig> = { wheel, swing, snake: rams, shuffle: rams, drop: tower, dipper: tower };

export function drawMachine(ctx: Ctx, state: WireState, frame: Frame, motion: Motion, { calm }: View): void {
  const { id } = rideOf(state);
  for (let y = (((frame.top % WALL_PX) + WALL_PX) % WALL_PX) - WALL_PX; y < FIELD.height; y += WALL_PX)
    blit(ctx, wall(id), 0, y);
  for (const { x, y } of RIGS[motion.kind](ctx, calm ? { ...motion, turn: 0 } : motion, frame, state))
    stamp(ctx, figure(id), x, y);
}

const signal = centredSprites(3, 24, 24, (ctx, fill: string) => disc(ctx, 0, 0, 10, { fill, stroke: CREAM, width: 2 }));

/** Three lamps on each side of the rod count down to a drop, and streaks show it. */
export function drawCountdown(ctx: Ctx, frame: Frame, rod: Point, view: View): void {
  const { motion } = frame;
  if (!motion || !drops(motion)) return;
  const lit = ((motion.turn % 1) - COUNTDOWN_SHARE) / 0.13 + 3.4;
  for (const x of [rod.x - 104, rod.x + 104])
    times(3, (i) => stamp(ctx, signal(lit < i + 1 ? INK : i < 2 ? GOLD : RED), x, rod.y - 84 + i * 26));
  if (!view.calm)
    times(14, (i) =>
      block(
        ctx,
        scatter(i) * FIELD.width,
        ((scatter(-i) * 900 + view.clock * 22) % 900) - 100,
        2,
        fallOf(frame) * 30,
        '#ffffff66',
      ),
    );
}
