import { expect, test } from 'vitest';
import { ignoreCues } from '../../../sim/rules';
import { FEATHERS } from './feathers';
import { logic } from './logic';
import { fitFeathers } from './rules';
import { multiplierOf, ringPoints } from './scoring';
import { GROUND_Y, PERCH_Y } from './state';
import { DROP, FLAP, fly, flying, gate, GLIDE, pass, pickup, roost } from './testing/scenes';

const pays = (make, input?) => (state) => pass(state, [make()], input);
const [ring, gold, seed] = ['ring', 'gold', 'seed'].map((kind) => pays(() => pickup(kind)));
const droppedRing = pays(() => pickup('ring'), DROP);
const after = (read, times, make) => (state) => {
  for (let i = 0; i < times; i++) pass(state, [make()]);
  return read(state);
};
const fitted = (make) => (state) => (fitFeathers(Object.assign(state, { things: [make()] })), state.things[0].kind);
const chicks = (state) => state.chicks;
const hit = () => gate(-20);
const sinkPx = (state) =>
  Math.round(fly(Object.assign(state, { spread: true, fallPxPerTick: 9 }), 101, GLIDE).y - PERCH_Y - 9);
const atTop = (state) => Object.assign(state, { flow: 11 });
const topMultiplier = after(multiplierOf, 30, () => pickup('gold'));
const roostPoints = (state) => roost(state).score;

function flapPx(state) {
  fly(state, 1, FLAP);
  while (state.fallPxPerTick < 0) fly(state, 1, DROP);
  return Math.round(PERCH_Y - state.y);
}
function ringsToSwarm(state) {
  let rings = 0;
  for (; rings < 20 && state.swarmUntil === 0; rings++) ring(state);
  return rings;
}
function hitsToFall(state) {
  let hits = 0;
  for (; !state.outcome; hits++) pass(state, [hit()]);
  return hits;
}
function chicksLeaving(state) {
  logic.picked(state, 'hen', ignoreCues);
  return state.chicks;
}

/** The figure without the feather, and then at each of its ranks. */
const EFFECTS = [
  ['albatross', 'a glide sinks, in 100 ticks', sinkPx, [120, 93, 66]],
  ['albatross', 'a ring in a glide pays', ring, [20, 30, 40]],
  ['albatross', 'a ring with wings shut pays', droppedRing, [20, 10, 10]],
  ['kingfisher', 'a ring with wings shut pays', droppedRing, [20, 40, 60]],
  ['kingfisher', 'a ring in a glide pays', ring, [20, 20, 20]],
  ['hummingbird', 'a flap rises', flapPx, [60, 43]],
  [
    'hummingbird',
    'a flap between pillars pays',
    (state) => fly(Object.assign(state, { things: [gate(80)], x: 1060, tick: 99 }), 1, FLAP).score,
    [0, 10],
  ],
  ['swift', 'a ring pays', ring, [20, 27, 34]],
  ['swift', 'ten ticks cover', (state) => Math.round(fly(state, 10, DROP).x - 1000), [30, 33, 36]],
  ['wren', 'brushing a pillar leaves chicks', after(chicks, 1, () => gate(-3)), [1, 2]],
  ['wren', 'a gate passed pays', pays(() => gate(60)), [5, 15]],
  ['wren', 'the line holds', after(chicks, 9, () => pickup('chick')), [4, 3]],
  ['magpie', 'a distant seed pays', pays(() => pickup('seed', 70)), [0, 6, 10]],
  ['magpie', 'a ring 32 px off pays', pays(() => pickup('ring', 32)), [0, 20, 20]],
  ['magpie', 'a ring 39 px off pays', pays(() => pickup('ring', 39)), [0, 0, 20]],
  ['owl', 'a gate passed at 22 px pays', pays(() => gate(22)), [5, 20]],
  ['swallow', 'a shaved gate pays', pays(() => gate(5)), [20, 65, 110]],
  ['swallow', 'a seed pays', seed, [2, 0, 0]],
  ['peacock', 'the multiplier stops at', topMultiplier, [4, 8, 12]],
  ['peacock', 'a gate passed at 3 px leaves chicks', after(chicks, 1, () => gate(3)), [2, 1, 1]],
  ['raven', 'a gold ring pays', gold, [60, 180, 300]],
  [
    'raven',
    'missing one leaves a multiplier of',
    (state) => after(multiplierOf, 1, () => pickup('gold', 99))(atTop(state)),
    [4, 1, 1],
  ],
  ['starling', 'the ring after eight pays', (state) => after(ring, 8, () => pickup('ring'))(state), [60, 120, 120]],
  ['starling', 'rings until a flock comes', ringsToSwarm, [20, 8, 6]],
  [
    'starling',
    'a pillar hit after eight rings leaves chicks',
    (state) =>
      after(
        chicks,
        1,
        hit,
      )(
        after(
          (same) => same,
          8,
          () => pickup('ring'),
        )(state),
      ),
    [1, 2, 2],
  ],
  [
    'woodpecker',
    'two pillars hit in a new land leave chicks',
    (state) => chicksLeaving(state) && after(chicks, 2, hit)(Object.assign(state, { phase: 'flying' })),
    [0, 1, 2],
  ],
  [
    'woodpecker',
    'the next roost pays',
    (state) => chicksLeaving(state) && roostPoints(Object.assign(state, { phase: 'landing' })),
    [100, 220, 340],
  ],
  ['duck', 'a low ring pays', (state) => ringPoints(Object.assign(state, { y: 500 }), 'ring'), [20, 30]],
  ['duck', 'a high ring pays', (state) => ringPoints(Object.assign(state, { y: 300 }), 'ring'), [20, 20]],
  ['duck', 'the ground leaves chicks', (state) => fly(Object.assign(state, { y: GROUND_Y }), 1, DROP).chicks, [1, 2]],
  ['duck', 'a hit leaves a multiplier of', (state) => after(multiplierOf, 1, hit)(atTop(state)), [1, 3]],
  ['goose', 'a ring with two chicks pays', ring, [20, 26, 32]],
  ['goose', 'a hit leaves chicks', after(chicks, 1, hit), [1, 0, 0]],
  ['hen', 'chicks leave the roost', (state) => chicksLeaving(Object.assign(state, { chicks: 0 })), [0, 2, 4]],
  ['hen', 'the multiplier stops at', topMultiplier, [4, 3, 2]],
  ['cuckoo', 'a gold ring leaves chicks', after(chicks, 1, () => pickup('gold')), [2, 3, 4]],
  ['cuckoo', 'a stray leaves chicks', after(chicks, 1, () => pickup('chick')), [3, 2, 2]],
  ['stork', 'two chicks at the roost pay', roostPoints, [100, 300, 500]],
  ['stork', 'the line holds', after(chicks, 9, () => pickup('chick')), [4, 6, 6]],
  ['stork', 'a glide sinks, in 100 ticks', sinkPx, [120, 141, 141]],
  ['phoenix', 'hits until the fall', hitsToFall, [3, 6, 9]],
  ['phoenix', 'three rings make a multiplier of', after(multiplierOf, 3, () => pickup('ring')), [2, 3, 3]],
  ['phoenix', 'the multiplier stops at', topMultiplier, [4, 5, 5]],
  ['pelican', 'twenty seeds make chicks', after(chicks, 20, () => pickup('seed')), [2, 3, 4]],
  [
    'parrot',
    'a ring leaves rings',
    after(
      ({ things }) => things.length,
      1,
      () => pickup('ring'),
    ),
    [1, 2],
  ],
  ['dove', 'a pillar just touched leaves chicks', after(chicks, 1, () => gate(-4)), [1, 2, 2]],
  ['dove', 'a ring pays', ring, [20, 18, 16]],
  ['robin', 'a ring 36 px off pays', pays(() => pickup('ring', 36)), [0, 0, 20]],
  ['roc', 'four pillars leave hits', (state) => (fitFeathers(state), after(({ hits }) => hits, 4, hit)(state)), [3, 0]],
  ['goldfinch', 'a ring is', fitted(() => pickup('ring')), ['ring', 'gold']],
  ['lyrebird', 'a hawk is', fitted(() => ({ kind: 'hawk', x: 0, y: 0 })), ['hawk', 'gold']],
];

