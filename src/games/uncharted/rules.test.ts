import { describe, expect, test } from 'vitest';
import { Button, IDLE, pointAt, press, tapAt, toInput } from '../../sim/input';
import { currentPreset } from '../../sim/tuning';
import { bot } from './bot';
import { rollIslandCount } from './chart';
import { createFight } from './fight';
import { logic } from './logic';
import { start, step } from './rules';
import { TOP_SCORE } from './scoring';
import { HELM_Y, HIT_RADIUS_PX, HURRY_BUTTON, LAIR } from './state';
import { isUnder, weakSpot } from './tricks';
import { tuning } from './tuning';

const SEEDS = Array.from({ length: 20 }, (_, i) => `seed ${i}`);

const begin = ({ mode = 'voyage', difficulty = 'normal', seed = 'test', ...change } = {}) =>
  start({ mode, seed, tuning: { ...currentPreset(tuning, difficulty), ...change } });

function tick(state, input = IDLE) {
  const cues = [];
  step(state, input, (cue) => cues.push(cue.type));
  return cues;
}

/** Plays until `done`, and gives the ticks that it took. */
function until(state, done, decide = () => IDLE) {
  let ticks = 0;
  for (; !done(state); ticks++) {
    if (ticks > 20_000) throw new Error('It never happened.');
    tick(state, decide(state));
  }
  return ticks;
}

function inFight(options = {}) {
  const state = begin(options);
  until(state, () => state.phase === 'fight');
  return state;
}

/** An expedition at the first tick of a fight with this kind, whose strikes are too slow to matter. */
function facing(kind, change = {}) {
  const state = begin({ mode: 'expedition', firstRate: 0.05, lastRate: 0.05, ...change });
  state.level = state.beaten = state.monsters.findIndex((monster) => monster.kind === kind);
  until(
    state,
    () => state.phase === 'fight',
    () => pointAt(LAIR.x, LAIR.y),
  );
  return state;
}

const hit = ({ fight }) => tapAt(fight.x, fight.y);
const MISS = tapAt(5, 5);

describe('the presets', () => {
  test.each([
    ['easy', 5, [5, 6, 7, 8, 9, 10, 11], 0],
    ['normal', 3, [6, 7, 8, 9, 10, 11, 12], 0.08],
    ['hard', 2, [8, 10, 12, 14, 16, 18, 20], 0.1],
  ])('%s has %i hearts, its healths and its cost of a miss', (difficulty, hearts, healths, cost) => {
    const [state, idle] = [inFight({ difficulty }), inFight({ difficulty })];
    expect(state.hearts).toBe(hearts);
    expect(healths.map((_, level) => createFight(state.tuning, level, 'brawler').health)).toEqual(healths);
    tick(state, MISS);
    tick(idle);
    expect(state.fight.bar - idle.fight.bar).toBeCloseTo(cost, 9);
  });

  test('on Normal the bar fills at 0.30 a second and 0.03 more each island, and the sway quickens', () => {
    const sways = [0, 1, 6].map((level) => {
      const state = inFight({ mode: 'expedition' });
      state.level = level;
      until(state, () => state.fight.ticks === 60);
      expect(state.fight.bar).toBeCloseTo(0.3 + 0.03 * level, 9);
      return Math.abs(state.fight.swayRadians);
    });
    expect(sways[1]).toBeGreaterThan(sways[0]);
    expect(sways[2]).toBeGreaterThan(sways[1]);
  });
});

describe('a fight', () => {
  test('a hit takes one health, flashes for 8 ticks and pushes the bar back 0.1, not below 0', () => {
    const state = inFight();
    state.fight.bar = 0.5;
    expect(tick(state, hit(state))).toContain('hit');
    expect(state.fight.health).toBe(5);
    expect(state.fight.bar).toBeCloseTo(0.405, 9);
    expect(until(state, () => state.fight.hitTicks === 0)).toBe(8);
    state.fight.bar = 0.03;
    tick(state, hit(state));
    expect(state.fight.bar).toBeCloseTo(0.005, 9);
  });

  test('a click hits within the radius, and outside it splashes for 20 ticks', () => {
    const state = inFight();
    expect(tick(state, tapAt(state.fight.x + HIT_RADIUS_PX - 1, state.fight.y))).toContain('hit');
    expect(tick(state, tapAt(state.fight.x, state.fight.y - HIT_RADIUS_PX - 2))).toContain('miss');
    expect(until(state, () => state.splashes.length === 0)).toBe(20);
    expect(logic.stats(state).accuracy).toBe(50);
  });

  test('a full bar empties and takes a heart, and the last heart is a shipwreck', () => {
    const state = inFight();
    expect(until(state, () => state.hearts === 2) / 60).toBeCloseTo(1 / 0.3, 1);
    expect(state.fight.bar).toBe(0);
    until(state, () => state.outcome);
    expect(state).toMatchObject({ outcome: 'lost', hearts: 0, score: 0 });
  });

  test('keys and the stick steer a reticle, at which the fire button shoots', () => {
    const state = inFight({ firstSway: 0 });
    until(
      state,
      () => state.reticle.x < LAIR.x - 100,
      () => toInput({ held: Button.left }),
    );
    expect(tick(state, press(Button.action))).toContain('miss');
    until(
      state,
      () => state.reticle.x > LAIR.x - 40,
      () => toInput({ stickX: 9 }),
    );
    expect(tick(state, press(Button.action))).toContain('hit');
  });
});

