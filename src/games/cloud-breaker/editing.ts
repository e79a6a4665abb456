import { clamp, type Point } from '../../sim/maths';
import type { Problem } from '../../sim/problem';
import { distanceToBox } from '../../sim/sweep';
import { CORNERS, MAX_CLOUDS, type Level, type Placed } from './level';
import { CLOUD, CLOUD_KINDS, overlap, type CloudKind } from './state';

export const GRID_PX = 10;

type Stroke = readonly [Point, ...Point[]];
type Edit = { level: Level } | { refusal: Problem };

const NO_ROOM = { refusal: { id: 'noRoom' } };
const NO_CLOUD = { refusal: { id: 'noCloud' } };

/** In reading order, so that the same sky is the same level, with the same board, however it was made. */
export const levelOf = (clouds: readonly Placed[]): Level => ({
  version: 1,
  clouds: clouds.toSorted((a, b) => a.y - b.y || a.x - b.x),
});

const onGrid = (value: number, origin: number): number => origin + Math.round((value - origin) / GRID_PX) * GRID_PX;

const inSky = (x: number, y: number): Point => ({
  x: clamp(x, CORNERS.minX, CORNERS.maxX),
  y: clamp(y, CORNERS.minY, CORNERS.maxY),
});

/** The corner of a new cloud with its middle near `at`. */
export const cornerFor = (at: Point): Point =>
  inSky(onGrid(at.x - CLOUD.width / 2, 0), onGrid(at.y - CLOUD.height / 2, CORNERS.minY));

export const cloudAt = (clouds: readonly Placed[], at: Point): Placed | undefined =>
  clouds.find((cloud) => distanceToBox(at, { ...cloud, ...CLOUD }) === 0);

export const kindOf = (tool: string): CloudKind | undefined => CLOUD_KINDS.find((kind) => kind === tool);

/** A click on a cloud changes its kind. Any other stroke lays clouds wherever they fit along it. */
function place({ clouds }: Level, kind: CloudKind, stroke: Stroke): Edit {
  const under = cloudAt(clouds, stroke[0]);
  const next = clouds.map((cloud) => (cloud === under ? { ...cloud, kind } : cloud));
  for (const at of stroke) {
    const corner = cornerFor(at);
    if (next.length < MAX_CLOUDS && !next.some((cloud) => overlap(cloud, corner))) next.push({ ...corner, kind });
  }
  if (under || next.length > clouds.length) return { level: levelOf(next) };
  return clouds.length < MAX_CLOUDS ? NO_ROOM : { refusal: { id: 'tooMany', values: { most: MAX_CLOUDS } } };
}

/** The cloud goes to the last place along the stroke where it fits, so that it stops against a neighbour. */
function move({ clouds }: Level, stroke: Stroke): Edit {
  const [from] = stroke;
  const held = cloudAt(clouds, from);
  if (!held) return NO_CLOUD;
  const others = clouds.filter((cloud) => cloud !== held);
  const corner = stroke
    .map((to) => inSky(onGrid(held.x + to.x - from.x, held.x), onGrid(held.y + to.y - from.y, held.y)))
    .findLast((each) => !others.some((cloud) => overlap(cloud, each)));
  return { level: levelOf([...others, { ...held, ...corner }]) };
}

function remove({ clouds }: Level, stroke: Stroke): Edit {
  const touched = new Set(stroke.map((at) => cloudAt(clouds, at)));
  const kept = clouds.filter((cloud) => !touched.has(cloud));
  return kept.length < clouds.length ? { level: levelOf(kept) } : NO_CLOUD;
}

export function applyStroke(level: Level, tool: string, stroke: Stroke): Edit {
  const kind = kindOf(tool);
  if (kind) return place(level, kind, stroke);
  if (tool === 'move') return move(level, stroke);
  return tool === 'remove' ? remove(level, stroke) : { refusal: { id: 'noTool' } };
}
