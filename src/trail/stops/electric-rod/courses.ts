import { corridorOf, dabsOf, derived, FIELD, pointOf } from '../../../games/electric-rod/course';
import type { Corridor, Course, Dab, Hazard, Place } from '../../../games/electric-rod/course';
import { nodeAt, trackOf, waysOf } from '../../../games/electric-rod/ground';
import { restingRod } from '../../../games/electric-rod/handling';
import { FULL_WAY, type RodState } from '../../../games/electric-rod/state';
import { between, cos, distance, lerp, sin, TAU, type Point } from '../../../sim/maths';
import type { Difficulty } from '../../../sim/tuning';

/** For a course with no bell. */
const NOWHERE: Place = [-200, -200];
const MIDDLE: Point = { x: FIELD.width / 2, y: FIELD.height / 2 };

/** Sets out a course, which may differ by preset. */
export const onBench =
  (courseAt: (difficulty: Difficulty) => Course) =>
  (state: RodState, difficulty: Difficulty): void => {
    const course = courseAt(difficulty);
    Object.assign(state, { course, ownCourse: true, rod: restingRod(pointOf(course.start)) });
  };

/** A corridor through “across down” points as an upright screen shows them, from one radius to another. */
function drawn(points: string, fromPx: number, toPx = fromPx): Corridor {
  const pairs = points.split(', ').map((pair) => pair.split(' ').map(Number));
  return corridorOf(
    pairs.map(([across = 0, down = 0], i) => ({
      x: FIELD.width - down,
      y: across,
      radius: lerp(fromPx, toPx, i / Math.max(1, pairs.length - 1)),
    })),
  );
}

/** It runs along its first corridor. The others are only for the picture. */
function courseOf(corridors: Corridor[], hazards: Hazard[] = []): Course {
  const [startX = 0, startY = 0] = corridors[0] ?? [];
  const [goalX = 0, goalY = 0] = corridors[0]?.slice(-3) ?? [];
  return { version: 1, start: [startX, startY], goal: [goalX, goalY], corridors, hazards };
}

/** Places this far apart along a corridor, clear of its ends, each with the way that it runs there. */
function stations(corridor: Corridor, apartPx: number): (Dab & { heading: Point })[] {
  const track = trackOf(dabsOf(corridor));
  let leftPx = Math.max(apartPx, 70);
  return track.flatMap((dab, i) => {
    const before = track[i - 1] ?? dab;
    const stepPx = distance(before, dab);
    if ((leftPx -= stepPx) > 0 || i > track.length - 7) return [];
    leftPx += apartPx;
    return { ...dab, heading: { x: (dab.x - before.x) / stepPx, y: (dab.y - before.y) / stepPx } };
  });
}

const barriers = (corridor: Corridor, apartPx: number, timing: (i: number) => ['arc' | 'gate', number, number]) =>
  stations(corridor, apartPx).map(({ x, y, radius, heading }, i): Hazard => {
    const [kind, period, phase] = timing(i);
    const [dx, dy] = [Math.round(heading.y * (radius + 8)), Math.round(heading.x * (radius + 8))];
    const [left, top] = [Math.round(x), Math.round(y)];
    return [kind, left - dx, top + dy, left + dx, top - dy, period, phase];
  });

/** How much of the way a rod has made when it is here. */
function wayAt(course: Course, place: Point): number {
  const [left = 0, whole = 1] = [place, pointOf(course.start)].map((each) => waysOf(course)[nodeAt(each)]);
  return Math.floor((FULL_WAY * (whole - left)) / whole);
}

/** The bulbs along a course, each lit from its own share of the way. */
export const bulbsOf = derived((course: Course) =>
  stations(course.corridors[0] ?? [], 50).map(({ x, y }) => ({ x, y, way: wayAt(course, { x, y }) })),
);

export const bulbsLit = ({ course, furthest }: RodState): number =>
  bulbsOf(course).filter(({ way }) => way <= furthest).length;

const hazardWays = derived((course: Course) =>
  course.hazards.map(([, x1, y1, x2, y2]) => wayAt(course, between({ x: x1, y: y1 }, { x: x2, y: y2 }, 0.5))),
);

export const hazardsPassed = ({ course, furthest }: RodState): number =>
  hazardWays(course).filter((way) => way < furthest).length;

/** Its bends are square, so that one key at a time will take a rod round them. */
export const lessonCourse = (): Course => ({
  version: 1,
  start: [200, 110],
  goal: [140, 490],
  corridors: [
    [200, 110, 58, 660, 110, 58],
    [660, 110, 58, 660, 300, 58],
    [660, 300, 58, 140, 300, 58],
    [140, 300, 58, 140, 490, 58],
  ],
  hazards: [['gate', 380, 368, 380, 234, 240, 0]],
});

type Radii = Record<Difficulty, [fromPx: number, toPx: number]>;

const FISH =
  '205 92, 140 160, 92 260, 88 360, 135 460, 232 548, 185 635, 100 722, 205 722, 300 685, 395 722, 500 722, 415 635, 368 548, 465 460, 512 360, 508 260, 465 160, 385 78, 322 125, 385 235, 350 315, 230 345, 225 415, 330 440';
