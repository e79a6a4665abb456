import { levelCurve } from '../../sim/formulas';
import { cos, distance, PI, sin, TAU, type Point, type Size } from '../../sim/maths';
import { createRandom, randomBetween, randomChance, randomInt, randomPick, type Random } from '../../sim/random';
import { nth, shuffled } from './lists';
import { berthBy, BERTH_PX, FRAME_PX, plotRoute, type Circle, type Route } from './routes';

/** One of an island's ellipses, placed on the chart. `long` and `short` are its radii. */
export interface Lobe extends Point {
  long: number;
  short: number;
  radians: number;
}

/** The circle holds all of the island, shallows included. */
export interface Island extends Circle {
  /** The ids of its name's two parts, which also seed its art. */
  name: [first: string, land: string];
  lobes: Lobe[];
}

export interface Chart extends Size {
  seed: string;
  /** The id of the sea's name. */
  name: string;
  compass: Circle;
  /** In the order of the voyage. */
  islands: Island[];
  /** `routes[i]` leads from island i to the next; the last leads home again. */
  routes: Route[];
}

export const MOST_ISLANDS = 8;
export const SHALLOWS_PX = 11;

const SURE_ISLANDS = 4;
const EXTRA_ISLAND_CHANCE = 0.6;
const LOBES = 12;
const CHANNEL_PX = 2 * BERTH_PX + 2;
const FAIR_SAIL_PX = 140;
const PLACING_TRIES = 200;
/** Leaves room for a ship, and for the title and the course written on the frame. */
const MARGIN_PX = FRAME_PX + CHANNEL_PX;

const FIRST_WORDS =
  'Gallows Parrot Widow’s Cinder Mango Tortoise Bosun’s Whisper Cutlass Pelican Lantern Thunder Nutmeg Bramble Castaway Copper Hermit’s Limpet Marrow Saffron';
const LAND_WORDS = 'Cay Isle Rock Key Point Reef Head Holm';
const SEA_WORDS = 'Sighs Teeth Whispers Regrets Omens Tangles Shivers Riddles Squalls Bones';

/** Each lobe buds from an earlier one, so that the land is of one piece. The whole is then fitted to its circle. */
function growLobes(random: Random, { x, y, radius }: Circle): Lobe[] {
  const lobes: Lobe[] = [{ x: 0, y: 0, long: 1.7, short: 1.3, radians: randomBetween(random, 0, PI) }];
  while (lobes.length < LOBES) {
    const parent = nth(lobes, lobes.length < 5 ? 0 : randomInt(random, 1, lobes.length - 1));
    const heading = randomBetween(random, 0, TAU);
    const short = randomBetween(random, 0.45, 0.95);
    const reach = parent.short + short * 0.2;
    lobes.push({
      x: parent.x + cos(heading) * reach,
      y: parent.y + sin(heading) * reach,
      long: short * randomBetween(random, 1.1, 1.6),
      short,
      radians: heading + randomBetween(random, -0.9, 0.9),
    });
  }
  const middle = (axis: 'x' | 'y'): number =>
    (Math.min(...lobes.map((lobe) => lobe[axis] - lobe.long)) +
      Math.max(...lobes.map((lobe) => lobe[axis] + lobe.long))) /
    2;
  const centre = { x: middle('x'), y: middle('y') };
  const scale = (radius - SHALLOWS_PX) / Math.max(...lobes.map((lobe) => distance(lobe, centre) + lobe.long));
  return lobes.map((lobe) => ({
    x: x + (lobe.x - centre.x) * scale,
    y: y + (lobe.y - centre.y) * scale,
    long: lobe.long * scale,
    short: lobe.short * scale,
    radians: lobe.radians,
  }));
}

/** Always finishes: where no try has room for the wanted size, the roomiest gets a smaller island. */
function findRoom(random: Random, size: Size, taken: readonly Circle[], wanted: number): Circle {
  let best = { x: 0, y: 0, radius: 0 };
  for (let tries = 0; tries < PLACING_TRIES && best.radius < wanted; tries++) {
    const x = randomBetween(random, 2 * MARGIN_PX, size.width - 2 * MARGIN_PX);
    const y = randomBetween(random, 2 * MARGIN_PX, size.height - 2 * MARGIN_PX);
    let radius = Math.min(wanted, Math.min(x, y, size.width - x, size.height - y) - MARGIN_PX);
    for (const other of taken) radius = Math.min(radius, distance(other, { x, y }) - other.radius - CHANNEL_PX);
    if (radius > best.radius) best = { x, y, radius };
  }
  return best;
}

/** From the compass, always on to the nearest that is left. */
function inSailingOrder(from: Point, circles: readonly Circle[]): Circle[] {
  if (circles.length === 0) return [];
  const next = circles.reduce((a, b) => (distance(from, b) < distance(from, a) ? b : a));
  return [
    next,
    ...inSailingOrder(
      next,
      circles.filter((circle) => circle !== next),
    ),
  ];
}

/** Off a headland: if it can be, one a fair sail from the last dock, on the way on, and away from the name below. */
function dockOf(island: Island, lastDock: Point, next: Point): Point {
  const merit = (lobe: Lobe): number =>
    distance(lobe, island) +
    lobe.long +
    Math.min(FAIR_SAIL_PX, distance(berthBy(island, lobe), lastDock)) -
    0.15 * distance(lobe, next) -
    0.1 * lobe.y;
  return berthBy(
    island,
    island.lobes.reduce((a, b) => (merit(b) > merit(a) ? b : a)),
  );
}

export function rollIslandCount(seed: string): number {
  const random = createRandom(seed, 'island count');
  let count = SURE_ISLANDS;
  for (let i = SURE_ISLANDS; i < MOST_ISLANDS; i++) if (randomChance(random, EXTRA_ISLAND_CHANCE)) count++;
  return count;
}

export function createChart(seed: string, count: number, size: Size): Chart {
  const random = createRandom(seed, 'chart');
  const compass = { x: 96, y: size.height - 96, radius: 58 };
  const usualRadius = levelCurve(count, { first: SURE_ISLANDS, last: MOST_ISLANDS, min: 92, max: 67 });
  const circles: Circle[] = [];
  while (circles.length < count) {
    circles.push(findRoom(random, size, [compass, ...circles], usualRadius * randomBetween(random, 0.82, 1.12)));
  }
  const firsts = shuffled(random, FIRST_WORDS.split(' '));
  const islands = inSailingOrder(compass, circles).map((circle, i): Island => ({
    ...circle,
    name: [nth(firsts, i), randomPick(random, LAND_WORDS.split(' '))],
    lobes: growLobes(random, circle),
  }));
  const docks: Point[] = [];
  for (const [i, island] of islands.entries())
    docks.push(dockOf(island, docks.at(-1) ?? nth(islands, 1), nth(islands, i + 1)));
  const hazards = [compass, ...circles];
  const routes = docks.map((dock, i) =>
    plotRoute(dock, nth(docks, i + 1), hazards, size, randomBetween(random, -1, 1)),
  );
  return { ...size, seed, name: randomPick(random, SEA_WORDS.split(' ')), compass, islands, routes };
}
