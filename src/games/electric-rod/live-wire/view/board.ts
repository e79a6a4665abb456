import { TAU } from '../../../../sim/maths';
import { box, disc, faded, ink, scatter, shape, within } from '../../../../runtime/drawing';
import { blit, memoize, placed, sprite, type Ctx } from '../../../../runtime/sprites';
import { screw } from '../../view/fittings';
import { BRASS, GOLD, INK } from '../../view/palette';
import { dealRide } from '../dealing';
import { CUP_ORBIT_PX, HAZARDS, PIVOT_PX } from '../hazards';
import { JOINT_PX, shiftAt, type Frame } from '../motion';
import { rideOf, type RideId } from '../rides';
import { FIELD, type Layout, type WireState } from '../state';
import { hasIsle, ROW_PX, trace, type Row } from '../wire';
import { PAINTWORK, TILE_PX } from './paintwork';

// A ride is painted in strips, each once, as it scrolls into view. Within a strip the canvas's y is minus the wire's.

const STRIP_PX = 2 * TILE_PX;
/** Each strip runs under the next, so that rounding leaves no seam. */
const OVERLAP_PX = 2;
const EMBLEM_EVERY_PX = 150;

const lineOf = (rows: readonly Row[], key: keyof Row): string => rows.map((row) => `${row[key]} ${-row.y}`).join('L');
const loopOf = (rows: readonly Row[], up: keyof Row, down: keyof Row): string =>
  `M${lineOf(rows, up)}L${lineOf(rows.toReversed(), down)}Z`;

/** The floor's outline, with a hole for each isle. */
function floorOf(rows: readonly Row[]): Path2D {
  const isles: Row[][] = [];
  let last = -Infinity;
  rows.forEach((row, i) => {
    if (!rows.slice(Math.max(0, i - 1), i + 2).some(hasIsle)) return;
    if (i > last + 1) isles.push([]);
    isles.at(-1)?.push(row);
    last = i;
  });
  return new Path2D(
    loopOf(rows, 'left', 'right') + isles.map((isle) => loopOf(isle, 'isleRight', 'isleLeft')).join(''),
  );
}

export function paintPattern(ctx: Ctx, id: RideId, left: number, top: number, width: number, height: number): void {
  const { ground, second, tile } = PAINTWORK[id];
  box(ctx, left, top, width, height, 0, { fill: ground });
  let data = '';
  for (let y = Math.floor(top / TILE_PX) * TILE_PX; y < top + height; y += TILE_PX)
    for (let x = Math.floor(left / TILE_PX) * TILE_PX; x < left + width; x += TILE_PX) data += tile(x, y);
  shape(ctx, data, { fill: second });
}

/** A ride's emblem in a ring of lamps. */
export function paintRoundel(ctx: Ctx, id: RideId, x: number, y: number, scale: number): void {
  const paint = (): void => {
    disc(ctx, 2, 4, 49, { fill: '#0005' });
    disc(ctx, 0, 0, 46, { fill: PAINTWORK[id].ground, stroke: INK, width: 8 });
    disc(ctx, 0, 0, 46, { fill: '#0004', stroke: GOLD, width: 5 });
    for (let i = 0; i < 12; i++)
      disc(ctx, Math.cos((i * TAU) / 12) * 46, Math.sin((i * TAU) / 12) * 46, 3.2, { fill: '#fff8d0', stroke: INK });
    PAINTWORK[id].emblem(ctx);
  };
  placed(ctx, x, y, paint, scale);
}

/** Emblems go on whichever side of the wire has room, faded, so that none outshines a prize or a hazard. */
function paintEmblems(ctx: Ctx, id: RideId, rows: readonly Row[], from: number, to: number): void {
  for (let i = Math.floor(from / EMBLEM_EVERY_PX); i <= Math.ceil(to / EMBLEM_EVERY_PX); i++) {
    const y = i * EMBLEM_EVERY_PX;
    const near = rows.filter((row) => Math.abs(row.y - y) < 50);
    const roomPx = Math.min(240, ...near.map((row) => (i % 2 ? row.left : FIELD.width - row.right))) - 14;
    if (roomPx < 84) continue;
    const x = i % 2 ? roomPx / 2 : FIELD.width - roomPx / 2;
    const scale = Math.min(roomPx / 116, 0.8 + scatter(i) * 0.2);
    paintRoundel(ctx, id, x, -y, scale);
    faded(ctx, 0.5, () => disc(ctx, x, -y, 50 * scale, { fill: PAINTWORK[id].ground }));
  }
}