describe('between fights', () => {
  function beaten() {
    const state = inFight();
    until(state, () => state.phase === 'sink', hit);
    return state;
  }

  test('a monster’s end lasts 170 ticks and ignores clicks and shots', () => {
    for (const decide of [() => IDLE, hit, () => MISS, () => press(Button.action)]) {
      const state = beaten();
      const before = { shots: state.shots, score: state.score, hearts: state.hearts };
      expect(until(state, () => state.phase === 'sail', decide)).toBe(170);
      expect(state).toMatchObject(before);
    }
  });

  test('the Hurry button or its key shortens it, and any press shortens the sailing', () => {
    for (const input of [press(Button.alt), tapAt(HURRY_BUTTON.x + 50, HURRY_BUTTON.y + 30)]) {
      expect(
        until(
          beaten(),
          ({ phase }) => phase === 'sail',
          () => input,
        ),
      ).toBe(43);
    }
    const sailing = (input) =>
      until(
        begin(),
        ({ phase }) => phase !== 'sail',
        () => input,
      );
    for (const input of [MISS, press(Button.action)]) expect(sailing(input)).toBeLessThan(sailing(IDLE) / 3);
  });

  test('no click or key on the chart throws the voyage away', () => {
    for (const seed of SEEDS) {
      const state = begin({ seed });
      const before = JSON.stringify([state.chart, state.monsters]);
      let presses = 0;
      until(
        state,
        () => state.phase === 'fight',
        () => ({ ...tapAt((presses * 97) % 660, (presses * 61) % 560), pressed: presses++ % 256 }),
      );
      expect(JSON.stringify([state.chart, state.monsters])).toBe(before);
      expect(state).toMatchObject({ outcome: null, hearts: 3, level: 0, shots: 0 });
    }
  });
});

describe('the score', () => {
  test.each([4, 5, 6, 7, 8])(
    'a flawless voyage of %i islands meets every monster and reaches the one ceiling',
    (islands) => {
      let n = 0;
      while (rollIslandCount(`n${n}`) !== islands) n++;
      const state = begin({ seed: `n${n}` });
      until(state, () => state.outcome, bot);
      expect(state).toMatchObject({ outcome: 'won', score: TOP_SCORE, beaten: islands - 1 });
    },
  );

  test('misses, slowness and lost hearts each cost points, and hurrying none', () => {
    function scoreWith(decide) {
      const state = begin({ difficulty: 'easy' });
      until(
        state,
        () => state.outcome,
        (now) => (now.phase === 'fight' ? decide(now) : press(Button.alt)),
      );
      return state.score;
    }
    expect(scoreWith(hit)).toBe(TOP_SCORE);
    expect(scoreWith((state) => (state.shots % 2 ? hit(state) : MISS))).toBe(9250);
    expect(scoreWith((state) => (state.fight.ticks % 20 === 19 ? hit(state) : IDLE))).toBeCloseTo(9500, -1.5);
    expect(scoreWith((state) => (state.hearts === 5 ? IDLE : hit(state)))).toBeLessThan(9700);
  });
});

describe('an expedition', () => {
  test('always has eight islands, and can be won unhurt on Hard', () => {
    for (const seed of SEEDS) {
      const state = begin({ mode: 'expedition', difficulty: 'hard', seed });
      until(
        state,
        () => state.outcome,
        (now) => (now.phase === 'fight' ? bot(now) : press(Button.alt)),
      );
      expect(logic.stats(state)).toMatchObject({ islands: 8, beaten: 7, heartsLost: 0 });
    }
  });

  test('a rock holes a ship that stays on its mark', () => {
    const state = facing('thrower');
    until(state, () => state.fight.rocks.length === 1);
    until(state, () => state.fight.rocks.length === 0);
    expect(state).toMatchObject({ hearts: 2, hurtBy: 'rock', dodged: 0 });
  });

  test.each([
    ['the mouse', pointAt(100, 200)],
    ['a finger on the near water', tapAt(100, HELM_Y)],
    ['a key', toInput({ held: Button.left })],
    ['the stick', toInput({ stickX: 16 })],
  ])('%s dodges the quickest rock without firing, even after a slow reaction', (_, input) => {
    const state = facing('thrower', { rockSeconds: 0.7 });
    until(state, () => state.fight.rocks[0]?.age === 24);
    until(
      state,
      () => state.fight.rocks.length === 0,
      () => input,
    );
    expect(state).toMatchObject({ hearts: 3, dodged: 1, shots: 0 });
  });

  test('a diver can neither be hit nor strike while under, and comes up elsewhere', () => {
    const state = facing('diver');
    until(state, () => isUnder(state.fight));
    const { x, bar } = state.fight;
    tick(state);
    expect(state.fight.bar).toBe(bar);
    expect(tick(state, hit(state))).toContain('miss');
    until(state, () => state.fight.depth === 0);
    expect(Math.abs(state.fight.x - x)).toBeGreaterThan(HIT_RADIUS_PX);
    expect(tick(state, hit(state))).toContain('hit');
  });

  test('a guard is hurt only at its soft spot, which moves', () => {
    const state = facing('guard');
    const offset = () => Math.round(weakSpot(state).x - state.fight.x);
    const first = offset();
    expect(tick(state, hit(state))).toContain('clang');
    expect(state.fight.health).toBe(state.fight.fullHealth);
    expect(tick(state, tapAt(weakSpot(state).x, weakSpot(state).y))).toContain('hit');
    expect(until(state, () => offset() !== first)).toBeLessThan(90);
  });

  test('the monarch throws, dives, guards and rages in turn, and its end is the treasure', () => {
    const state = facing('monarch');
    const styles = new Set();
    until(
      state,
      () => state.outcome,
      () => (styles.add(state.fight.style), bot(state)),
    );
    expect([...styles]).toEqual(['thrower', 'diver', 'guard', 'fury']);
    expect(state.outcome).toBe('won');
  });
});