const count = (kind) => (state) => state.things.filter((thing) => thing.kind === kind).length;

test.each([
  ['parrot', 'raven', after(count('gold'), 1, () => pickup('ring')), [0, 0, 1]],
  ['pelican', 'hen', after(chicks, 20, () => pickup('seed')), [3, 2, 4]],
  ['woodpecker', 'magpie', (state) => (fitFeathers(state), after(count('seed'), 1, hit)(state)), [0, 0, 12]],
  ['duck', 'kingfisher', (state) => count('gold')(fly(state, 50, DROP)), [0, 0, 1]],
  ['starling', 'goose', after(chicks, 8, () => pickup('ring')), [2, 2, 3]],
  ['phoenix', 'starling', after(({ swarmUntil }) => Math.sign(swarmUntil), 3, hit), [0, 0, 1]],
])('%s and %s make something that neither makes alone', (first, second, measure, figures) => {
  const alone = [{ [first]: 1 }, { [second]: 1 }];
  expect([...alone, Object.assign({}, ...alone)].map((held) => measure(flying(held)))).toEqual(figures);
});

test('plain passes grow thorns into every gap, and rings cut them back', () => {
  const state = flying();
  state.tuning = { ...state.tuning, thorns: 10 };
  const thornsAfter = after(
    ({ thornsWantedPx }) => thornsWantedPx,
    3,
    () => gate(85),
  );
  expect([thornsAfter(state), (ring(state), state.thornsWantedPx)]).toEqual([30, 20]);
  state.thornsWantedPx = 60;
  expect(thornsAfter(state)).toBe(70);
});

test('in a duel each ring strikes the giant, and its fall pays and clears the sky', () => {
  const state = Object.assign(flying(), { setPieceX: 0, giant: { left: 2, full: 2, y: 0, struckAt: 0 } });
  const hawk = { kind: 'hawk', x: 5000, y: 0, broken: false };
  expect([ring(state), state.giant.left, pass(state, [pickup('ring'), hawk]), hawk.broken]).toEqual([20, 1, 320, true]);
});

test.each(EFFECTS)('%s: %s', (id, _, measure, figures) => {
  expect(figures.map((_figure, rank) => measure(flying({ [id]: rank })))).toEqual(figures);
});

test('every feather is measured at every rank', () => {
  const measured = new Set(EFFECTS.map(([id, , , figures]) => `${String(id)} ${figures.length - 1}`));
  expect(measured).toEqual(new Set(FEATHERS.map(({ id, ranks }) => `${id} ${ranks}`)));
});
