import { expect, test } from 'vitest';
import type { WireState } from './state';
import { logic } from './logic';
import { begin, climb, drag, LEFT_WALL_X, play, RIGHT_WALL_X, straight, withPosts } from './testing/bench';
import { PAIRS, surgeSpeedOf, TIPS, type TipId } from './tips';
import { trace, ROW_PX } from './wire';

const [LEFT, RIGHT, MIDDLE] = [LEFT_WALL_X + 17, RIGHT_WALL_X - 17, 240];

/** What a trial comes to with the tip, over what it comes to without. */
const gain = (id: TipId, trial: (state: WireState) => number): number => trial(straight(id)) / trial(straight());
const skim = (x: number, highPx?: number) => (state: WireState) => climb(state, x, 900, highPx).charge;
const withBulb = (state: WireState): WireState => Object.assign(state, { bulbs: [{ x: MIDDLE, y: 99, last: true }] });
const charged = (state: WireState, multiplier = 1): WireState => Object.assign(state, { charge: 1000, multiplier });
const bankOnce = (state: WireState): WireState => climb(withPosts(state, 100), MIDDLE, 110);
const passPosts = (state: WireState, ...heights: number[]): number =>
  climb(withPosts(state, ...heights), MIDDLE + 32, Math.max(...heights) + 40).multiplier;

const withGate = (state: WireState, y: number): WireState =>
  Object.assign(state, { hazards: [{ kind: 'bar', x: MIDDLE, y, side: 1, phase: 0, arm: 1 }] });
/** Leans on the left wall for a while, and says how many zaps that has come to. */
const lean = (state: WireState, ticks: number): number => (play(state, ticks, drag(-4, 0)), state.zaps);

