import { describe, expect, test } from 'vitest';
import { playBot } from '../../sim/bots';
import { Button, IDLE, Pointer, pointAt, toInput } from '../../sim/input';
import { currentPreset } from '../../sim/tuning';
import { logic } from './logic';
import { start, step } from './rules';
import { FIELD } from './state';
import { stormOf } from './storm';
import { tuning } from './tuning';

const SEEDS = Array.from({ length: 30 }, (_, i) => `seed ${i}`);

const begin = (mode = 'classic', seed = 'test', difficulty = 'normal') =>
  start({ mode, seed, tuning: currentPreset(tuning, difficulty) });

/** A game that deals nothing of its own. */
function calm(mode = 'classic') {
  const state = begin(mode);
  return { ...state, tuning: { ...state.tuning, startBad: 0, lateBad: 0, startGood: 0, lateGood: 0 } };
}

function tick(state, input = IDLE) {
  const cues = [];
  step(state, input, (cue) => cues.push(cue.type));
  return cues;
}

const put = (state, good, x, y) => state.ideas.push({ good, x, y, paceX: 1, paceY: 1, bornAt: 0 });
const place = (state, x, y) => Object.assign(state.player, { x, y, aimX: x, aimY: y });

/** Feeds the player ideas, one a tick: `g` for good and `b` for bad. */
function feed(state, ideas) {
  return ideas.split('').flatMap((kind) => {
    put(state, kind === 'g', state.player.x, state.player.y);
    return tick(state);
  });
}

/** Runs the storm with nobody in it, and calls back after each tick. */
function watch(state, ticks, each = () => {}) {
  for (let i = 0; i < ticks; i++) {
    place(state, -5000, -5000);
    tick(state);
    each();
  }
}

describe('the original', () => {
  test('the player starts at (80, 520) in a field of 1000×650, and stops at its borders', () => {
    const state = calm();
    expect(FIELD).toEqual({ width: 1000, height: 650 });
    expect(state.player).toMatchObject({ x: 80, y: 520 });
    for (let i = 0; i < 40; i++) tick(state, pointAt(3000, -500));
    expect(state.player).toMatchObject({ x: 980, y: 20 });
    for (let i = 0; i < 40; i++) tick(state, pointAt(-500, 3000));
    expect(state.player).toMatchObject({ x: 20, y: 630 });
  });

  test.each([
    [42.9, 10],
    [43.1, 0],
  ])('radii of 20 and 23: an idea that passes %d px away scores %d, and then is gone', (gap, score) => {
    const state = calm();
    place(state, 500, 300);
    put(state, true, 700 + gap * Math.SQRT2, 100);
    for (let i = 0; i < 300; i++) tick(state);
    expect(state).toMatchObject({ score, ideas: [] });
  });

  test('ideas start at y = −100, evenly over 0–2000, and fall to the left at about 45°', () => {
    const born = SEEDS.flatMap((seed) => {
      const state = begin('classic', seed);
      const ideas = [];
      watch(state, 599, () => ideas.push(...structuredClone(state.ideas.filter((idea) => idea.bornAt === state.tick))));
      return ideas;
    });
    expect(born.filter(({ x, y }) => y !== -100 || x < 0 || x >= 2000)).toEqual([]);
    for (const quarter of [0, 1, 2, 3])
      expect(born.filter(({ x }) => Math.floor(x / 500) === quarter).length / born.length).toBeCloseTo(0.25, 1);
    const degrees = born.map(({ paceX, paceY }) => (Math.atan2(paceY, paceX) * 180) / Math.PI);
    expect(Math.min(...degrees)).toBeGreaterThan(40);
    expect(Math.max(...degrees)).toBeLessThan(50);
    expect(born.reduce((sum, idea) => sum + idea.paceX + idea.paceY, 0) / born.length / 2).toBeCloseTo(1, 2);
    const percent = (good) => (born.filter((idea) => idea.good === good).length / (599 * SEEDS.length)) * 100;
    expect(Math.abs(percent(false) - 14.5)).toBeLessThan(0.7);
    expect(Math.abs(percent(true) - 2)).toBeLessThan(0.3);
  });

  test.each([
    [0, 14.5, 2, 2.9],
    [10, 14.8, 1.8, 3.9],
    [20, 15, 1.6, 5.4],
    [30, 17, 1.4, 6.9],
    [40, 18, 1.2, 8.4],
    [50, 19, 1, 9.8],
    [60, 19, 1, 13.5],
    [70, 19, 1, 14.4],
    [80, 20, 0.5, 18.5],
    [600, 20, 0.5, 18.5],
  ])('from second %d the storm is %d%% bad, %d%% good and %d px a tick', (second, bad, good, speed) => {
    for (const at of [second * 60, second * 60 + 599])
      expect(stormOf({ ...begin(), tick: at })).toEqual({
        badPercent: expect.closeTo(bad, 9),
        goodPercent: expect.closeTo(good, 9),
        speedPxPerTick: expect.closeTo(speed, 9),
      });
  });

  test('the storm speeds up ideas that are already falling', () => {
    const state = { ...calm(), tick: 598 };
    put(state, false, 900, 0);
    expect(tick(state)).toEqual([]);
    expect(tick(state)).toEqual(['storm']);
    expect(state.ideas[0]).toMatchObject({ x: expect.closeTo(900 - 2.9 - 3.9), y: expect.closeTo(2.9 + 3.9) });
  });

  test.each([
    ['g', 10, null],
    ['b', -30, null],
    ['ggggggggg', 90, null],
    ['gggggggggg', 100, 'won'],
    ['gbb', -50, null],
    ['bb', -60, 'lost'],
    ['gbbb', -80, 'lost'],
    ['ggggggbbb', -30, null],
  ])('%s scores %d', (ideas, score, outcome) => {
    const state = calm();
    feed(state, ideas);
    expect(state).toMatchObject({ score, outcome });
  });
});

