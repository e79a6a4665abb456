import type { Progress } from '../../../sim/encore';
import { clamp } from '../../../sim/maths';
import { createRandom, randomBetween, randomChance, randomInt, randomUnit } from '../../../sim/random';
import { HAZARDS } from './hazards';
import { hardshipOf, rideOf, swingPxOf, welcomeOf, type Feature } from './rides';
import type { Part, Ride } from './state';
import type { Knob } from './tuning';
import { lanesOf } from './wire';

/** The wire's middle shows no further than this from the field's, so that the widest room fits. */
const STRAY_PX = 88;
/** No welcome widens the wire beyond these, for a fork must fit too. */
const MOST_HALF_PX = 75;
const MOST_TIGHT_HALF_PX = 40;
const LEAD_IN_PX = 300;
const FORK_PX = 430;
const BULB_SHARES = [0.34, 0.42, 0.5, 0.58, 0.66];
/** The straight on each side of a room, in which to wait. */
const PORCH_PX = 26;

export function dealRide(run: Progress<Knob>): Ride {
  const { seed, tuning, stage } = run;
  const random = createRandom(seed, `ride ${stage}`);
  const plan = rideOf(run);
  const hardship = Math.min(0.42, hardshipOf(run));
  const half = Math.min(MOST_HALF_PX, (tuning.wideLane / 2) * (1 - hardship) * (1 + welcomeOf(run)));
  const strayPx = Math.max(20, STRAY_PX - swingPxOf(run, true));
  const within = (toX: number): number => clamp(toX, 240 - strayPx, 240 + strayPx);
  const tightHalf = Math.min(
    half,
    MOST_TIGHT_HALF_PX,
    (tuning.tightLane / 2) * (1 - hardship * 0.3) * (1 + welcomeOf(run)),
  );
  const postRadius = Math.max(68, half + 20);
  const ride: Ride = { parts: [], hazards: [], posts: [], bulbs: [], bell: { x: 0, y: 0 }, setPieceY: 0 };
  let x = 240;
  let y = -postRadius - LEAD_IN_PX;
  let side = 1;

  function lay(kind: Part['kind'], lengthPx: number, size = 0, toX = x): Part {
    const part = { kind, from: y, to: y + lengthPx, x, toX, half, size, side };
    ride.parts.push(part);
    [x, y] = [toX, part.to];
    return part;
  }
  function layBend(): void {
    const lengthPx = randomInt(random, 170, 220);
    const swingPx = Math.round(lengthPx * plan.sway * randomBetween(random, 0.7, 1));
    const way = Math.sign(240 - x + randomInt(random, -40, 40)) || 1;
    lay('bend', lengthPx, 0, within(x + way * swingPx));
  }
  function layPost(): void {
    ride.posts.push({ x, y: y + postRadius, met: ride.posts.length === 0 ? 'banked' : 'no' });
    lay('post', 2 * postRadius, postRadius);
  }
  /** Three round chambers, with a bulb at the side of each. */
  function layBeads(): void {
    for (const way of [side, -side, side]) {
      const { from, to, size } = lay('room', 1.9 * (half + 34), half + 34);
      ride.bulbs.push({ x: x + way * size * 0.45, y: (from + to) / 2, last: false });
    }
  }
  function layZigzag(): void {
    for (let i = 0; i < 4; i++) lay('bend', 110, 0, within(x + (x > 240 ? -52 : 52)));
  }
  /** A straight, with bulbs to weave between. */
  function laySlalom(): void {
    const { from } = lay('bend', 400);
    for (let i = 0; i < 4; i++)
      ride.bulbs.push({ x: x + (i % 2 ? side : -side) * half * 0.5, y: from + 50 + i * 100, last: false });
  }
  function layFeature(feature: Feature): void {
    if (feature === 'bend') return layBend();
    side = randomChance(random, 0.5) ? 1 : -1;
    if (feature === 'beads') return layBeads();
    if (feature === 'zigzag') return layZigzag();
    if (feature === 'slalom') return laySlalom();
    if (feature === 'fork') {
      const fork = lay('fork', FORK_PX, tightHalf);
      for (const share of BULB_SHARES) {
        const bulbY = fork.from + FORK_PX * share;
        ride.bulbs.push({ x: lanesOf(fork, bulbY).tightX, y: bulbY, last: share === BULB_SHARES.at(-1) });
      }
      return;
    }
    const radius = Math.max(HAZARDS[feature].roomPx, half);
    const { from, to } = lay('room', 2 * (radius + PORCH_PX), radius);
    ride.hazards.push({
      kind: feature,
      x,
      y: (from + to) / 2,
      side,
      phase: randomUnit(random),
      arm: tuning.armLength / 100,
    });
  }
  function layLeg(features: readonly Feature[]): void {
    layPost();
    side = randomChance(random, 0.5) ? 1 : -1;
    layBend();
    layBend();
    features.forEach(layFeature);
  }

  lay('bend', LEAD_IN_PX);
  // The first leg shows the ride's one idea by itself, so it keeps its place.
  const legs = [...plan.legs];
  for (let next = 0; legs.length > 0; next = randomInt(random, 0, Math.max(0, legs.length - 1)))
    legs.splice(next, 1).forEach(layLeg);
  const setPieceY = y + postRadius;
  plan.setPiece?.legs.forEach(layLeg);
  ride.bell = { x, y: y + postRadius };
  ride.setPieceY = plan.setPiece ? setPieceY : ride.bell.y;
  lay('bell', 2 * postRadius, postRadius);
  return ride;
}
