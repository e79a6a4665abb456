import { distance, type Point } from '../../../sim/maths';
import { box, disc, ink, label, linear, radial, shape, within } from '../../../runtime/drawing';
import {
  blit,
  prepareAndPaint,
  sprite,
  slicedSprite,
  stamp,
  type Ctx,
  type Sprite,
  memoize,
} from '../../../runtime/sprites';
import { FIELD, pointOf, type Course } from '../course';
import { depthsOf, nodeAt } from '../ground';
import { endsOf, gapToRange } from '../hazards';
import { outlinesOf } from '../walls';
import { boss, dial, grain, metal, plaque, roundel, screw, star, startPad } from './fittings';
import { BRASS, font, GOLD, INK, RED } from './palette';
import { onBench, sizeOf, standing, toView } from './turning';

const { width: WIDTH, height: HEIGHT } = FIELD;
const RAIL_PX = 17;
const LEAST_ORNAMENT_PX = 7;
/** Each course has its own enamel under the wire. */
const ENAMELS = ['#0c1f45', '#07303a', '#241645', '#0a2450', '#0a2e2c'];
/** The wire, from its shadow to its inner edge. Half of each width is then covered by the floor. */
const WIRE: readonly [string, number][] = [
  ['#0000002e', 24],
  [INK, 16],
  ['#8a5c18', 14],
  ['#dca843', 11],
  ['#fff0b8', 7.5],
  ['#d9a23c', 4.5],
  ['#8a5c18', 2],
];

/** The lamps around the frame, clockwise. */
export const LAMPS: readonly Point[] = [
  ...Array.from({ length: 18 }, (_, i) => ({ x: 9 + i * (782 / 18), y: 9 })),
  ...Array.from({ length: 14 }, (_, i) => ({ x: 791, y: 9 + i * (582 / 14) })),
  ...Array.from({ length: 18 }, (_, i) => ({ x: 791 - i * (782 / 18), y: 591 })),
  ...Array.from({ length: 14 }, (_, i) => ({ x: 9, y: 591 - i * (582 / 14) })),
].filter(({ x, y }) => y < 591 || Math.abs(x - WIDTH / 2) > 100);

const bench = sprite(WIDTH, HEIGHT, (ctx) => {
  grain(ctx, 0, 0, WIDTH + 1, HEIGHT + 1, 75);
  box(ctx, 0, 0, WIDTH, HEIGHT, 0, { fill: radial(ctx, 400, 260, 560, ['#ffb45c26', '#ffb45c0a', '#00000066']) });
  box(ctx, 0, 0, WIDTH, HEIGHT, 0, { stroke: '#0006', width: RAIL_PX * 2 + 10 });
  box(ctx, 0, 0, WIDTH, HEIGHT, 0, { stroke: linear(ctx, 0, 0, 0, HEIGHT, [RED, '#701512']), width: RAIL_PX * 2 });
  box(ctx, RAIL_PX, RAIL_PX, WIDTH - 2 * RAIL_PX, HEIGHT - 2 * RAIL_PX, 2, { stroke: GOLD, width: 1.5 });
  for (const { x, y } of LAMPS) {
    boss(ctx, x, y, 6);
    disc(ctx, x, y, 4.2, { fill: metal(ctx, x, y, 4, ['#ffe9b8', '#b9792a']) });
  }
});

type Coat = (ctx: Ctx) => void;

function paintSpeckles(ctx: Ctx): void {
  ctx.fillStyle = '#9fd8ff1c';
  for (let y = 0; y < HEIGHT; y += 12) for (let x = y % 24 ? 6 : 0; x < WIDTH; x += 12) ctx.fillRect(x, y, 1.5, 1.5);
}

/** The floor goes over the wire's inner half, so that the brass begins just where the live wall does. */
function corridorCoats(course: Course, enamel: string): Coat[] {
  const walls = new Path2D();
  for (const loop of outlinesOf(course)) {
    loop.forEach(({ x, y }, i) => (i ? walls.lineTo(x, y) : walls.moveTo(x, y)));
    walls.closePath();
  }
  const floor =
    (paint: Coat): Coat =>
    (ctx) =>
      within(ctx, walls, () => paint(ctx));
  return [
    ...WIRE.map(
      ([stroke, width]): Coat =>
        (ctx) =>
          ink(ctx, { stroke, width }, walls),
    ),
    (ctx) => ink(ctx, { fill: enamel }, walls),
    ...[22, 12, 5].map((width) => floor((ctx) => ink(ctx, { stroke: '#3fb4ff1f', width }, walls))),
    floor(paintSpeckles),
  ];
}

export const paintCorridors = (ctx: Ctx, course: Course, enamel: string): void =>
  corridorCoats(course, enamel).forEach((coat) => coat(ctx));

type Spot = Point & { room: number };

/** The places on the bare wood that have room for an ornament. */
function* findSpots(course: Course): Generator<void, Spot[]> {
  const depths = depthsOf(course);
  const wall = outlinesOf(course).flatMap((loop) => loop.filter((_, i) => i % 4 === 0));
  const spots: Spot[] = [];
  for (let y = 40; y < HEIGHT - 30; y += 10) {
    yield;
    for (let x = 40; x < WIDTH - 30; x += 10) {
      const spot = { x, y };
      if ((depths[nodeAt(spot)] ?? 0) > -8) continue;
      let room = Math.min(x, y - 6, WIDTH - x, HEIGHT - y - 12) - 10;
      let nearestSquared = room * room;
      for (const point of wall) {
        // Most of the wall is further off than this on one axis alone.
        if (Math.abs(point.x - x) >= room) continue;
        nearestSquared = Math.min(nearestSquared, (point.x - x) ** 2 + (point.y - y) ** 2);
        room = Math.sqrt(nearestSquared);
        if (room - 16 < LEAST_ORNAMENT_PX) break;
      }
      for (const hazard of course.hazards) room = Math.min(room, gapToRange(hazard, spot) - 8);
      if (room - 16 >= LEAST_ORNAMENT_PX) spots.push({ x, y, room: room - 16 });
    }
  }
  return spots;
}

