import { HAZARDS } from '../../../games/electric-rod/live-wire/hazards';
import type { HazardKind, Part, Ride, WireState } from '../../../games/electric-rod/live-wire/state';
import { lanesOf } from '../../../games/electric-rod/live-wire/wire';
import { cos, lerp, sin, TAU, type Point } from '../../../sim/maths';
import type { Difficulty } from '../../../sim/tuning';

/** A length of wire. What lies in it is placed from its middle. */
interface Piece {
  kind: Part['kind'];
  px: number;
  half: number;
  size?: number;
  toX?: number;
  side?: number;
  postX?: number;
  hazard?: HazardKind;
  bulbs?(part: Part): Point[];
}

const POST_ROOM_PX = 72;
const LEAD_IN_PX = 300;
/** Turns each hazard's phase far from its neighbours'. */
const GOLDEN = 0.382;

const range = (count: number): number[] => Array.from({ length: count }, (_, i) => i);
const sideOf = (i: number): number => (i % 2 ? -1 : 1);
const middleOf = ({ x, from, to }: Part): Point => ({ x, y: (from + to) / 2 });

const post = (half: number): Piece => ({ kind: 'post', px: 2 * POST_ROOM_PX, half, size: POST_ROOM_PX, postX: 0 });
const bend = (px: number, half: number, toX?: number): Piece => ({ kind: 'bend', px, half, toX });

/** Lays a ride from its first post to its bell. A set piece is lit from end to end. */
function lay(state: WireState, pieces: Piece[], isSetPiece = false): void {
  const [first = 0, last = 0] = [pieces[0]?.half, pieces.at(-1)?.half];
  const ride: Pick<Ride, 'parts' | 'hazards' | 'posts' | 'bulbs'> = { parts: [], hazards: [], posts: [], bulbs: [] };
  const bellPx = Math.max(POST_ROOM_PX, last);
  const end: Piece = { kind: 'bell', px: 2 * bellPx, half: last, size: bellPx };
  let at = { x: 240, y: -POST_ROOM_PX - LEAD_IN_PX };
  for (const piece of [bend(LEAD_IN_PX, first), post(first), ...pieces, end]) {
    const { kind, px, half, size = 0, toX = at.x, side = 1, postX, hazard } = piece;
    const part = { kind, from: at.y, to: at.y + px, x: at.x, toX, half, size, side };
    const { x, y } = middleOf(part);
    ride.parts.push(part);
    ride.bulbs.push(...(piece.bulbs?.(part) ?? []).map((place) => ({ ...place, last: false })));
    if (postX !== undefined) ride.posts.push({ x: x + postX, y, met: y === 0 ? 'banked' : 'no' });
    if (hazard) {
      const [phase, arm] = [(ride.hazards.length * GOLDEN) % 1, state.tuning.armLength / 100];
      ride.hazards.push({ kind: hazard, x, y, side, phase, arm });
    }
    at = { x: toX, y: part.to };
  }
  const bell = { x: at.x, y: at.y - bellPx };
  const layout = { parts: ride.parts, hazards: [...ride.hazards] };
  Object.assign(state, ride, { bell, setPieceY: isSetPiece ? 1 : bell.y, layout });
}

/** Bulbs along one wall, this far inside it. */
const garland =
  (count: number, side: number, insidePx: number) =>
  (part: Part): Point[] =>
    range(count).map((i) => {
      const y = (part.from + part.to) / 2 + (i - (count - 1) / 2) * 32;
      const { x, half } = lanesOf(part, y);
      return { x: x + side * (half - insidePx), y };
    });

export function lessonRide(state: WireState): void {
  const bulbAt = (side: number): Piece => ({ ...bend(170, 75), bulbs: garland(1, side, 22) });
  lay(state, [bend(120, 75), bulbAt(1), post(75), bulbAt(-1), post(75), bulbAt(1), post(75), bend(900, 75)]);
}

/** Garlands hang on the brass itself, from side to side and ever closer together. */
export function garlands(state: WireState): void {
  const leg = (i: number): Piece[] => [
    {
      ...bend(Math.round(lerp(180, 96, Math.min(1, i / 16))), 84, 240 + 44 * sin(i * 1.1)),
      bulbs: garland(i < 4 ? 4 : 3, sideOf(i), 16),
    },
    ...(i % 5 === 4 ? [post(84)] : []),
  ];
  lay(state, range(50).flatMap(leg));
}

type Halves = Record<Difficulty, [fromPx: number, toPx: number]>;

