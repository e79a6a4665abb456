import type { Progress } from '../../../sim/encore';
import { clamp } from '../../../sim/maths';
import { createRandom, randomBetween, randomChance, randomInt, randomUnit } from '../../../sim/random';
import { HAZARDS } from './hazards';
import { hardshipOf, rideOf, type Feature } from './rides';
import type { Part, Ride } from './state';
import type { Knob } from './tuning';
import { lanesOf } from './wire';

/** The wire's middle stays between these, so that the widest room fits in the field. */
const LEAST_X = 152;
const MOST_X = 328;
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
  const half = (tuning.wideLane / 2) * (1 - hardship);
  const tightHalf = Math.min(half, (tuning.tightLane / 2) * (1 - hardship * 0.3));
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
    lay('bend', lengthPx, 0, clamp(x + way * swingPx, LEAST_X, MOST_X));
  }
  function layPost(): void {
    ride.posts.push({ x, y: y + postRadius, met: ride.posts.length === 0 ? 'banked' : 'no' });
    lay('post', 2 * postRadius, postRadius);
  }
  function layFeature(feature: Feature): void {
    if (feature === 'bend') return layBend();
    side = randomChance(random, 0.5) ? 1 : -1;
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
