import { describe, expect, test } from 'vitest';
import { jumpHeight } from '../../sim/formulas';
import { Button, IDLE, press, toInput } from '../../sim/input';
import { DIFFICULTIES } from '../../sim/tuning';
import { bot } from './bot';
import { flapSpeed } from './reach';
import { hitBoxes } from './rules';
import { BIRD, FIELD, gapCentre } from './state';
import { begin, FLAP, preset, tick, tickAt } from './testing/flights';
import { captions } from './view/captions';

const SEEDS = Array.from({ length: 30 }, (_, i) => `seed ${i}`);

/** One tick with the bird held in the middle of the next gap. */
function glide(state) {
  const next = state.pipes.find((pipe) => pipe.number > state.score);
  return tickAt(state, next ? gapCentre(next, state.tick) : 170);
}

/** Flies level at an offset from the first gap's centre, until that pipe is passed or hit. */
function flyPast(offsetPx, seed) {
  const state = begin(preset('normal'), seed);
  while (!state.outcome && state.score === 0) tickAt(state, state.pipes[0] ? state.pipes[0].centreY + offsetPx : 170);
  return state;
}

describe('the original', () => {
  test('on a 550×400 field, a pair enters at 550 every second, moves 4 px a tick and is dropped past −100', () => {
    expect(FIELD).toEqual({ width: 550, height: 400 });
    const state = begin();
    for (let now = 1; now <= 600; now++) {
      glide(state);
      const expected = Array.from({ length: Math.floor(now / 60) }, (_, i) => 550 - 4 * (now - 60 * (i + 1)));
      expect(state.pipes.map((pipe) => pipe.x)).toEqual(expected.filter((x) => x >= -100));
    }
  });

  test('gap centres take every whole y from 100 to 249, and no other', () => {
    const centres = new Set<number>();
    const state = begin();
    while (state.pipesDealt < 1500) {
      glide(state);
      if (state.pipes[0]) centres.add(gapCentre(state.pipes[0], state.tick));
    }
    expect([...centres].toSorted((a, b) => a - b)).toEqual(Array.from({ length: 150 }, (_, i) => 100 + i));
  });

  test.each([Button.action, Button.pointer])('press %i sets a speed of 6.5, and gravity takes 0.4 a tick', (button) => {
    for (const before of [-6, 0, 11]) {
      const state = Object.assign(begin(), { fallPxPerTick: before });
      for (let i = 0; i < 20; i++) {
        tick(state, i === 0 ? press(button) : IDLE);
        expect(state.y - state.lastY).toBeCloseTo(-6.5 + 0.4 * i, 2);
      }
    }
  });

  test('each pipe has a hit box 52 wide, with 120 between them, and a touch of either ends the run', () => {
    for (const [offsetPx, into] of [
      [-48.1, 'upper'],
      [48.1, 'lower'],
    ]) {
      const state = flyPast(offsetPx, 'test');
      expect(state).toMatchObject({ outcome: 'lost', score: 0, crash: { into } });
      const { upper, lower } = hitBoxes(state, state.pipes[0]);
      expect([upper.width, lower.width, lower.y - upper.y - upper.height]).toEqual([52, 52, 120]);
    }
  });

  test('after a touch the pipes stop, and the bird tumbles to the ground whatever is pressed', () => {
    const state = flyPast(-55, 'test');
    const before = structuredClone({ pipes: state.pipes, tick: state.tick, flaps: state.flaps });
    const cues = Array.from({ length: 60 }, () => tick(state, FLAP)).flat();
    expect(state).toMatchObject({ ...before, y: 348 });
    expect(cues.map((cue) => cue.type)).toEqual(['landed']);
  });
});