const NECKS: Halves = { gentle: [75, 55], easy: [62, 28], normal: [44, 11], hard: [38, 13] };

export function teaRooms(state: WireState, difficulty: Difficulty): void {
  const room = (i: number): Piece[] => {
    const half = lerp(...NECKS[difficulty], Math.min(1, i / 23));
    return [
      { kind: 'room', px: 200, half, size: 104, hazard: 'cups', side: sideOf(i) },
      ...(i % 3 === 2 ? [post(half)] : []),
    ];
  };
  lay(state, range(36).flatMap(room));
}

const TARGETS: readonly HazardKind[] = ['wheel', 'car', 'bar', 'gate', 'cups', 'boat'];
const FAIRWAYS = { gentle: 84, easy: 100, normal: 140, hard: 140 };

/** A post stands to one side before each ride. */
export function fairway(state: WireState, difficulty: Difficulty): void {
  const half = FAIRWAYS[difficulty];
  const stall = (i: number): Piece[] => {
    const hazard = TARGETS[i % TARGETS.length] ?? 'bar';
    const { roomPx, reachPx } = HAZARDS[hazard];
    return [
      {
        ...bend(Math.max(44, 130 - 6 * i), half),
        postX: sideOf(i + (i >> 2)) * lerp(30, half - 16, Math.min(1, i / 14)),
      },
      { kind: 'room', px: 2 * Math.max(reachPx, 30), half, size: reachPx > 60 ? roomPx : 0, hazard, side: sideOf(i) },
    ];
  };
  lay(state, [bend(40, half), ...range(48).flatMap(stall)]);
}

const around = (count: number, at: (radians: number, i: number) => Point): Point[] =>
  range(count).map((i) => at((i * TAU) / count, i));
const polar = (radians: number, px: number): Point => ({ x: px * sin(radians), y: px * cos(radians) });

/** A face, a heart, a star and a wheel. */
const PICTURES: readonly Point[][] = [
  [
    ...around(20, (turn) => polar(turn, 100)),
    ...[-1, 1].map((side) => ({ x: side * 34, y: 32 })),
    ...[-2, -1, 0, 1, 2].map((i) => polar(TAU / 2 + i * 0.48, 54)),
  ],
  around(22, (turn) => ({
    x: 100 * sin(turn) * sin(turn) * sin(turn),
    y: 12 + 80 * cos(turn) - 31 * cos(2 * turn) - 12 * cos(3 * turn) - 6 * cos(4 * turn),
  })),
  around(20, (turn, i) => polar(turn, [108, 68, 44, 68][i % 4] ?? 0)),
  [
    { x: 0, y: 0 },
    ...around(6, (turn) => polar(turn, 36)),
    ...around(6, (turn) => polar(turn, 70)),
    ...around(24, (turn) => polar(turn, 104)),
  ],
];

const GUARDS = ['car', 'cups', 'wheel'] as const;
const TRACKS: Halves = { gentle: [75, 64], easy: [66, 44], normal: [46, 26], hard: [42, 26] };

/** Pictures in bulbs, which light in a chain from the first that is touched, and more up the tight way of each fork. */
export function illuminations(state: WireState, difficulty: Difficulty): void {
  const leg = (picture: Point[], i: number): Piece[] => {
    const half = lerp(...TRACKS[difficulty], i / 3);
    const guard = GUARDS[i];
    const hung = (part: Part): Point[] => picture.map(({ x, y }) => ({ x: part.x + x, y: middleOf(part).y + y }));
    const strung = (part: Part): Point[] =>
      range(8).map((j) => ({ x: lanesOf(part, part.from + 145 + 20 * j).tightX, y: part.from + 145 + 20 * j }));
    const fork: Piece = {
      kind: 'fork',
      px: 430,
      half,
      size: Math.min(half, Math.max(12.5, state.tuning.tightLane / 2 - i * 5.5)),
      side: sideOf(i),
      bulbs: strung,
    };
    return [
      bend(150, half, 240 + sideOf(i) * 22),
      { kind: 'room', px: 280, half, size: 144, bulbs: hung },
      ...(guard
        ? [
            post(half),
            fork,
            {
              kind: 'room',
              px: 2 * HAZARDS[guard].roomPx + 40,
              half,
              size: HAZARDS[guard].roomPx,
              hazard: guard,
            } as const,
          ]
        : []),
    ];
  };
  lay(state, PICTURES.flatMap(leg), true);
}