describe('ours', () => {
  test('a win scores exactly 100, whatever else lands on that tick', () => {
    const state = calm();
    feed(state, 'ggggggggg');
    for (const good of [true, true, false]) put(state, good, 80, 520);
    tick(state);
    feed(state, 'gb');
    expect(state).toMatchObject({ score: 100, outcome: 'won', bad: 0 });
  });

  test('ideas count in the order that they are met', () => {
    const state = calm();
    feed(state, 'ggggggggg');
    put(state, false, 165, 520);
    put(state, true, 135, 520);
    tick(state, pointAt(900, 520));
    expect(state.outcome).toBe('won');
  });

  test('on Easy, bad ideas rise from 2.5% to 8%', () => {
    const easy = begin('classic', 'test', 'easy');
    expect([0, 4800].map((at) => stormOf({ ...easy, tick: at }).badPercent)).toEqual([2.5, 8]);
  });

  test.each([
    ['the pointer', pointAt(900, 520), 48],
    ['a key', toInput({ held: Button.right }), 7.5],
    ['a half-tilted stick', toInput({ stickX: 8 }), 3.75],
    ['a drag', toInput({ pointer: Pointer.drag, pointerX: 80 }), 10],
  ])('%s steers', (_, input, px) => {
    const state = calm();
    tick(state, input);
    expect(state.player).toMatchObject({ x: 80 + px, y: 520 });
  });

  const axis = (px, less, more) => (Math.abs(px) < 4 ? 0 : px < 0 ? less : more);
  test.each([
    ['keys', (x, y) => ({ held: axis(x, Button.left, Button.right) | axis(y, Button.up, Button.down) })],
    ['a stick', (x, y) => ({ stickX: x * 2, stickY: y * 2 })],
    ['drags', (x, y) => ({ pointer: Pointer.drag, pointerX: x * 8, pointerY: y * 8 })],
  ])('Normal can be won by %s alone', (_, move) => {
    const won = SEEDS.slice(0, 10).filter((seed) => {
      const state = begin('classic', seed);
      while (!state.outcome && state.tick < 7200) {
        const { pointer, pointerX, pointerY } = logic.bot(state);
        tick(state, toInput(pointer ? move(pointerX - state.player.x, pointerY - state.player.y) : {}));
      }
      return state.outcome === 'won';
    });
    expect(won.length).toBeGreaterThanOrEqual(7);
  });

  test('endless has no win, scores 10 a good idea, and ends 60 below its peak', () => {
    const state = calm('endless');
    expect(feed(state, 'g'.repeat(12)).filter((cue) => cue === 'framed')).toHaveLength(1);
    feed(state, 'bgb');
    expect(state).toMatchObject({ score: 130, balance: 70, outcome: null });
    feed(state, 'ggb');
    expect(state).toMatchObject({ score: 150, balance: 60, outcome: 'lost' });
    expect(logic.stats(state)).toEqual({ good: 15, bad: 3, longestStreak: 12, peak: 120, paintings: 1 });
  });

  test('endless goes on worsening after the table ends', () => {
    const [ninth, tenth] = [160, 180].map((second) => stormOf({ ...begin('endless'), tick: second * 60 }));
    expect(ninth).toMatchObject({ badPercent: 20, speedPxPerTick: 18.5 });
    expect(tenth).toMatchObject({ badPercent: 22, speedPxPerTick: 19.5 });
  });

  test('what the player does never changes what is dealt', () => {
    const { run } = playBot(logic, { mode: 'endless', seed: 'test', tuning: begin().tuning }, 'expert', 600);
    const unplayed = begin('endless');
    watch(unplayed, run.ticks);
    expect(run.state.good).toBeGreaterThan(0);
    expect(unplayed.world).toEqual(run.state.world);
    expect(unplayed.ideas).toEqual(expect.arrayContaining(run.state.ideas));
  });

  test('the expert bot wins on Normal', () => {
    const runs = SEEDS.map(
      (seed) => playBot(logic, { mode: 'classic', seed, tuning: begin().tuning }, 'expert', 7200).run,
    );
    expect(runs.filter((run) => run.state.outcome === 'won').length).toBeGreaterThanOrEqual(27);
  });
});