const TRIALS: Record<TipId, () => void> = {
  needle() {
    expect([straight('needle'), straight()].map((state) => climb(state, LEFT_WALL_X + 6, 50).zaps)).toEqual([0, 1]);
    expect(gain('needle', (state) => climb(withBulb(state), MIDDLE, 120).charge)).toBe(0.75);
    const inFork = (state: WireState): WireState =>
      Object.assign(state, {
        parts: state.parts.map((part) => ({ ...part, kind: 'fork', from: 0, to: 1e5, size: 50 })),
      });
    expect(climb(inFork(straight('needle')), LEFT, 99).charge / climb(straight('needle'), LEFT, 99).charge).toBeCloseTo(
      5,
      1,
    );
  },
  brush() {
    expect(skim(LEFT_WALL_X + 31)(straight())).toBe(0);
    expect(skim(LEFT_WALL_X + 31)(straight('brush'))).toBeGreaterThan(0);
  },
  'tuning-fork'() {
    const weave = (state: WireState): number => climb(climb(state, LEFT, 200), RIGHT, 400).charge;
    expect(weave(straight('tuning-fork')) - weave(straight())).toBeCloseTo(60);
    expect(gain('tuning-fork', skim(LEFT))).toBe(1);
  },
  southpaw() {
    expect(gain('southpaw', skim(LEFT))).toBeCloseTo(1.8);
    expect(gain('southpaw', skim(RIGHT))).toBeCloseTo(0.5);
  },
  flywheel() {
    expect(gain('flywheel', skim(LEFT, 200))).toBeGreaterThan(1.5);
    expect(gain('flywheel', (state) => climb(state, LEFT, 100, 30).charge)).toBeLessThan(1);
  },
  coil() {
    expect(gain('coil', (state) => climb(state, LEFT, 30).charge)).toBeLessThan(1);
    expect(gain('coil', skim(LEFT))).toBeGreaterThan(1.8);
  },
  filament() {
    expect(gain('filament', (state) => climb(withBulb(state), MIDDLE, 120).charge)).toBe(4);
    expect(gain('filament', skim(LEFT))).toBeCloseTo(0.8);
  },
  prism() {
    expect(gain('prism', (state) => climb(withBulb(charged(state, 4)), MIDDLE, 120).multiplier)).toBe(5 / 4);
  },
  dice() {
    expect([passPosts(straight('dice'), 100), passPosts(straight('dice'), 100, 200, 300, 400)]).toEqual([3, 6]);
  },
  ratchet() {
    expect([straight('ratchet'), straight()].map((state) => bankOnce(charged(state, 4)).multiplier)).toEqual([3, 1]);
  },
  penny() {
    expect(bankOnce(straight('penny')).score - bankOnce(straight()).score).toBe(250);
  },
  kite() {
    expect(gain('kite', (state) => climb(Object.assign(state, { surgeY: -100 }), LEFT, 60).charge)).toBeCloseTo(2);
    expect(gain('kite', skim(LEFT))).toBeCloseTo(1.2);
    expect(gain('kite', (state) => 900 - climb(state, MIDDLE, 900).surgeY)).toBeLessThan(0.9);
  },
  matador() {
    const dodge = (state: WireState): WireState =>
      climb(
        Object.assign(state, { hazards: [{ kind: 'arc', x: MIDDLE, y: 60, side: 1, phase: 0, arm: 1 }] }),
        MIDDLE,
        99,
      );
    expect([dodge(straight('matador')).charge, dodge(straight()).charge]).toEqual([250, 0]);
    expect(gain('matador', (state) => dodge(state).beat)).toBeGreaterThan(1.1);
  },
  icicle() {
    const state = bankOnce(straight('icicle'));
    const { surgeY } = state;
    play(state, 220);
    expect(state.surgeY).toBe(surgeY);
    play(state, 30);
    expect(state.surgeY).toBeGreaterThan(surgeY);
    const afterPost = (each: WireState): number => climb(bankOnce(each), LEFT, 300).charge;
    expect(gain('icicle', afterPost)).toBeCloseTo(3);
    const old = Object.assign(straight('icicle'), { tuning: logic.tuning.presets.normal });
    expect(afterPost(old)).toBeCloseTo(afterPost(straight()));
  },
  jar() {
    const saved = (...tips: TipId[]): number => climb(charged(straight(...tips), 2), 0, 0).score;
    expect([saved(), saved('jar'), saved('jar', 'jar')]).toEqual([0, 1000, 2000]);
    expect([straight('jar'), straight()].map((state) => bankOnce(charged(state)).charge)).toEqual([200, 0]);
  },
  rubber() {
    const state = straight('rubber');
    const lost = [0, 1].map(() => {
      climb(state, 0, 0);
      play(state, 60);
      return state.tuning.fuses - state.fuses;
    });
    expect(lost).toEqual([0, 1]);
    expect(gain('rubber', surgeSpeedOf)).toBeCloseTo(1.05);
  },
  solder() {
    const after = (multiplier: number, ...tips: TipId[]): number =>
      bankOnce(Object.assign(straight(...tips), { fuses: 1, multiplier })).fuses;
    expect([after(3, 'solder'), after(2, 'solder'), after(3)]).toEqual([2, 1, 1]);
    const paid = (multiplier: number, fuses: number): number =>
      gain('solder', (state) => bankOnce(Object.assign(charged(state, multiplier), { fuses })).score);
    expect([paid(3, 3), paid(2, 3), paid(3, 2)]).toEqual([1.3, 1, 1]);
  },
  glass() {
    expect(gain('glass', (state) => bankOnce(charged(state)).score)).toBeCloseTo(1.4);
    expect(straight('glass').fuses).toBe(straight().fuses - 1);
  },
  magnet() {
    const lit = (px: number, ...tips: TipId[]) =>
      climb(Object.assign(straight(...tips), { bulbs: [{ x: MIDDLE + px, y: 99, last: false }] }), MIDDLE, 200)
        .bulbsLit;
    expect([lit(60), lit(60, 'magnet'), lit(100, 'magnet'), lit(100, 'magnet', 'magnet')]).toEqual([0, 1, 0, 1]);
    expect(gain('magnet', (state) => climb(withBulb(state), MIDDLE, 120).charge)).toBe(2);
  },
  garland() {
    const [none, one, two] = [0, 1, 2].map((garland) => {
      const state = begin();
      state.offers.held = { garland };
      logic.picked(state, 'garland', () => {});
      return state.bulbs.length;
    });
    expect(one).toBeGreaterThan(none);
    expect(two - none).toBe(2 * (one - none));
  },
  bumper() {
    const state = straight('bumper');
    expect([lean(straight(), 30), lean(state, 30), lean(state, 60)]).toEqual([1, 0, 1]);
  },
  firefly() {
    expect([straight(), straight('firefly')].map((state) => Math.round(skim(MIDDLE)(state) / 10))).toEqual([0, 18]);
  },
  mallet() {
    expect([straight(), straight('mallet')].map((state) => bankOnce(withGate(state, 400)).hazards.length)).toEqual([
      1, 0,
    ]);
    expect(bankOnce(withGate(straight('mallet'), 400)).score - bankOnce(straight('mallet')).score).toBe(600);
  },
  phantom() {
    expect([straight(), straight('phantom')].map((state) => climb(withGate(state, 200), MIDDLE, 400).zaps)).toEqual([
      1, 0,
    ]);
  },
  aerial() {
    expect(skim(MIDDLE)(straight('aerial'))).toBeGreaterThan(400);
    expect(skim(LEFT_WALL_X + 10)(straight('aerial'))).toBeGreaterThan(1.5 * skim(MIDDLE)(straight('aerial')));
  },
  skates() {
    const state = bankOnce(straight('skates'));
    expect([lean(bankOnce(straight()), 100), lean(state, 100), lean(state, 100)]).toEqual([1, 0, 1]);
  },
  thunderbolt() {
    const after = (multiplier: number) =>
      gain('thunderbolt', (state) => (passPosts(charged(state, multiplier), 100), state.charge));
    expect([2, 3, 4].map((multiplier) => Math.round(after(multiplier)))).toEqual([1, 2, 1]);
  },
};