/** Sets dials, roundels and stars into the bare wood, the largest first. */
function paintOrnaments(ctx: Ctx, course: Course, spots: Spot[], upright?: boolean): void {
  // A great bar is the hands of a clock.
  for (const { a, b } of course.hazards.filter(([kind]) => kind === 'bar').map(endsOf)) {
    const radius = distance(a, b) - 72;
    if (radius < 70) continue;
    boss(ctx, a.x, a.y, radius);
    disc(ctx, a.x, a.y, radius - 7, { fill: '#1d1430', stroke: INK });
    for (let hour = 1; hour <= 12; hour++) {
      const [angle, reach] = [(hour * Math.PI) / 6, radius - 26];
      standing(ctx, upright, a, () =>
        label(ctx, `${hour}`, a.x + Math.sin(angle) * reach, a.y - Math.cos(angle) * reach, font(20), { fill: GOLD }),
      );
    }
  }
  for (let placed = 0; placed < 22; placed++) {
    const best = spots.reduce((most, spot) => (spot.room > most.room ? spot : most), { x: 0, y: 0, room: 0 });
    if (best.room < LEAST_ORNAMENT_PX) return;
    const radius = Math.min(best.room, placed < 4 ? 44 - placed * 5 : 13);
    if (radius > 19) standing(ctx, upright, best, () => (placed % 2 ? dial : roundel)(ctx, best.x, best.y, radius));
    else {
      standing(ctx, upright, best, () => star(ctx, best.x, best.y, Math.min(13, radius)));
      ink(ctx, { fill: placed % 3 ? '#d9a84899' : '#c8453a99', stroke: '#1c0d0688' });
    }
    for (const spot of spots) spot.room = Math.min(spot.room, distance(spot, best) - radius - 34);
  }
}

/** What stands still of each hazard: a bar's sweep, a gate's groove, an arc's line. */
export function paintMounts(ctx: Ctx, course: Pick<Course, 'hazards'>): void {
  for (const hazard of course.hazards) {
    const { a, b } = endsOf(hazard);
    const line = `M${a.x} ${a.y}L${b.x} ${b.y}`;
    if (hazard[0] === 'gate') {
      shape(ctx, line, { stroke: '#0007', width: 9 });
      boss(ctx, b.x, b.y, 6, BRASS);
      continue;
    }
    ctx.setLineDash([1, 6]);
    if (hazard[0] === 'bar') disc(ctx, a.x, a.y, distance(a, b) + 4, { stroke: '#ffd97788', width: 1.6 });
    else shape(ctx, line, { stroke: '#9fe6ff99', width: 1.6 });
    ctx.setLineDash([]);
  }
}

interface Dress {
  title: string;
  /** Chooses the enamel. */
  number: number;
  /** Leaves out what is slow to place, for a course that is being drawn. */
  plain?: boolean;
  /** Turns the bench, and leaves its title to the sign above it. */
  upright?: boolean;
}

function paintFittings(ctx: Ctx, course: Course, spots: Spot[], { title, plain, upright }: Dress): void {
  if (!plain) {
    paintOrnaments(ctx, course, spots, upright);
    // Screws that hold the wire down, set just outside it.
    for (const loop of outlinesOf(course)) {
      loop.forEach((at, i) => {
        const next = loop[i + 2];
        if (i % 30 !== 9 || !next) return;
        const out = 9 / (distance(at, next) || 1);
        screw(ctx, at.x + (next.y - at.y) * out, at.y - (next.x - at.x) * out, 3.4);
      });
    }
  }
  if (upright || !title) for (let i = -2; i <= 2; i++) screw(ctx, WIDTH / 2 + i * 43.5, HEIGHT - 9, 5);
  else plaque(ctx, title, WIDTH / 2, HEIGHT - 13, 190, 25);
}

/** Enough for a game and the pictures around it. Each board is a bitmap the size of the field. */
const BOARDS_KEPT = 3;

/** All of a course that stands still, as one opaque picture. */
export const boardOf = memoize(BOARDS_KEPT, (course: Course, dress: Dress): Sprite => {
  const { upright } = dress;
  const { width, height } = sizeOf(upright);
  return slicedSprite(width, height, function* (ctx) {
    yield* prepareAndPaint(ctx, (each) => onBench(each, upright, () => blit(each, bench, 0, 0)));
    const spots = dress.plain ? [] : yield* findSpots(course);
    onBench(ctx, upright, () => paintFittings(ctx, course, spots, dress));
    for (const coat of corridorCoats(course, ENAMELS[dress.number % ENAMELS.length] ?? INK)) {
      yield;
      onBench(ctx, upright, () => coat(ctx));
    }
    onBench(ctx, upright, () => paintMounts(ctx, course));
    const { x, y } = toView(pointOf(course.start), upright);
    stamp(ctx, startPad, x, y);
  });
});