const FISH_RADII: Radii = { gentle: [42, 27], easy: [40, 20], normal: [36, 10], hard: [28, 13] };

export const fish = (difficulty: Difficulty): Course =>
  courseOf([drawn(FISH, ...FISH_RADII[difficulty]), drawn('240 225', 18)]);

const WING =
  '145 215, 185 322, 236 290, 228 190, 165 85, 78 85, 58 200, 68 325, 140 410, 228 450, 165 495, 85 565, 68 670, 135 735, 215 690, 232 590';
const WING_RADII: Radii = { gentle: [29, 31], easy: [28, 24], normal: [28, 10], hard: [26, 14] };

/** One wing, with the hazards of both: the second rod is only the first one's reflection. */
export function wing(difficulty: Difficulty): Course {
  const way = drawn(WING, ...WING_RADII[difficulty]);
  return courseOf(
    [way],
    barriers(way, 150, (i) => [i % 3 === 1 ? 'arc' : 'gate', 250, (i * 55) % 100]),
  );
}

export const reflected = <T extends Point>(point: T): T => ({ ...point, y: FIELD.height - point.y });

/** Whether this hazard of a wing shows on the other. */
const isOnFarWing = (index: number): boolean => [0, 2, 3, 5, 8].includes(index);

/** Both wings, as they are seen. */
export const butterfly = derived((half: Course): Course => ({
  ...half,
  corridors: [
    ...half.corridors.flatMap((way) => [way, corridorOf(dabsOf(way).map(reflected))]),
    drawn('300 250, 300 400, 300 600', 17, 8),
    drawn('300 250, 292 130, 258 60', 4),
    drawn('300 250, 308 130, 342 60', 4),
  ],
  hazards: half.hazards.map(([kind, x1, y1, x2, y2, period, phase], i): Hazard => {
    const [top, bottom] = isOnFarWing(i) ? [FIELD.height - y1, FIELD.height - y2] : [y1, y2];
    return [kind, x1, top, x2, bottom, period, phase];
  }),
}));

const EEL =
  '80 90, 270 78, 450 90, 528 160, 450 232, 300 222, 150 232, 72 305, 150 378, 300 368, 450 378, 528 450, 450 522, 300 512, 150 522, 72 600, 150 690, 300 710, 500 700';
const EEL_RADII: Radii = { gentle: [44, 34], easy: [38, 26], normal: [31, 11], hard: [28, 14] };

/** Its arcs rest in a wave, which a steady hand can ride all the way. */
export function eel(difficulty: Difficulty): Course {
  const way = drawn(EEL, ...EEL_RADII[difficulty]);
  return courseOf(
    [way],
    barriers(way, 84, (i) => ['arc', 120, 99 - ((i * 27 + 10) % 100)]),
  );
}

const DIAL_PX = 230;
const DIAL_RADII = { gentle: 54, easy: 46, normal: 37, hard: 35 };
/** Each hand's place at the start, in turns past three o'clock, and its period. The one behind is the faster. */
export const HANDS = [
  { turns: 0.56, period: 640 },
  { turns: 0.81, period: 678 },
] as const;

export const onDial = (turns: number, px = DIAL_PX): Point => ({
  x: MIDDLE.x + px * cos(turns * TAU),
  y: MIDDLE.y + px * sin(turns * TAU),
});

export function clock(difficulty: Difficulty): Course {
  const ring = Array.from({ length: 25 }, (_, i) => ({
    ...onDial(0.75 + i / 24),
    radius: DIAL_RADII[difficulty] - (i % 4 === 2 ? 13 : 0),
  }));
  const hands = HANDS.map(({ turns, period }): Hazard => {
    const { x, y } = onDial(turns, 274);
    return ['bar', MIDDLE.x, MIDDLE.y, Math.round(x), Math.round(y), period, 0];
  });
  return { ...courseOf([corridorOf(ring)], hands), goal: NOWHERE };
}

const STREET_RADII = { gentle: 76, easy: 72, normal: 66, hard: 60 };
/** The crossings at which the balloons wait in turn, four to a row. It ends beside its start. */
const TOUR = [2, 3, 7, 6, 10, 9, 5, 1, 0, 4, 5, 6, 7, 11, 10, 6, 2, 1, 5, 4, 8, 9, 5, 6];

export function crossingAt(visit: number): Point {
  const crossing = TOUR[visit % TOUR.length] ?? 0;
  return { x: 100 + 200 * (crossing % 4), y: 100 + 200 * Math.floor(crossing / 4) };
}

export function streets(difficulty: Difficulty): Course {
  const radius = STREET_RADII[difficulty];
  const corridors = [
    ...[100, 300, 500].map((y) => [100, y, radius, 700, y, radius]),
    ...[100, 300, 500, 700].map((x) => [x, 100, radius, x, 500, radius]),
  ];
  return { version: 1, start: [crossingAt(0).x, crossingAt(0).y], goal: NOWHERE, corridors, hazards: [] };
}