test.each(TIPS)('$id does what it says', ({ id }) => {
  expect.hasAssertions();
  TRIALS[id]();
});

/** Each says whether the new thing happened. */
const PAIR_TRIALS: Record<keyof typeof PAIRS, (state: WireState) => boolean> = {
  chainLightning(state) {
    state.bulbs = [99, 200, 300].map((y) => ({ x: MIDDLE, y, last: false }));
    return climb(state, MIDDLE, 110).bulbsLit === 3;
  },
  pinata: (state) => bankOnce(withGate(state, 400)).bulbs.length === 5,
  swarm: (state) => skim(MIDDLE)(state) > 500,
  iceBubble: (state) => bankOnce(state).bubbleTicks > 0,
  jackpot: (state) => bankOnce(state).bulbs.length === 5,
  frostBolt: (state) => climb(climb(state, LEFT, 200), RIGHT, 240).frozenTicks > 0,
};

test.each(Object.entries(PAIRS))('%s takes both tips, and the wider set of offers', (pair, [one, other]) => {
  const old = straight(one, other);
  old.tuning = logic.tuning.presets.normal;
  expect([straight(one, other), straight(one), straight(other), old].map(PAIR_TRIALS[pair])).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('no tip raises the multiplier past eight', () => {
  expect(climb(withBulb(charged(straight('prism'), 8)), MIDDLE, 120).multiplier).toBe(8);
});

test('no flick gets a rod in a bubble out of the wire', () => {
  const state = Object.assign(begin('bubble'), { bubbleTicks: 9999, frozenTicks: 9999 });
  const { rows } = trace(state.parts);
  for (let tick = 0; tick < 900 && state.phase !== 'rung'; tick++) {
    play(state, 1, drag(tick % 50 < 25 ? -20 : 20, tick % 22 < 11 ? -22 : 20));
    const { left, right } = rows[Math.round((state.rod.y - rows[0].y) / ROW_PX)];
    expect([state.zaps, state.rod.x > left && state.rod.x < right]).toEqual([0, true]);
  }
});
