import { expect, test } from 'vitest';
import { nth } from '../lists';
import { mouthOf } from './foe';
import { GOODS, type GoodId } from './goods';
import type { StopKind } from './seas';
import type { Odyssey } from './state';
import { foeOf, harmDone, meet, shoot, stagger, until, wait, waitFor } from './testing/fights';

/** What is measured, where, and its value without the good and then with it. */
type Trial = [what: string, StopKind, (state: Odyssey) => number, without: number, withIt: number];

const hot = (state: Odyssey, heat: number): Odyssey => Object.assign(state, { heat });
const onStreak = (state: Odyssey, streak: number): Odyssey => Object.assign(state, { streak });
const bitten = (state: Odyssey): number => waitFor(state, 'lunge').hull;
const offMouth = (px: number) => (state: Odyssey) => {
  const { x, y } = mouthOf(foeOf(waitFor(state, 'gape')));
  return shoot(state, { x: x + px, y }).staggers;
};
const withRocks = (state: Odyssey): Odyssey =>
  until(stagger(state), () => state.things.some(({ kind }) => kind === 'rock'));
const rocks = ({ things }: Odyssey) => things.filter(({ kind }) => kind === 'rock');
function finish(state: Odyssey): Odyssey {
  foeOf(state).health = 1;
  return shoot(state);
}

const TRIALS: Record<GoodId, Trial[]> = {
  monkey: [
    ['tenths of heat after a stagger and a shot', 'biter', (s) => Math.round(shoot(stagger(s)).heat * 10), 4, 0],
  ],
  'red-hot': [
    ['harm from hot guns', 'biter', (s) => harmDone(shoot(hot(s, 0.6))), 1, 2],
    ['gold from hot guns', 'biter', (s) => shoot(hot(s, 0.6)).score, 0, 3],
    ['a jam’s ticks', 'biter', (s) => shoot(hot(s, 0.9)).jamTicks, 110, 165],
  ],
  'long-nine': [
    ['harm from two shots', 'biter', (s) => harmDone(shoot(shoot(s))), 2, 4],
    ['a stagger’s gold', 'biter', (s) => stagger(s).score, 12, 18],
  ],
  grapeshot: [['staggers from 52 px off', 'biter', offMouth(52), 0, 1]],
  chain: [
    ['gold after shooting the cask', 'biter', (s) => shoot(wait(stagger(s), 30), nth(s.things, 0)).score, 18, 28],
    ['rocks left by one shot', 'thrower', (s) => rocks(shoot(withRocks(s), nth(rocks(s), 0))).length, 1, 0],
  ],
  swivel: [
    ['gold with no click', 'biter', (s) => wait(s, 120).score, 0, 5],
    ['harm with no click', 'biter', (s) => harmDone(wait(s, 120)), 0, 2],
    ['spouts left with no click', 'storm', (s) => wait(Object.assign(s, { ticks: 116 }), 4).things.length, 1, 0],
  ],
  'greek-fire': [
    ['harm a second after a stagger', 'biter', (s) => harmDone(wait(stagger(s), 60)), 5, 7],
    ['gold by then', 'biter', (s) => wait(stagger(s), 60).score, 12, 20],
  ],
  harpoon: [
    ['ticks held', 'biter', (s) => foeOf(stagger(s)).span, 56, 112],
    ['gold after one more hit', 'biter', (s) => shoot(stagger(s)).score, 12, 18],
  ],
  broadside: [['harm from three staggers', 'biter', (s) => harmDone(stagger(stagger(stagger(s)))), 15, 23]],
  parrot: [['gold once the cask has fallen', 'biter', (s) => wait(stagger(s), 101).score, 12, 18]],
  'pearl-diver': [['things spilt', 'biter', (s) => stagger(s).things.length, 1, 2]],
  lookout: [['ticks of gape', 'biter', (s) => foeOf(waitFor(s, 'gape')).span, 22, 30]],
  carpenter: [
    ['gold for a win with a whole hull', 'biter', (s) => finish(s).score, 50, 80],
    ['hull after a bite and a win', 'biter', (s) => finish(waitFor(s, 'lunge')).hull, 4, 5],
  ],
  fiddler: [
    ['a streak of six after a stagger', 'biter', (s) => stagger(onStreak(s, 6)).streak, 6, 7],
    ['and after a miss', 'biter', (s) => shoot(onStreak(s, 6), { x: 5, y: 600 }).streak, 6, 5],
  ],
  cook: [
    ['bounty', 'biter', (s) => finish(s).score, 50, 100],
    ['rests under 48 ticks', 'biter', (s) => Number(foeOf(waitFor(stagger(s), 'rest')).span < 48), 0, 1],
  ],
  duellist: [
    ['an early stagger’s gold', 'biter', (s) => stagger(s).score, 12, 12],
    ['a late one’s', 'biter', (s) => stagger(wait(waitFor(s, 'gape'), 12)).score, 12, 24],
  ],
  plating: [['hull after two bites', 'biter', (s) => bitten(waitFor(waitFor(s, 'lunge'), 'rest')), 3, 4]],
  idol: [
    ['a stagger’s gold', 'biter', (s) => stagger(s).score, 12, 18],
    ['hull after a bite', 'biter', bitten, 4, 3],
    ['staggers from 40 px off', 'biter', offMouth(40), 1, 0],
  ],
};

test.each(GOODS.flatMap(({ id }) => TRIALS[id].map((trial) => [id, ...trial] as const)))(
  '%s: %s',
  (id, _, kind, measure, without, withIt) =>
    expect([measure(meet(kind)), measure(meet(kind, id))]).toEqual([without, withIt]),
);

test('second ranks do more', () => {
  expect(harmDone(wait(meet('biter', 'swivel', 'swivel'), 120))).toBe(4);
  expect(stagger(meet('biter', 'pearl-diver', 'pearl-diver')).things).toHaveLength(3);
  expect(stagger(onStreak(meet('biter', 'fiddler', 'fiddler'), 11)).streak).toBe(12);
});
