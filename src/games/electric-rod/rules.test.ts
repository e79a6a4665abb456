import { describe, expect, test } from 'vitest';
import { Button, IDLE, pointAt, Pointer, press, tapAt, toInput } from '../../sim/input';
import { between, distance } from '../../sim/maths';
import { createRandom, randomBetween, randomPick } from '../../sim/random';
import { currentPreset } from '../../sim/tuning';
import { bot } from './bot';
import { info } from './info';
import { dabsOf, pointOf } from './course';
import { DESIGNS } from './courses';
import { distanceTo } from './geometry';
import { depthsOf, nodeAt, trackOf } from './ground';
import { KEYS_PX_PER_TICK, POINTER_PX_PER_TICK, restingRod, SLOW_PX_PER_TICK } from './handling';
import { poseOf, sweepHazard } from './hazards';
import { game } from './index';
import { makeMaze, roomIn } from './maze';
import { firstTouch, medalFor, REST_TICKS, start, startsOn, step } from './rules';
import { tuning } from './tuning';
import { paintCorridors } from './view/board';
import { nearestWall, outlinesOf, sweepWalls } from './walls';

const SEEDS = Array.from({ length: 20 }, (_, i) => `seed ${i}`);
const NORMAL = currentPreset(tuning, 'normal');

/** A straight corridor along y = 300, with walls at 270 and 330. */
const lane = (hazards = []) => ({
  version: 1,
  start: [100, 300],
  goal: [700, 300],
  corridors: [[100, 300, 30, 700, 300, 30]],
  hazards,
});
const begin = (level = lane(), change = {}) =>
  start({ mode: 'course-1', seed: '', tuning: { ...NORMAL, ...change }, level });
const beginMode = (mode, seed = 'test', difficulty = 'normal') =>
  start({ mode, seed, tuning: currentPreset(tuning, difficulty) });
const drag = (x, y, pressed = 0) => toInput({ pointer: Pointer.drag, pointerX: x * 8, pointerY: y * 8, pressed });
const hold = (held) => toInput({ held });

function play(state, input, ticks = 1) {
  const cues = [];
  for (let i = 0; i < ticks; i++) step(state, input, (cue) => cues.push(cue.type));
  return cues;
}
function inHand(state = begin()) {
  play(state, tapAt(state.rod.x, state.rod.y));
  return state;
}
function botUntil(state, done) {
  while (!done(state) && !state.outcome) play(state, bot(state));
  return state;
}

test('a move that would reach the goal through a wall meets the wall', () => {
  const broken = {
    ...lane(),
    corridors: [
      [100, 300, 30, 560, 300, 30],
      [660, 300, 30, 700, 300, 30],
    ],
  };
  const meets = (course) => firstTouch({ course, tuning: NORMAL }, { x: 560, y: 300 }, { x: 700, y: 300 }, 1).what;
  expect([lane(), broken].map(meets)).toEqual(['goal', 'wall']);
});

describe('picking the rod up', () => {
  test('a click starts a run only on the rod; a key, a pad or a finger anywhere', () => {
    const inputs = [tapAt(110, 310), tapAt(200, 300), press(Button.action), drag(0, 0, Button.pointer)];
    expect(inputs.map((input) => startsOn(begin(), input))).toEqual([true, false, true, true]);
  });

  test('it ignores the mouse until it is clicked, and an off-centre click does not move it', () => {
    const state = begin();
    play(state, pointAt(300, 300), 5);
    expect(play(state, tapAt(115, 320))).toEqual(['pickUp']);
    expect(state.rod).toMatchObject({ x: 100, y: 300 });
    play(state, pointAt(135, 320));
    expect(state.rod).toMatchObject({ x: 120, y: 300 });
  });

  test('after a pause it stays put, until it is clicked or found under the mouse', () => {
    const state = inHand();
    play(state, pointAt(300, 300), 6);
    play(state, { ...pointAt(700, 100), pressed: Button.resumed });
    play(state, pointAt(700, 300), 30);
    expect(state).toMatchObject({ zaps: 0, rod: { x: 300, y: 300, held: null } });
    play(state, { ...pointAt(305, 320), pressed: Button.resumed });
    expect(state.rod).toMatchObject({ x: 300, y: 300, held: 'mouse' });
  });

  test.each([
    ['keys', hold(Button.up)],
    ['stick', toInput({ stickY: -16 })],
    ['finger', drag(0, -3)],
  ])('the push of the %s that caused a zap must end before the rod moves again', (_, push) => {
    const state = begin();
    play(state, IDLE);
    play(state, push, 120);
    expect(state).toMatchObject({ zaps: 1, rod: { y: 300 } });
    play(state, IDLE);
    play(state, push, 2);
    expect(state.rod.y).toBeLessThan(300);
  });
});