describe('never', () => {
  test.each([
    ['a flick', [pointAt(980, 520)]],
    ['a flick of a finger', [toInput({ pointer: Pointer.drag, pointerX: 8000 }), IDLE]],
    ['a pause', [{ ...pointAt(980, 520), pressed: Button.resumed }, pointAt(980, 520)]],
    ['leaving the window', [IDLE, pointAt(8000, 520)]],
  ])('does %s jump the player past a bad idea', (_, inputs) => {
    // A graze so slight that it mostly falls between two ticks.
    for (let x = 150; x < 950; x += 7) {
      const state = calm();
      state.ideas.push({ good: false, x, y: 520 + 42.5, paceX: 0, paceY: 0, bornAt: 0 });
      for (let i = 0; i < 25; i++) tick(state, inputs[i] ?? inputs.at(-1));
      expect(state).toMatchObject({ bad: 1, player: { x: 980 } });
    }
  });

  test.each(['easy', 'normal', 'hard'])(
    'is any place safe on %s: an idle player loses, corners included',
    (difficulty) => {
      for (const x of [20, 260, 500, 740, 980])
        for (const y of [20, 225, 425, 630])
          for (const seed of SEEDS.slice(0, 6)) {
            const state = begin(seed < 'seed 4' ? 'classic' : 'endless', `${seed} ${x} ${y}`, difficulty);
            place(state, x, y);
            while (!state.outcome && state.tick < 3 * 3600) tick(state);
            expect(state.outcome, state.seed).toBe('lost');
          }
    },
  );

  test('do ideas pile up off the field', () => {
    for (const seed of SEEDS.slice(0, 10)) {
      const state = begin('endless', seed);
      let most = 0;
      let strays = 0;
      watch(state, 10 * 3600, () => {
        most = Math.max(most, state.ideas.length);
        if (state.ideas.some(({ x, y }) => x < -60 || y > 710)) strays++;
      });
      expect(strays).toBe(0);
      expect(most).toBeGreaterThan(20);
      expect(most).toBeLessThan(80);
    }
  });
});