describe('ours', () => {
  test('the top of the field stops a climb, and the bird falls from it at once', () => {
    const state = Object.assign(begin(), { y: BIRD.radius + 1 });
    tick(state, FLAP);
    expect(state).toMatchObject({ y: BIRD.radius, outcome: null });
    tick(state);
    tick(state);
    expect(state.y).toBeCloseTo(BIRD.radius + 0.4);
  });

  test('the measured height of a flap agrees with the formula', () => {
    for (const gravity of [0.15, 0.2, 0.4, 0.63, 0.8]) {
      for (const height of [30, 40, 56, 77, 100]) {
        const state = begin(preset('normal', { gravity, jumpHeight: height }));
        tick(state, FLAP);
        while (state.fallPxPerTick < 0) tick(state);
        expect(jumpHeight(flapSpeed(state.tuning), gravity)).toBeCloseTo(height, 9);
        expect(170 - state.y - height).toBeGreaterThan(-1e-9);
        expect(170 - state.y - height).toBeLessThan(gravity / 8 + 1e-9);
      }
    }
  });

  test('the ground is at 360, under a bird at 120 of radius 12', () => {
    const state = begin();
    tickAt(state, 347.9);
    expect(state.outcome).toBeNull();
    expect(tickAt(state, 348)).toEqual([{ type: 'crash', x: 120, y: 360, by: 'ground' }]);
  });

  test('a point a pipe, and rosettes at 10, 20, 30 and 40', () => {
    const state = begin();
    const rosettes = [];
    for (let now = 0; now < 55 * 60 + 124; now++)
      for (const cue of glide(state))
        if (cue.type === 'rosette') rosettes.push(`${state.score} ${captions.moment(cue, state)}`);
    expect(state.score).toBe(55);
    expect(rosettes).toEqual([10, 20, 30, 40].map((pipes) => `${pipes} ${pipes} pipes!`));
  });

  test('a close shave is a pass within 3 px', () => {
    expect([-46, -44, 0, 44, 46].map((offsetPx) => flyPast(offsetPx, 'test').closeShaves)).toEqual([1, 0, 0, 0, 1]);
  });

  test('Easy widens and spaces the pipes, and Hard narrows them', () => {
    const [, easy, normal, hard] = DIFFICULTIES.map((difficulty) => preset(difficulty));
    expect(easy.gap).toBeGreaterThan(normal.gap);
    expect(easy.pipeSeconds * easy.speed).toBeGreaterThan(normal.pipeSeconds * normal.speed);
    expect(hard.gap).toBeLessThan(normal.gap);
  });

  test.each(DIFFICULTIES)('on %s, pipes slide only after Hard’s tenth, and stay from 100 to 249', (difficulty) => {
    const state = begin(preset(difficulty));
    const heights = Array.from({ length: 31 }, () => new Set<number>());
    while (state.score < 30) {
      glide(state);
      for (const pipe of state.pipes) heights[pipe.number]?.add(gapCentre(pipe, state.tick));
    }
    heights.forEach((seen, number) => expect(seen.size > 1).toBe(difficulty === 'hard' && number > 10));
    expect(heights.flatMap((seen) => [...seen]).filter((y) => y < 100 || y > 249)).toEqual([]);
  });

  test('the gaps are the same however the bird flies', () => {
    const [flown, held] = [begin(preset('easy')), begin(preset('easy'))];
    for (let now = 0; now < 1200; now++) {
      tick(flown, bot(flown));
      glide(held);
    }
    expect(flown.pipes.map((pipe) => pipe.centreY)).toEqual(held.pipes.map((pipe) => pipe.centreY));
  });
});

describe('never', () => {
  test.each(['gentle', 'easy', 'normal', 'hard'])('on %s, the bird does not pass above the pipes', (difficulty) => {
    for (const seed of SEEDS) {
      const state = begin(preset(difficulty), seed);
      let highest = state.y;
      while (!state.outcome && state.score < 30) {
        tick(state, FLAP);
        highest = Math.min(highest, state.y);
      }
      expect([highest, state.crash?.into]).toEqual([12, 'upper']);
      // The widest gaps can reach the ceiling.
      if (state.tuning.gap < 176) expect(state.score).toBe(0);
    }
  });

  test('nothing empty kills: not the gap to its very edge, nor the air off a pipe’s corner', () => {
    for (const seed of SEEDS) {
      for (const offsetPx of [-47.9, 47.9]) expect(flyPast(offsetPx, seed).outcome).toBeNull();
      const state = begin(preset('normal'), seed);
      while (state.pipes[0]?.x !== 134) glide(state);
      // Ten pixels from the corner each way: inside a square bird, but outside a round one.
      tickAt(state, state.pipes[0].centreY + 50);
      expect(state.outcome).toBeNull();
    }
  });

  test('a fast dive does not slip through a corner between two ticks', () => {
    const state = begin();
    while (state.pipes[0]?.x !== 62) glide(state);
    Object.assign(state, { y: state.pipes[0].centreY + 47, fallPxPerTick: 0 });
    const level = structuredClone(state);
    state.fallPxPerTick = 60;
    state.tuning = { ...state.tuning, speed: 8 };
    tick(level);
    tick(state);
    expect([level.outcome, state.crash?.into]).toEqual([null, 'lower']);
  });

  test('a held button, or the end of a pause, is no flap', () => {
    const state = begin();
    tick(state, FLAP);
    while (!state.outcome) tick(state, toInput({ held: Button.action | Button.pointer, pressed: Button.resumed }));
    expect(state.flaps).toBe(1);
  });
});