/** Marks on the floor show all that each hazard can reach. */
function paintTracks(ctx: Ctx, { hazards }: Layout): void {
  const track = { stroke: '#ffffff26', width: 2 };
  ctx.setLineDash([5, 8]);
  for (const { kind, x, y, arm } of hazards) {
    const { roomPx, reachPx } = HAZARDS[kind];
    if (kind === 'bar' || kind === 'wheel') disc(ctx, x, -y, reachPx * arm, track);
    else if (kind === 'cups') disc(ctx, x, -y, CUP_ORBIT_PX, track);
    else if (kind === 'boat') shape(ctx, `M${x - 64} ${PIVOT_PX - 98 - y}q64 44 128 0`, track);
    else shape(ctx, `M${x - roomPx} ${-y}h${2 * roomPx}`, track);
  }
  ctx.setLineDash([]);
}

const rowsNear = (ride: Layout, from: number, to: number): Row[] =>
  trace(ride.parts).rows.filter(({ y }) => y > from - 60 && y < to + 60);

/** The board between two heights of the wire. */
export function paintBoard(ctx: Ctx, id: RideId, ride: Layout, from: number, to: number): void {
  const rows = rowsNear(ride, from, to);
  paintPattern(ctx, id, 0, -to, FIELD.width, to - from);
  paintEmblems(ctx, id, trace(ride.parts).rows, from, to);
  if (rows.length > 0) ink(ctx, { stroke: '#0004', width: 34 }, floorOf(rows));
  paintWire(ctx, id, ride, rows);
}

function paintWire(ctx: Ctx, id: RideId, ride: Layout, rows: readonly Row[]): void {
  if (rows.length === 0) return;
  const [floor, all] = [floorOf(rows), trace(ride.parts).rows];
  // The floor is laid over the inner half of each stroke, so that the brass begins just where the wall is live.
  ink(ctx, { stroke: INK, width: 21 }, floor);
  BRASS.slice(0, 3)
    .toReversed()
    .forEach((stroke, i) => ink(ctx, { stroke, width: 18 - i * 6.5 }, floor));
  ink(ctx, { fill: PAINTWORK[id].floor }, floor);
  within(ctx, floor, () => {
    for (const width of [44, 28, 12]) ink(ctx, { stroke: '#3fa9ff1c', width }, floor);
    paintTracks(ctx, ride);
  });
  for (const row of rows) {
    const index = Math.round((row.y - (all[0]?.y ?? 0)) / ROW_PX);
    if (index % 9 === 0 && row.isleRight - row.isleLeft > 34) screw(ctx, (row.isleLeft + row.isleRight) / 2, -row.y, 4);
    if (index % 12 === 0) for (const x of [row.left - 6, row.right + 6]) screw(ctx, x, -row.y, 2.4);
  }
}

const dealt = memoize(2, dealRide);

const layoutOf = ({ layout, seed, tuning, plan, stage }: WireState): Layout =>
  layout ?? dealt({ seed, tuning, plan, stage });

const strip = memoize(12, (index: number, id: RideId, ride: Layout) => {
  const from = index * STRIP_PX;
  return sprite(FIELD.width, STRIP_PX + OVERLAP_PX, (ctx) => {
    ctx.translate(0, from + STRIP_PX);
    paintBoard(ctx, id, ride, from - OVERLAP_PX - 1, from + STRIP_PX);
  });
});

/** A length of a wire that moves, from one joint to the next, with nothing behind it. */
const link = memoize(24, (index: number, id: RideId, ride: Layout) => {
  const from = index * JOINT_PX;
  return sprite(FIELD.width, JOINT_PX + OVERLAP_PX, (ctx) => {
    ctx.translate(0, from + JOINT_PX);
    paintWire(ctx, id, ride, rowsNear(ride, from, from + JOINT_PX));
  });
});

/** Each link leans from the joint below it to the one above, just as the rules have it. */
export function drawMovingWire(ctx: Ctx, state: WireState, frame: Frame): void {
  const [{ id }, ride] = [rideOf(state), layoutOf(state)];
  for (let i = Math.floor(frame.top / JOINT_PX); (i + 1) * JOINT_PX > frame.top - FIELD.height; i--) {
    const [below, above] = [shiftAt(frame, i * JOINT_PX), shiftAt(frame, (i + 1) * JOINT_PX)];
    ctx.save();
    ctx.transform(1, 0, (below - above) / JOINT_PX, 1, above, frame.top - (i + 1) * JOINT_PX);
    blit(ctx, link(i, id, ride), 0, 0);
    ctx.restore();
  }
}

export function drawBoard(ctx: Ctx, state: WireState, top: number): void {
  const [{ id }, ride] = [rideOf(state), layoutOf(state)];
  for (let i = Math.floor(top / STRIP_PX); (i + 1) * STRIP_PX > top - FIELD.height; i--)
    blit(ctx, strip(i, id, ride), 0, top - (i + 1) * STRIP_PX);
}
