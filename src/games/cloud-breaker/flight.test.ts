import { describe, expect, test } from 'vitest';
import { IDLE, pointAt } from '../../sim/input';
import { cos, distance, length, sin } from '../../sim/maths';
import { createRandom, randomBetween, randomChance, randomPick } from '../../sim/random';
import { distanceToBox } from '../../sim/sweep';
import { MIN_CLIMB } from './flight';
import { generateSky, SKIES } from './skies';
import { begin, throwBall, tick } from './testing/garden';
import { MAX_SPEED_PX_PER_TICK } from './tuning';
import { skyTitle } from './view/captions';

const SHOTS = 10_000;
const EPSILON = 1e-6;

// The geometry is restated here, so that a fault in the game's own cannot hide itself.
const boxOf = ({ x, y }) => ({ x: x - 1, y: y - 1, width: 102, height: 50 });
const gapTo = (point, cloud) => distanceToBox(point, boxOf(cloud)) - 10;
const isNear = (point, cloud, px) =>
  Math.abs(cloud.x + 50 - point.x) < 62 + px && Math.abs(cloud.y + 24 - point.y) < 36 + px;

function placeFault({ clouds, leaf }, ball) {
  if (ball.x < 28 - EPSILON || ball.x > 452 + EPSILON || ball.y < 218 - EPSILON) return 'in a wall';
  if (clouds.some((cloud) => isNear(ball, cloud, 0) && gapTo(ball, cloud) < -EPSILON)) return 'in a cloud';
  const blade = { x: leaf.x - leaf.width / 2, y: 680, width: leaf.width, height: 14 };
  if (distanceToBox(ball, blade) < 10 - EPSILON) return 'in the leaf';
  if (Math.abs(ball.dy) < MIN_CLIMB - EPSILON) return 'nearly level';
  return Math.abs(length(ball.dx, ball.dy) - 1) > EPSILON ? 'off its speed' : null;
}

/** Follows one tick's path from bounce to bounce, a few pixels at a time. */
function pathFault(clouds, points) {
  for (let i = 1; i < points.length; i++) {
    const [from, to] = [points[i - 1], points[i]];
    for (const share of [0.25, 0.5, 0.75]) {
      const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      if (clouds.some((cloud) => gapTo(point, cloud) < -EPSILON)) return 'through a cloud';
    }
  }
  return null;
}

/** Whether a ball that has just hit one thing is leaving it, and by the side that it came from. */
function sideFault(ball, from, hit, cloud) {
  const box = boxOf(cloud);
  const outX = hit.x - Math.min(box.x + box.width, Math.max(box.x, hit.x));
  const outY = hit.y - Math.min(box.y + box.height, Math.max(box.y, hit.y));
  if (Math.abs(gapTo(hit, cloud)) > EPSILON) return 'hit without touching';
  if (outX * ball.dx + outY * ball.dy < 0 || outX * from.dx + outY * from.dy > 0) return 'wrong side';
  const mirrored = Math.abs(ball.dx - (outX ? -from.dx : from.dx)) + Math.abs(ball.dy - (outY ? -from.dy : from.dy));
  return (outX === 0 || outY === 0) && mirrored > EPSILON ? 'not mirrored by a face' : null;
}

/** Plays one ball for `ticks`, and gives its first fault, if any, and how often it hit. */
function follow(state, ball, ticks, nextInput) {
  let hits = 0;
  let hitTick = -99;
  for (let i = 0; i < ticks && state.balls[0] === ball && !ball.rest; i++) {
    const from = { x: ball.x, y: ball.y, dx: ball.dx, dy: ball.dy, speed: state.speedPxPerTick };
    const near = state.clouds.filter((cloud) => isNear(ball, cloud, 20));
    const bounces = tick(state, nextInput()).filter(({ type }) => type === 'hit' || type === 'wall' || type === 'leaf');
    const hit = bounces.find(({ type }) => type === 'hit');
    const struck = near.filter((cloud) => cloud.hitAt === state.tick);
    const standing = near.filter((cloud) => cloud.hitsLeft > 0);
    let fault = placeFault(state, ball) ?? pathFault(standing, [from, ...bounces, ball]);
    if (struck.length > 1 || bounces.filter(({ type }) => type === 'hit').length > 1) fault = 'two hits at once';
    if (hit && state.tick - hitTick < 4) fault = 'two hits from one contact';
    if (hit && bounces.length === 1) fault ??= sideFault(ball, from, hit, struck[0]);
    const stepPx = distance(from, ball);
    if (bounces.length === 0 && Math.abs(stepPx - from.speed) > EPSILON) fault ??= 'stuck';
    if (fault) return { hits, fault };
    if (hit) [hits, hitTick] = [hits + 1, state.tick];
  }
  return { hits, fault: null };
}

/** A ball at a free place, at any angle that play can give, and at any speed, the greatest most of all. */
function shoot(state, random, place) {
  let at;
  do at = place();
  while (placeFault(state, { ...at, dx: 0, dy: 1 }));
  const radians = randomBetween(random, -1.18, 1.18);
  state.speedPxPerTick = Math.min(MAX_SPEED_PX_PER_TICK, randomBetween(random, 4, 20));
  return throwBall(state, at.x, at.y, sin(radians), cos(radians) * randomPick(random, [-1, 1]));
}

