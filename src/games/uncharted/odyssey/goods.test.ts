import { expect, test } from 'vitest';
import { nth } from '../lists';
import { mouthOf } from './foe';
import { GOODS, type GoodId } from './goods';
import { buy, purseOf } from './port';
import { arrive } from './rules';
import type { StopKind } from './seas';
import { SHIP, type Odyssey } from './state';
import { foeOf, harmDone, meet, shoot, stagger, until, wait, waitFor } from './testing/fights';
import { sendDangers, spill } from './things';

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
    ['gold from hot guns', 'biter', (s) => shoot(hot(s, 0.6)).score, 0, 5],
    ['gold from a first shot', 'biter', (s) => shoot(s).score, 0, 0],
    ['harm from a second shot straight after', 'biter', (s) => harmDone(shoot(shoot(s))), 2, 3],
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
  cooper: [['heat after a tap where the bucket is', 'biter', (s) => Math.sign(doused(s).heat), 1, 0]],
  cat: [['hull after two fins', 'port', (s) => wait(among(s, 'fin'), 210).hull, 3, 4]],
  spyglass: [['a cask’s gold', 'biter', (s) => (spill(s, 'cask', SHIP), shoot(s, SHIP).score), 3, 9]],
  surgeon: [
    ['a hull of two on arrival', 'biter', (s) => (arrive(Object.assign(s, { hull: 2 }), () => {}), s.hull), 2, 3],
  ],
  mortar: [
    [
      'crabs left by a shot between them',
      'biter',
      (s) => shoot(among(s, 'crab'), { x: 240, y: 560 }).things.length,
      3,
      0,
    ],
  ],
  figurehead: [['the streak after a bite', 'biter', (s) => waitFor(s, 'lunge').streak, 1, 4]],
  icebox: [['jams', 'biter', (s) => shoot(hot(s, 0.95)).jams, 1, 0]],
};

const doused = (state) => shoot(wait(hot(state, 0.9), 1), { x: SHIP.x - 150, y: SHIP.y - 90 });
const count = (kind, state) => state.things.filter((thing) => thing.kind === kind).length;

/** With a swarm on its way, and a monster that keeps still. */
function among(state, swarm) {
  Object.assign(state, { phase: 'action', foe: { ...foeOf(meet('biter')), span: 999 } }).offers.question = null;
  sendDangers(state, swarm);
  return state;
}

test.each([
  ['cooper', 'greek-fire', (s) => foeOf(doused(s)).burnTicks > 0],
  ['cat', 'parrot', (s) => count('chest', wait(among(s, 'fin'), 145)) > 0],
  ['swivel', 'chain', (s) => count('crab', wait(among(s, 'crab'), 121)) === 0],
  ['harpoon', 'pearl-diver', (s) => count('cask', shoot(wait(stagger(s), 30), { x: foeOf(s).x, y: 230 })) > 1],
  ['broadside', 'carpenter', (s) => count('plank', stagger(Object.assign(s, { staggers: 2 }))) > 0],
])('%s and %s make something that neither makes alone', (first, second, shows) => {
  expect([[first], [second], [first, second]].map((goods) => shows(meet('biter', ...goods)))).toEqual([
    false,
    false,
    true,
  ]);
});

test('with fame, a purchase takes nothing from the score, and a port with nothing in reach asks nothing', () => {
  const [rich, poor] = [5000, 0].map((score) => {
    const state = Object.assign(meet('biter'), { score, tuning: { ...meet('biter').tuning, fame: 1 } });
    state.stop = { ...state.stop, kind: 'port' };
    arrive(state, () => {});
    return until(state, () => state.phase !== 'rise');
  });
  buy(rich, rich.stock[0], () => {});
  expect([rich.phase, rich.score, purseOf(rich), poor.phase]).toEqual(['port', 5000, 1880, 'chart']);
});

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