describe('steering', () => {
  const lastStep = (state) => distance(state.rod.last, state.rod);

  test('it follows the pointer at a finite speed', () => {
    const state = inHand();
    play(state, pointAt(600, 300));
    expect(lastStep(state)).toBe(POINTER_PX_PER_TICK);
  });

  test('keys run up to speed, and Slow holds them back', () => {
    const state = inHand();
    play(state, hold(Button.right));
    expect(lastStep(state)).toBeLessThan(1.5);
    play(state, hold(Button.right), 20);
    expect(lastStep(state)).toBeCloseTo(KEYS_PX_PER_TICK);
    play(state, hold(Button.right | Button.alt));
    expect(lastStep(state)).toBeCloseTo(SLOW_PX_PER_TICK);
  });

  test('a drag moves it by as much, wherever the finger is', () => {
    const state = begin();
    play(state, drag(0, 0, Button.pointer));
    play(state, drag(5, 1), 10);
    expect(state.rod).toMatchObject({ x: 150, y: 310 });
  });
});

describe('a course', () => {
  test('reaching the bell wins, with no click, and the score is the share of the way', () => {
    const state = inHand();
    play(state, pointAt(404, 300), 10);
    expect(state.score).toBe(50);
    expect(play(state, pointAt(700, 300), 10)).toEqual(['goal']);
    expect(state).toMatchObject({ outcome: 'won', score: 100 });
  });

  test.each([4.5, 7, 9])('a rod of radius %d is zapped by touching a wall, and not a pixel sooner', (rodRadius) => {
    const state = inHand(begin(lane(), { rodRadius }));
    play(state, pointAt(400, 300), 10);
    expect(play(state, pointAt(400, Math.floor(270 + rodRadius) + 1), 5)).toEqual([]);
    const ticksLeft = state.ticksLeft;
    expect(play(state, pointAt(400, 270 + Math.floor(rodRadius) - 1))).toEqual(['zap', 'return']);
    expect(state).toMatchObject({
      score: 0,
      outcome: null,
      ticksLeft: ticksLeft - 1,
      rod: { x: 100, y: 300, held: null },
    });
  });

  test('on Hard one zap ends it, with the way made as the score', () => {
    const state = inHand(begin(lane(), currentPreset(tuning, 'hard')));
    play(state, pointAt(404, 300), 10);
    play(state, pointAt(404, 0), 2);
    expect(state).toMatchObject({ outcome: 'lost', score: 50, lastZap: { by: 'wall' } });
  });

  test('an idle run ends at the time limit', () => {
    const state = begin();
    play(state, IDLE, NORMAL.limitSeconds * 60 - 1);
    expect(state.outcome).toBeNull();
    expect(play(state, IDLE)).toEqual(['timeUp']);
    expect(state.outcome).toBe('lost');
  });

  test.each([
    ['bar', ['bar', 400, 250, 480, 250, 300, 0]],
    ['gate', ['gate', 400, 260, 400, 340, 200, 75]],
    ['arc', ['arc', 400, 260, 400, 340, 200, 0]],
  ])('a %s zaps a rod at rest, and sooner at a higher hazard speed', (by, hazard) => {
    const [slow, fast] = [75, 125].map((hazardSpeed) => {
      const state = inHand(begin(lane([hazard]), { hazardSpeed }));
      play(state, pointAt(400, 300), 10);
      play(state, IDLE, 300);
      return state.lastZap;
    });
    expect(slow).toMatchObject({ by, x: 400, y: 300 });
    expect(fast.tick / slow.tick).toBeCloseTo(75 / 125, 1);
  });

  test('each has a mode, and a gold that a steady hand at the keys’ speed can win', () => {
    expect(info.modes.filter(({ kind }) => kind === 'level')).toHaveLength(DESIGNS.length);
    for (const { id } of info.modes.slice(0, 10))
      expect(game.stats(botUntil(beginMode(id), () => false)), id).toMatchObject({ zaps: 0, medal: 3 });
  });

  test('a medal’s time counts to the tick, and a player’s own course has none', () => {
    const [gold, silver, bronze] = DESIGNS[0].medals.map((seconds) => seconds * 60);
    const times = [gold, gold + 1, silver, silver + 1, bronze, bronze + 1];
    expect(times.map((ticks) => medalFor(beginMode('course-1'), ticks))).toEqual([3, 2, 2, 1, 1, 0]);
    expect(medalFor(begin(), 1)).toBe(0);
  });
});