const anywhere = (random) => () => ({ x: randomBetween(random, 28, 452), y: randomBetween(random, 218, 670) });

const LEVELS = [
  ...SKIES.map(({ level }, i) => ({ title: skyTitle(i + 1), cloudsFor: () => level.clouds })),
  { title: 'Endless', cloudsFor: (shot) => generateSky(`${shot}`, 1 + (shot % 14), 10) },
];

describe.each(LEVELS)('$title', ({ title, cloudsFor }) => {
  test('10,000 shots at its clouds: no tunnelling, no double hit, no wrong side, never inside anything', () => {
    const random = createRandom(title, 'shots');
    const faults = [];
    let hits = 0;
    for (let shot = 0; shot < SHOTS; shot++) {
      const state = begin('level-1', { clouds: cloudsFor(shot) });
      // Shots start close by, where the corners and seams are, so that few ticks are spent in open air.
      const ball = shoot(state, random, () => {
        const { x, y } = randomPick(random, state.clouds);
        return { x: x + randomBetween(random, -30, 130), y: y + randomBetween(random, -30, 80) };
      });
      const outcome = follow(state, ball, 4, () => IDLE);
      hits += outcome.hits;
      if (outcome.fault) faults.push(`shot ${shot}: ${outcome.fault}`);
    }
    expect(faults.slice(0, 3)).toEqual([]);
    expect(hits).toBeGreaterThan(SHOTS / 5);
  });

  test('in long rallies the ball stays sound, and never goes 10 s without a hit, the leaf or the ground', () => {
    const random = createRandom(title, 'rallies');
    for (let shot = 0; shot < 4; shot++) {
      const state = begin('level-1', { clouds: cloudsFor(shot) });
      const ball = shoot(state, random, anywhere(random));
      if (shot % 2) state.speedPxPerTick = 4.5;
      let longestQuiet = 0;
      const { fault } = follow(state, ball, 1200, () => {
        // A second ball’s cues, or a sticky catch, would be taken for this ball’s faults.
        state.seeds = [];
        longestQuiet = Math.max(longestQuiet, state.tick - Math.max(0, ball.hitAt, state.leaf.touchedAt));
        return pointAt(ball.x + randomBetween(random, -55, 55), 0);
      });
      expect(fault).toBeNull();
      expect(longestQuiet).toBeLessThan(600);
    }
  });
});

test('10,000 shots at a flailing leaf: the ball is never inside it, and is saved or falls within 2 s', () => {
  const random = createRandom('leaf', 'shots');
  const faults = [];
  let saves = 0;
  for (let shot = 0; shot < SHOTS; shot++) {
    const state = begin();
    state.leaf.wideTicks = shot % 3 ? 0 : 8;
    const ball = shoot(state, random, () => ({
      x: randomBetween(random, 28, 452),
      y: randomBetween(random, 640, 670),
    }));
    ball.dy = Math.abs(ball.dy);
    let input = IDLE;
    const flail = () => (randomChance(random, 0.3) ? (input = pointAt(randomBetween(random, -50, 530), 0)) : input);
    let fault = null;
    while (!fault && ball.dy > 0 && state.misses === 0)
      fault = state.tick > 120 ? 'held up' : follow(state, ball, 1, flail).fault;
    if (fault) faults.push(`shot ${shot}: ${fault}`);
    saves += 1 - state.misses;
  }
  expect(faults.slice(0, 3)).toEqual([]);
  expect(saves).toBeGreaterThan(SHOTS / 4);
  expect(saves).toBeLessThan(SHOTS * 0.75);
});

describe.each([5, MAX_SPEED_PX_PER_TICK])('at %i px a tick', (speed) => {
  function bounce(mode, x, y, dx, dy) {
    const state = begin(mode);
    state.speedPxPerTick = speed;
    const ball = throwBall(state, x, y, dx, dy);
    const hits = tick(state, IDLE, 3).filter(({ type }) => type === 'hit').length;
    return [hits, Number((ball.dx / Math.abs(ball.dy)).toFixed(6)) + 0, Math.sign(ball.dy)];
  }

  test('a seam between touching clouds, side by side or stacked, is one flat face', () => {
    for (let off = -3; off <= 3; off += 0.25) {
      expect(bounce('level-1', 190 + off, 360, 0, -1)).toEqual([1, 0, 1]);
      expect(bounce('level-1', 187 + off, 360, 1, -1)).toEqual([1, 1, 1]);
      expect(bounce('level-5', 133, 260 + off, -1, -1)).toEqual([1, 1, -1]);
    }
  });

  test('a corner met head on sends the ball straight back', () => {
    expect(bounce('level-1', 89 - 10, 347 + 10, 1, -1)).toEqual([1, -1, 1]);
  });

  test('the nook between a cloud and the ceiling gives one hit, and sends the ball back out', () => {
    expect(bounce('level-3', 133, 221, -1, -1)).toEqual([1, 1, 1]);
  });
});

test('a gap exactly as wide as the ball does not hold it', () => {
  const state = begin('level-1', { clouds: [18, 140, 340].map((x) => ({ x, y: 300, kind: 'fair' })) });
  const ball = throwBall(state, 129, 320, 1, 1);
  tick(state, IDLE, 60);
  expect(ball.y).toBeGreaterThan(360);
});
