import { levelCurve } from '../../sim/formulas';
import { between, distance, lerp } from '../../sim/maths';
import { createRandom, randomBetween, randomInt, randomPick, type Random } from '../../sim/random';
import type { Tuning } from '../../sim/tuning';
import { corridorOf, FIELD, pointOf, type Course, type Dab, type Hazard, type Place } from './course';
import type { Segment } from './geometry';
import { LEAST_ROOM_PX, RAMP_MAZES, type Knob } from './tuning';

const MARGIN_PX = 72;
const BEND_SHARE = 0.24;
const MAX_HAZARDS = 6;
/** Columns and rows, each for two mazes. */
const GRIDS = [
  [5, 4],
  [6, 4],
  [6, 5],
  [7, 5],
  [7, 6],
  [8, 6],
] as const;

/** The least room on each side of the rod in a maze, counted from 1. */
export function roomIn(maze: number, { firstRoom, lateRoom }: Tuning<Knob>): number {
  if (maze > RAMP_MAZES) return lerp(LEAST_ROOM_PX, lateRoom, RAMP_MAZES / maze);
  return levelCurve(maze, { first: 1, last: RAMP_MAZES, min: firstRoom, max: lateRoom });
}

/** Walks at random until stuck, then branches from an earlier cell. Each walk is a list of cells. */
function carve(random: Random, columns: number, rows: number, first: number): number[][] {
  const visited = [first];
  const freeBeside = (cell: number): number[] =>
    [
      cell % columns > 0 ? cell - 1 : -1,
      (cell + 1) % columns > 0 ? cell + 1 : -1,
      cell - columns,
      cell + columns,
    ].filter((next) => next >= 0 && next < columns * rows && !visited.includes(next));
  const walks: number[][] = [];
  while (visited.length < columns * rows) {
    let cell = randomPick(
      random,
      visited.filter((each) => freeBeside(each).length > 0),
    );
    const walk = [cell];
    // A cap on each walk makes more forks, and keeps the way through about as long in one maze as in the next.
    while (walk.length <= columns + 1 && freeBeside(cell).length > 0) {
      cell = randomPick(random, freeBeside(cell));
      visited.push(cell);
      walk.push(cell);
    }
    walks.push(walk);
  }
  return walks;
}

/** A gate or an arc across the middle of a passage. */
function barrier(random: Random, middle: Dab, { a, b }: Segment): Hazard {
  const reach = (middle.radius + 8) / distance(a, b);
  const x = (a.y - b.y) * reach;
  const y = (b.x - a.x) * reach;
  const [x1, y1] = [Math.round(middle.x - x), Math.round(middle.y - y)];
  const [x2, y2] = [Math.round(middle.x + x), Math.round(middle.y + y)];
  const kind = randomPick(random, ['arc', 'gate'] as const);
  return [kind, x1, y1, x2, y2, randomInt(random, 130, 170), randomInt(random, 0, 99)];
}

/** A maze of the gauntlet, counted from 1. It depends on nothing that the player does, and starts where the last ended. */
export function makeMaze(seed: string, maze: number, tuning: Tuning<Knob>): Course {
  const random = createRandom(seed, `maze ${maze}`);
  const [columns, rows] = GRIDS[Math.floor((maze - 1) / 2)] ?? GRIDS[5];
  const pitchX = (FIELD.width - 2 * MARGIN_PX) / (columns - 1);
  const pitchY = (FIELD.height - 2 * MARGIN_PX) / (rows - 1);
  const pitch = Math.min(pitchX, pitchY);
  const widest = Math.min(40, pitch * 0.3);
  const narrowest = Math.min(widest, Math.ceil(tuning.rodRadius + roomIn(maze, tuning)));
  const brush = (): number => Math.min(widest, narrowest * randomBetween(random, 1, 1.3));
  const stray = (): number => randomBetween(random, -1, 1) * Math.min(14, pitch * 0.08);
  const homeOf = (cell: number): Place => [
    Math.round(MARGIN_PX + (cell % columns) * pitchX),
    Math.round(MARGIN_PX + Math.floor(cell / columns) * pitchY),
  ];
  const pads = [columns * (rows - 1), columns - 1];
  const [first = 0, last = 0] = maze % 2 ? pads : pads.toReversed();
  const cells = Array.from({ length: columns * rows }, (_, cell): Dab => {
    const { x, y } = pointOf(homeOf(cell));
    return pads.includes(cell) ? { x, y, radius: brush() } : { x: x + stray(), y: y + stray(), radius: brush() };
  });

  const walks = carve(random, columns, rows, first);
  // Drawing each bend in towards its neighbours turns the grid's square corners into curves.
  for (const walk of walks) {
    walk.forEach((cell, i) => {
      const [before, at, after] = [cells[walk[i - 1] ?? -1], cells[cell], cells[walk[i + 1] ?? -1]];
      if (before && at && after && !pads.includes(cell))
        Object.assign(at, between(at, between(before, after, 0.5), BEND_SHARE));
    });
  }

  const passages: { middle: Dab; ends: Segment }[] = [];
  const corridors = walks.map((walk) =>
    corridorOf(
      walk.flatMap((cell, i) => {
        const [a, b] = [cells[walk[i - 1] ?? -1], cells[cell]];
        if (!a || !b) return b ?? [];
        const { x, y } = between(pointOf(homeOf(walk[i - 1] ?? cell)), pointOf(homeOf(cell)), 0.5);
        const middle = { x: x + stray(), y: y + stray(), radius: brush() };
        if (pads.every((pad) => distance(middle, pointOf(homeOf(pad))) > 90)) passages.push({ middle, ends: { a, b } });
        return [middle, b];
      }),
    ),
  );
  const hazards: Hazard[] = [];
  let free = passages;
  while (hazards.length < Math.min(MAX_HAZARDS, Math.floor((maze - 1) / 2) * 2) && free.length > 0) {
    const { middle, ends } = randomPick(random, free);
    hazards.push(barrier(random, middle, ends));
    free = free.filter((passage) => distance(passage.middle, middle) > 120);
  }
  return { version: 1, start: homeOf(first), goal: homeOf(last), corridors, hazards };
}