describe('the gauntlet', () => {
  test('a finish scores, tops up the clock, and starts the next maze where the rod is', () => {
    const state = botUntil(beginMode('gauntlet'), ({ mazes }) => mazes === 1);
    const ticksLeft = (NORMAL.startSeconds + NORMAL.topUpSeconds) * 60 - state.tick + 1;
    play(state, IDLE, REST_TICKS - 1);
    expect(state).toMatchObject({ score: 100, ticksLeft, course: makeMaze('test', 2, NORMAL) });
    expect(state.rod).toMatchObject(pointOf(state.course.start));
  });

  test('a zap costs only time, even on Hard', () => {
    const state = botUntil(beginMode('gauntlet', 'test', 'hard'), ({ score }) => score >= 30);
    play(state, pointAt(-500, 300), 30);
    expect(state).toMatchObject({ zaps: 1, outcome: null });
    expect(state.score).toBeGreaterThanOrEqual(30);
  });

  test('its mazes grow ever tighter, and even a faultless run ends', () => {
    for (let maze = 1; maze < 60; maze++) expect(roomIn(maze + 1, NORMAL)).toBeLessThan(roomIn(maze, NORMAL));
    expect(botUntil(beginMode('gauntlet', 'test', 'hard'), ({ mazes }) => mazes > 60).outcome).toBe('lost');
  });
});

describe('never', () => {
  const courses = [...DESIGNS.map((design) => design.course), ...SEEDS.map((seed, i) => makeMaze(seed, i + 1, NORMAL))];

  test('does a flick, a jump of the pointer or a pause take the rod through a wall', () => {
    courses.forEach((course, i) => {
      const random = createRandom(`${i}`, 'flicks');
      const roll = (min, max) => randomBetween(random, min, max);
      const state = begin({ ...course, hazards: [] }, { rodRadius: 4 });
      const track = course.corridors.flatMap((corridor) => trackOf(dabsOf(corridor)));
      for (let flick = 0; flick < 40 && !state.outcome; flick++) {
        state.rod = restingRod(randomPick(random, track));
        inHand(state);
        const far = randomPick(random, [pointAt(...course.goal), pointAt(roll(-8000, 8000), roll(-8000, 8000))]);
        const input = randomPick(random, [far, drag(roll(-900, 900), roll(-900, 900))]);
        for (let tick = 0; tick < 12 && !state.outcome; tick++) {
          const [{ x, y }, zaps] = [state.rod, state.zaps];
          play(state, { ...input, pressed: tick === flick % 20 ? Button.resumed : 0 });
          const end = state.zaps > zaps ? state.lastZap : state.rod;
          const depths = Array.from(
            { length: 21 },
            (_, n) => depthsOf(state.course)[nodeAt(between({ x, y }, end, n / 20))],
          );
          if (Math.min(...depths) <= 0) throw new Error(`Course ${i}: through a wall from ${x}, ${y}`);
        }
      }
      expect(state.zaps + Number(state.outcome === 'won')).toBeGreaterThan(0);
    });
  });

  test('does a flick pass through a hazard', () => {
    const arc = ['arc', 400, 260, 400, 340, 200, 70];
    expect(poseOf(arc, 0)).not.toBeNull();
    for (let x = 361; x < 400; x++)
      expect(sweepHazard(arc, { a: { x, y: 300 }, b: { x: x + 40, y: 300 } }, 4, 0, 1)).toBeLessThanOrEqual(1);
  });

  test('do two overlapping strokes leave an unseen wall between them', () => {
    const course = { ...lane(), corridors: [290, 318].map((y) => [100, y, 16, 700, y, 16]) };
    expect(sweepWalls(course, { x: 400, y: 290 }, { x: 400, y: 318 }, 11)).toBe(Infinity);
  });

  test('does the drawn wall differ from the live wall by as much as a pixel', () => {
    courses.forEach((course, i) => {
      const edges = [];
      globalThis.Path2D = class {
        moveTo = (x, y) => (this.first = this.last = { x, y });
        lineTo = (x, y) => edges.push({ a: this.last, b: (this.last = { x, y }) });
        closePath = () => this.lineTo(this.first.x, this.first.y);
      };
      paintCorridors(new Proxy({}, { get: () => () => {} }), course, '#000');
      expect(edges).toHaveLength(outlinesOf(course).flat().length);
      const random = createRandom(`${i}`, 'probes');
      const track = course.corridors.flatMap((corridor) => trackOf(dabsOf(corridor)));
      for (let probe = 0; probe < 20; probe++) {
        const from = randomPick(random, track);
        const angle = randomBetween(random, 0, 7);
        const to = { x: from.x + 1000 * Math.cos(angle), y: from.y + 1000 * Math.sin(angle) };
        const stop = between(from, to, sweepWalls(course, from, to, 7));
        expect(Math.min(...edges.map((edge) => distanceTo(edge, stop)))).toBeCloseTo(7, 3);
        expect(distance(nearestWall(course, stop, 20), stop)).toBeCloseTo(7, 3);
      }
    });
  });
});

test('the hum rises as a wall nears, and stops when the rod is put down', () => {
  const state = inHand();
  play(state, pointAt(400, 300), 10);
  const [far, near, nearer] = [300, 286, 279].map(
    (y) => play(state, pointAt(400, y)) && game.sound.loopLevels(state).hum,
  );
  for (const key of ['gain', 'pitch']) expect(far[key] < near[key] && near[key] < nearer[key]).toBe(true);
  play(state, pointAt(400, 0));
  expect(game.sound.loopLevels(state)).toEqual({});
});
